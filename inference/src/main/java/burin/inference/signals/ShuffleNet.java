package burin.inference.signals;

import java.util.List;
import java.util.stream.IntStream;
import org.deeplearning4j.nn.conf.graph.MergeVertex;

/** ShuffleNet V2 (Ma, Zhang, Zheng and Sun 2018), up to its pooled features. */
final class ShuffleNet {
    private static final List<Stage> STAGES = List.of(new Stage(116, 4), new Stage(232, 8), new Stage(464, 4));

    private record Stage(int channels, int units) {}

    private ShuffleNet() {}

    static String ofThePaper(Layers graph) {
        var stem = graph.relu(graph.normalise(graph.convolution(Layers.INPUT, graph.scaled(24), 9, 1, 0)));
        return graph.average(graph.relu(graph.normalised(stages(graph, stem), graph.scaled(1024), 1, 1)));
    }

    static String plain(Layers graph) {
        var stem = graph.maxPool(graph.relu(graph.convolution(Layers.INPUT, graph.scaled(24), 3, 2, 1)), 3, 1);
        return graph.average(graph.relu(graph.convolution(stages(graph, stem), graph.scaled(1024), 1, 1, 0)));
    }

    /** Each unit's shuffle is done together with the next unit's split. */
    private static String stages(Layers graph, String from) {
        var signal = from;
        for (var stage : STAGES) {
            int channels = graph.scaled(stage.channels());
            int half = channels / 2;
            var shortcut = graph.relu(graph.normalised(graph.depthwise(signal, 2), half, 1, 1));
            signal = graph.add(new MergeVertex(), shortcut, branch(graph, signal, half, 2));
            for (int unit = 1; unit < stage.units(); unit++) {
                var kept = graph.step(new ChannelPick(shuffled(0, half, channels)), signal);
                var changed = graph.step(new ChannelPick(shuffled(half, channels, channels)), signal);
                signal = graph.add(new MergeVertex(), kept, branch(graph, changed, half, 1));
            }
            signal = graph.step(new ChannelPick(shuffled(0, channels, channels)), signal);
        }
        return signal;
    }

    private static String branch(Layers graph, String from, int channels, int stride) {
        var mixed = graph.relu(graph.normalised(from, channels, 1, 1));
        return graph.relu(graph.normalised(graph.depthwise(mixed, stride), channels, 1, 1));
    }

    /** A stretch of the order that takes channels from the two halves in turn. */
    static int[] shuffled(int from, int to, int channels) {
        return IntStream.range(from, to)
                .map(place -> place % 2 * (channels / 2) + place / 2)
                .toArray();
    }
}
