package burin.lab.diagnosis;

import burin.lab.signals.Stft;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The logarithm of power, with a row for each frequency but zero, and neighbouring frames averaged into 8 columns. */
record LogSpectrogram(Stft stft) implements Encoder {
    private static final int COLUMNS = 8;

    @Override
    public long[] shape(int channels) {
        return new long[] {channels, stft.bins() - 1, COLUMNS};
    }

    @Override
    public float[] encode(float[] samples, @Nullable SplittableRandom augmentation) {
        var power = stft.power(samples);
        if (augmentation != null) {
            Disturbance.apply(power, augmentation);
        }
        var picture = new float[(stft.bins() - 1) * COLUMNS];
        for (int column = 0; column < COLUMNS; column++) {
            int from = column * power.length / COLUMNS;
            var means = BandStatistics.meanLogs(
                    Arrays.copyOfRange(power, from, Math.max(from + 1, (column + 1) * power.length / COLUMNS)));
            for (int bin = 1; bin < means.length; bin++) {
                picture[(bin - 1) * COLUMNS + column] = (float) means[bin];
            }
        }
        return picture;
    }
}
