package burin.lab.signals;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jtransforms.fft.DoubleFFT_1D;

/** How strongly a signal's high band pulses at each rate, which is where a bearing's fault frequencies show. */
public final class Envelope {
    /** The band starts at this share of the sampling rate, above the shaft's and the mains' tones. */
    public static final double LOWEST_SHARE = 0.125;

    private Envelope() {}

    /** Amplitudes in the signal's unit; bin k lies at k times the rate over the number of samples. */
    public static double[] spectrum(float[] samples) {
        int length = samples.length;
        var fft = new DoubleFFT_1D(length);
        var values = new double[2 * length];
        Arrays.setAll(values, index -> index % 2 == 0 ? samples[index / 2] : 0);
        fft.complexForward(values);
        // Without its negative frequencies the band is an analytic signal, of half the amplitude.
        Arrays.fill(values, 0, 2 * (int) (length * LOWEST_SHARE), 0);
        Arrays.fill(values, 2 * (length / 2), 2 * length, 0);
        fft.complexInverse(values, true);
        var envelope = magnitudes(values, length, 2);
        double mean = Arrays.stream(envelope).average().orElse(0);
        Arrays.setAll(
                values,
                index -> index % 2 == 0 ? (envelope[index / 2] - mean) * (1 - Math.cos(Math.PI * index / length)) : 0);
        fft.complexForward(values);
        return magnitudes(values, length / 2, 2.0 / length);
    }

    private static double[] magnitudes(double[] complex, int count, double scale) {
        return IntStream.range(0, count)
                .mapToDouble(index -> scale * Math.hypot(complex[2 * index], complex[2 * index + 1]))
                .toArray();
    }
}
