package burin.lab.diagnosis;

import burin.lab.signals.Stft;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * For each frequency of a spectrogram, the logarithms of its mean power, of its magnitude's variation over time, and of
 * its typical power. They keep a fault's resonances and impacts, and drop the rate of the impacts, which speed changes.
 *
 * @param kinds how many of the three to give
 */
record BandStatistics(Stft stft, int kinds) implements Encoder {
    private static final double FLOOR = 1e-6;
    /** A double holds the product of this many powers. */
    private static final int FACTORS = 16;

    @Override
    public long[] shape(int channels) {
        return new long[] {(long) channels * kinds * stft.bins()};
    }

    @Override
    public float[] encode(float[] samples, @Nullable SplittableRandom augmentation) {
        var power = stft.power(samples);
        if (augmentation != null) {
            Disturbance.apply(power, augmentation);
        }
        int bins = stft.bins();
        var powers = new double[bins];
        var magnitudes = new double[bins];
        for (var frame : power) {
            for (int bin = 0; bin < bins; bin++) {
                powers[bin] += frame[bin];
                magnitudes[bin] += Math.sqrt(frame[bin]);
            }
        }
        var typical = meanLogs(power);
        var values = new float[3 * bins];
        for (int bin = 0; bin < bins; bin++) {
            double meanPower = powers[bin] / power.length + FLOOR;
            double squaredMean = Math.pow(magnitudes[bin] / power.length, 2) + FLOOR;
            values[bin] = (float) Math.log(meanPower);
            values[bins + bin] = (float) Math.log(Math.sqrt(Math.max(0, meanPower / squaredMean - 1)) + 0.05);
            values[2 * bins + bin] = (float) typical[bin];
        }
        return Arrays.copyOf(values, kinds * bins);
    }

    /** Each frequency's mean of the logarithm of power. */
    static double[] meanLogs(float[][] power) {
        var means = new double[power[0].length];
        var products = new double[means.length];
        for (int first = 0; first < power.length; first += FACTORS) {
            Arrays.fill(products, 1);
            for (int time = first; time < Math.min(power.length, first + FACTORS); time++) {
                for (int bin = 0; bin < means.length; bin++) {
                    products[bin] *= power[time][bin] + FLOOR;
                }
            }
            Arrays.setAll(means, bin -> means[bin] + Math.log(products[bin]) / power.length);
        }
        return means;
    }
}
