package burin.lab.signals;

import org.jtransforms.fft.FloatFFT_1D;

/**
 * The short-time Fourier transform with a periodic Hann window, no padding, and as many points as a frame has samples.
 * Thread-safe.
 */
public final class Stft {
    private final int frame;
    private final int hop;
    private final float[] hann;
    private final FloatFFT_1D fft;

    /** The frame's length is even. */
    public Stft(int frame, int hop) {
        this.frame = frame;
        this.hop = hop;
        hann = new float[frame];
        for (int index = 0; index < frame; index++) {
            hann[index] = (float) (0.5 - 0.5 * Math.cos(2 * Math.PI * index / frame));
        }
        fft = new FloatFFT_1D(frame);
    }

    public int bins() {
        return frame / 2 + 1;
    }

    public int frames(int samples) {
        return (samples - frame) / hop + 1;
    }

    /** Squared magnitudes, unscaled, by frame and then by frequency from 0 to half the rate. */
    public float[][] power(float[] samples) {
        var power = new float[frames(samples.length)][bins()];
        var packed = new float[frame];
        for (int time = 0; time < power.length; time++) {
            for (int index = 0; index < frame; index++) {
                packed[index] = samples[time * hop + index] * hann[index];
            }
            fft.realForward(packed);
            // The two real ends of the spectrum share the first pair.
            power[time][0] = packed[0] * packed[0];
            power[time][frame / 2] = packed[1] * packed[1];
            for (int bin = 1; bin < frame / 2; bin++) {
                power[time][bin] = packed[2 * bin] * packed[2 * bin] + packed[2 * bin + 1] * packed[2 * bin + 1];
            }
        }
        return power;
    }

    /** A stretch with mean 0 and variance 1, so that neither a sensor's offset nor its gain can give a label away. */
    public static float[] standardised(float[] samples, int from, int length) {
        double mean = 0;
        for (int index = from; index < from + length; index++) {
            mean += samples[index];
        }
        mean /= length;
        double squares = 0;
        for (int index = from; index < from + length; index++) {
            squares += (samples[index] - mean) * (samples[index] - mean);
        }
        double scale = squares == 0 ? 0 : Math.sqrt(length / squares);
        var stretch = new float[length];
        for (int index = 0; index < length; index++) {
            stretch[index] = (float) ((samples[from + index] - mean) * scale);
        }
        return stretch;
    }
}
