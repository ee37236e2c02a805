package burin.lab.diagnosis;

import burin.lab.signals.Stft;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The bearing paper's input: a 65×65 spectrogram in decibels, drawn as a colour picture of 64×64. */
final class PaperPicture implements Encoder {
    private static final int FRAME = 128;
    private static final int SIDE = 64;
    private static final double RANGE_DB = 80;
    private static final double MOST_DEGREES = 15;
    /** The paper states neither how far it shifts nor how far it zooms. */
    private static final double MOST_CHANGE = 0.1;
    /** From blue through green to yellow, like the pictures that the paper drew in MATLAB. */
    private static final float[][] COLOURS = {
        {0.24f, 0.16f, 0.07f, 0.75f, 0.98f}, {0.15f, 0.47f, 0.75f, 0.76f, 0.98f}, {0.66f, 0.97f, 0.73f, 0.18f, 0.08f}
    };

    private final Stft stft;

    /** Frames overlap by 114 for the paper's 1,024 samples, and by whatever gives 65 of them otherwise. */
    PaperPicture(int window) {
        stft = new Stft(FRAME, (window - FRAME) / SIDE);
    }

    @Override
    public long[] shape(int channels) {
        return new long[] {3L * channels, SIDE, SIDE};
    }

    @Override
    public float[] encode(float[] samples, @Nullable SplittableRandom augmentation) {
        var levels = levels(samples);
        double angle = Math.toRadians(change(augmentation, MOST_DEGREES));
        double cosine = Math.cos(angle);
        double sine = Math.sin(angle);
        double zoomX = 1 + change(augmentation, MOST_CHANGE);
        double zoomY = 1 + change(augmentation, MOST_CHANGE);
        double shiftX = change(augmentation, MOST_CHANGE);
        double shiftY = change(augmentation, MOST_CHANGE);
        var picture = new float[3 * SIDE * SIDE];
        Arrays.fill(picture, 1);
        for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
            int row = pixel / SIDE;
            double x = (pixel % SIDE + 0.5) / SIDE - 0.5;
            double y = (row + 0.5) / SIDE - 0.5;
            double time = (cosine * x - sine * y) * zoomX + shiftX + 0.5;
            double frequency = 0.5 - (sine * x + cosine * y) * zoomY + shiftY;
            if (time >= 0 && time < 1 && frequency >= 0 && frequency < 1) {
                int frame = (int) (time * SIDE);
                double before = between(levels[frame], frequency);
                double level = before + (time * SIDE - frame) * (between(levels[frame + 1], frequency) - before);
                for (int colour = 0; colour < 3; colour++) {
                    picture[colour * SIDE * SIDE + pixel] = (float) between(COLOURS[colour], level);
                }
            }
        }
        return picture;
    }

    /** 1 at the picture's peak, and 0 at the range's distance from it or below. */
    private float[][] levels(float[] samples) {
        var levels = stft.power(samples);
        float peak = Float.MIN_NORMAL;
        for (var frame : levels) {
            for (float power : frame) {
                peak = Math.max(peak, power);
            }
        }
        for (var frame : levels) {
            for (int bin = 0; bin < frame.length; bin++) {
                frame[bin] = (float) Math.max(0, 1 + 10 * Math.log10(frame[bin] / peak) / RANGE_DB);
            }
        }
        return levels;
    }

    private static double change(@Nullable SplittableRandom augmentation, double most) {
        return augmentation == null ? 0 : augmentation.nextDouble(-most, most);
    }

    /** The value at a share of the way from the first to the last. */
    private static double between(float[] values, double share) {
        double place = share * (values.length - 1);
        int below = Math.min(values.length - 2, (int) place);
        return values[below] + (place - below) * (values[below + 1] - values[below]);
    }
}
