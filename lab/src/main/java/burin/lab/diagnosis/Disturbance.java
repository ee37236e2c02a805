package burin.lab.diagnosis;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Alters a spectrogram as another load, speed or mounting would, while the fault stays the same: steady tones come and
 * go, and the path to the sensor colours the whole.
 */
final class Disturbance {
    private static final int TONES = 3;
    private static final int RIPPLES = 8;
    private static final double RIPPLE_SPREAD = 0.15;

    private Disturbance() {}

    /** Changes the powers in place. */
    static void apply(float[][] power, SplittableRandom random) {
        int bins = power[0].length;
        var typical =
                Arrays.stream(BandStatistics.meanLogs(power)).map(Math::exp).toArray();
        var tones = new double[bins];
        for (int tone = 0; tone < TONES; tone++) {
            double centre = random.nextDouble(bins);
            double spread = random.nextDouble(0.6, 1.5);
            double strength = typical[(int) centre] * Math.pow(10, random.nextDouble(-1, 1.5));
            for (int bin = (int) Math.max(0, centre - 6); bin < Math.min(bins, centre + 6); bin++) {
                tones[bin] += strength * Math.exp(-Math.pow((bin - centre) / spread, 2) / 2);
            }
        }
        var gains = gains(bins, random);

        double total = Float.MIN_NORMAL;
        double before = 0;
        for (var frame : power) {

            for (int bin = 0; bin < bins; bin++) {
                before += frame[bin];
                frame[bin] = (float) (gains[bin] * (frame[bin] + tones[bin]));
                total += frame[bin];
            }
        }
        // A window with all this in it would have been standardised too.
        for (var frame : power) {
            for (int bin = 0; bin < bins; bin++) {
                frame[bin] *= (float) (before / total);
            }
        }
    }

    private static double[] gains(int bins, SplittableRandom random) {
        var logarithms = new double[bins];
        for (int ripple = 1; ripple < RIPPLES; ripple++) {
            double height = random.nextGaussian() * RIPPLE_SPREAD / Math.sqrt(1 + ripple);
            // Each cosine follows from the two before it, which is far cheaper than computing it.
            double step = Math.cos(Math.PI * ripple / bins);
            double before = step;
            double cosine = 1;
            for (int bin = 0; bin < bins; bin++) {
                logarithms[bin] += height * cosine;
                double next = 2 * step * cosine - before;
                before = cosine;
                cosine = next;
            }
        }
        return Arrays.stream(logarithms).map(Math::exp).toArray();
    }
}
