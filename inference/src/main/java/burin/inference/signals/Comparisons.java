package burin.inference.signals;

import java.util.List;
import java.util.stream.Stream;
import org.deeplearning4j.nn.conf.distribution.NormalDistribution;
import org.deeplearning4j.nn.conf.graph.ElementWiseVertex;
import org.deeplearning4j.nn.conf.graph.MergeVertex;
import org.deeplearning4j.nn.conf.graph.ScaleVertex;
import org.deeplearning4j.nn.conf.layers.ConvolutionLayer;

/** The networks that the bearing paper compares with. It gives no layers for them, so these are reconstructions. */
final class Comparisons {
    /** Capsules are shorter than 1, which a softmax alone could not turn into a confident answer. */
    private static final double LOGITS_PER_LENGTH = 10;

    private Comparisons() {}

    /** Version 1 (Howard et al. 2017). */
    static String mobileNet(Layers graph) {
        var signal = graph.relu(graph.normalised(Layers.INPUT, graph.scaled(32), 3, 2));
        int before = 64;
        for (int channels : List.of(64, 128, 128, 256, 256, 512, 512, 512, 512, 512, 512, 1024, 1024)) {
            signal = graph.relu(graph.depthwise(signal, channels > before ? 2 : 1));
            signal = graph.relu(graph.normalised(signal, graph.scaled(channels), 1, 1));
            before = channels;
        }
        return graph.average(signal);
    }

    /** One basic block a stage (He et al. 2016), which comes to the size that the paper reports. */
    static String resNet(Layers graph) {
        var signal = graph.maxPool(graph.relu(graph.normalised(Layers.INPUT, graph.scaled(64), 7, 2)), 3, 1);
        for (int stage = 0; stage < 4; stage++) {
            int channels = graph.scaled(64 << stage);
            var shortcut = stage == 0 ? signal : graph.normalised(signal, channels, 1, 2);
            var inner = graph.relu(graph.normalised(signal, channels, 3, stage == 0 ? 1 : 2));
            signal = graph.relu(graph.add(
                    new ElementWiseVertex(ElementWiseVertex.Op.Add),
                    graph.normalised(inner, channels, 3, 1),
                    shortcut));
        }
        return graph.average(signal);
    }

    /** The thirteen convolutions (Simonyan and Zisserman 2015), which come to the size that the paper reports. */
    static String vgg16(Layers graph) {
        var signal = Layers.INPUT;
        for (int stage = 0; stage < 5; stage++) {
            for (int layer = 0; layer < (stage < 2 ? 2 : 3); layer++) {
                signal = graph.relu(graph.convolution(signal, graph.scaled(64 << Math.min(3, stage)), 3, 1, 1));
            }
            signal = graph.maxPool(signal, 2, 0);
        }
        return graph.average(signal);
    }

    /** An inception block, then capsules with dynamic routing (Sabour, Frosst and Hinton 2017), up to their lengths. */
    static String capsules(Layers graph, int labels) {
        var branches = Stream.of(1, 3, 5)
                .map(kernel -> graph.relu(graph.normalised(Layers.INPUT, graph.scaled(32), kernel, 2)));
        var signal = graph.add(new MergeVertex(), branches.toArray(String[]::new));
        signal = graph.relu(graph.normalised(signal, graph.scaled(128), 3, 2));
        // A primary capsule spans all frequencies and a stretch of time, and votes alike at every time.
        var votes = new String[graph.scaled(8)];
        for (int kind = 0; kind < votes.length; kind++) {
            var primary = graph.add(
                    new ConvolutionLayer.Builder(16, 4).stride(1, 4).nOut(8).build(), signal);
            var capsules = graph.step(new Squash(), graph.normalise(primary));
            votes[kind] = graph.add(
                    new ConvolutionLayer.Builder(1, 1)
                            .nOut(labels * Routing.DIMENSIONS)
                            .hasBias(false)
                            .weightInit(new NormalDistribution(0, 0.1))
                            .build(),
                    capsules);
        }
        var lengths = graph.step(new Routing(labels), graph.add(new MergeVertex(), votes));
        return graph.add(new ScaleVertex(LOGITS_PER_LENGTH), lengths);
    }
}
