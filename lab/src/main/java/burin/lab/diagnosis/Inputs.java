package burin.lab.diagnosis;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;

/**
 * Everything between a window and a classifier, the same in training and in use.
 *
 * @param centres with {@code scales}, one for each input value; empty if the values go in as they are
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Inputs(Encoder encoder, int window, int channels, float[] centres, float[] scales) {
    private static final double LEAST_SPREAD = 1e-3;

    static Inputs plain(Method method, int window, int channels) {
        return new Inputs(method.encoder(window), window, channels, new float[0], new float[0]);
    }

    /** Such that these windows give every value a mean of 0 and a variance of 1. */
    Inputs standardisedBy(List<Window> windows) {
        var rows = windows.stream().map(this::of).toList();
        var means = new float[length()];
        var factors = new float[length()];
        for (int index = 0; index < means.length; index++) {
            double sum = 0;
            double squares = 0;
            for (var row : rows) {
                sum += row[index];
                squares += (double) row[index] * row[index];
            }
            double mean = sum / rows.size();
            means[index] = (float) mean;
            factors[index] = (float) (1 / (Math.sqrt(Math.max(0, squares / rows.size() - mean * mean)) + LEAST_SPREAD));
        }
        return new Inputs(encoder, window, channels, means, factors);
    }

    long[] shape() {
        return encoder.shape(channels);
    }

    int length() {
        return (int) LongStream.of(shape()).reduce(1, Math::multiplyExact);
    }

    float[] of(Window stretch) {
        var augmentation = stretch.augmentationSeed() == 0 ? null : new SplittableRandom(stretch.augmentationSeed());
        var joined = FloatBuffer.allocate(length());
        stretch.samples(window).forEach(samples -> joined.put(encoder.encode(samples, augmentation)));
        var values = joined.array();
        for (int index = 0; index < centres.length; index++) {
            values[index] = (values[index] - centres[index]) * scales[index];
        }
        return values;
    }
}
