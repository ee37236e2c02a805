package burin.lab.diagnosis;

import java.util.Arrays;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * Alters a spectrogram as another load, speed or mounting would, while the fault stays the same: steady tones come and
 * go, the background grows louder, and the path to the sensor colours the whole.
 */
final class Disturbance {
    private static final int TONES = 3;
    private static final int RIPPLES = 8;
    private static final double RIPPLE_SPREAD = 0.15;

    /** The power of noise in a bin is exponentially distributed. Drawing from a table saves a logarithm a cell. */
    private static final double[] NOISE =
            new Random(1).doubles(1 << 12).map(share -> -Math.log(1 - share)).toArray();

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
        double background = Math.pow(random.nextDouble(), 2);
        double total = Float.MIN_NORMAL;
        double before = 0;
        for (var frame : power) {
            int draw = random.nextInt(NOISE.length);
            for (int bin = 0; bin < bins; bin++) {
                before += frame[bin];
                frame[bin] = (float) (gains[bin]
                        * (frame[bin]
                                + tones[bin]
                                + background * typical[bin] * NOISE[(draw + bin) & (NOISE.length - 1)]));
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
            for (int bin = 0; bin < bins; bin++) {
                logarithms[bin] += height * Math.cos(Math.PI * ripple * bin / bins);
            }
        }
        return Arrays.stream(logarithms).map(Math::exp).toArray();
    }
}
