package burin.inference.signals;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** Takes distinct channels in a given order, which makes both ShuffleNet's split and its shuffle. */
final class ChannelPick extends PlainStep {
    private static final long serialVersionUID = 1L;

    private final int[] sources;

    ChannelPick(int[] sources) {
        this.sources = sources.clone();
    }

    @Override
    long[] outputShape(long channels, long height, long width) {
        return new long[] {sources.length, height, width};
    }

    @Override
    INDArray forward(INDArray input) {
        return Nd4j.pullRows(planes(input), 1, picked(input), 'c')
                .reshape('c', input.size(0), sources.length, input.size(2), input.size(3));
    }

    @Override
    INDArray backward(INDArray input, INDArray outputGradient) {
        var picked = picked(input);
        var planes = planes(outputGradient);
        // The planes that were not picked take an added one of zeros.
        var origins = new int[(int) (input.size(0) * input.size(1))];
        Arrays.fill(origins, picked.length);
        for (int plane = 0; plane < picked.length; plane++) {
            origins[picked[plane]] = plane;
        }
        return Nd4j.pullRows(
                        Nd4j.concat(0, planes, Nd4j.zeros(planes.dataType(), 1, planes.columns())), 1, origins, 'c')
                .reshape('c', input.shape());
    }

    /** For each plane of the output, its place among those of the input. */
    private int[] picked(INDArray input) {
        int channels = (int) input.size(1);
        return IntStream.range(0, (int) input.size(0) * sources.length)
                .map(plane -> plane / sources.length * channels + sources[plane % sources.length])
                .toArray();
    }

    private static INDArray planes(INDArray maps) {
        return maps.reshape('c', maps.size(0) * maps.size(1), maps.size(2) * maps.size(3));
    }

    @Override
    public ChannelPick clone() {
        return new ChannelPick(sources);
    }
}
