package burin.lab.diagnosis;

import burin.lab.signals.Stft;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The magnitude spectrum at 512 frequencies, averaged over the frames of a longer window. */
record Spectrum(Stft stft) implements Encoder {
    Spectrum(int window) {
        this(new Stft(Math.min(1024, window / 2 * 2), 1024));
    }

    @Override
    public long[] shape(int channels) {
        return new long[] {(long) channels * (stft.bins() - 1)};
    }

    @Override
    public float[] encode(float[] samples, @Nullable SplittableRandom augmentation) {
        var power = stft.power(samples);
        var magnitudes = new float[stft.bins() - 1];
        for (var frame : power) {
            for (int bin = 0; bin < magnitudes.length; bin++) {
                magnitudes[bin] += (float) Math.sqrt(frame[bin + 1]) / power.length;
            }
        }
        return magnitudes;
    }
}
