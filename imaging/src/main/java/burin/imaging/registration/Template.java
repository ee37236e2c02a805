package burin.imaging.registration;

import burin.imaging.geometry.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A piece of the engraving with its slopes along the two principal directions of its edges. */
final class Template {
    /** The weaker direction counts only from this share of the stronger one's edge energy. */
    private static final double WEAKEST_DIRECTION = 0.04;

    private static final float[] ONES = new float[ProbeSites.WIDTH * ProbeSites.HEIGHT];

    static {
        Arrays.fill(ONES, 1);
    }

    private final float[] values;
    private final double energy;
    private final List<Direction> directions = new ArrayList<>();
    private final double darkest;
    private final double lightest;
    private final double steepest;

    /** Slopes are freed of whatever a change of gain or offset would explain. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Direction(double x, double y, float[] slopes, double energy, double swell) {}

    /** Takes the pixels with a margin of one. */
    Template(float[] padded, int width, int height) {
        int size = width * height;
        int stride = width + 2;
        values = new float[size];
        var slopesX = new float[size];
        var slopesY = new float[size];
        var steepness = new float[size];
        float low = 255;
        float high = 0;
        float peak = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int i = y * width + x;
                int at = (y + 1) * stride + x + 1;
                values[i] = padded[at];
                slopesX[i] = (padded[at + 1] - padded[at - 1]) / 2;
                slopesY[i] = (padded[at + stride] - padded[at - stride]) / 2;
                steepness[i] = (float) Math.sqrt(slopesX[i] * slopesX[i] + slopesY[i] * slopesY[i]);
                low = values[i] < low ? values[i] : low;
                high = values[i] > high ? values[i] : high;
                peak = steepness[i] > peak ? steepness[i] : peak;
            }
        }
        darkest = low;
        lightest = high;
        steepest = peak;
        centre(values);
        energy = dot(values, values) + 1e-6;
        freeOfTone(slopesX);
        freeOfTone(slopesY);
        double angle = Math.atan2(2 * dot(slopesX, slopesY), dot(slopesX, slopesX) - dot(slopesY, slopesY)) / 2;
        addDirection(Math.cos(angle), Math.sin(angle), slopesX, slopesY, steepness);
        addDirection(-Math.sin(angle), Math.cos(angle), slopesX, slopesY, steepness);
    }

    float[] values() {
        return values;
    }

    double darkest() {
        return darkest;
    }

    double lightest() {
        return lightest;
    }

    /** Whether some edge is strong and steep enough to tell a sharp scan from a soft one. */
    boolean crisp() {
        return steepest > 22 && steepest > 0.17 * (lightest - darkest);
    }

    /** How much further the scan's piece must be shifted to lie on this one. */
    Point stepTowards(float[] piece, double sign) {
        double gain = dot(values, piece) / energy;
        double x = 0;
        double y = 0;
        if (gain * sign > 1e-3) {
            for (var direction : directions) {
                double step = -dot(direction.slopes, piece) / (gain * direction.energy);
                step = Math.max(-1.5, Math.min(1.5, step));
                x += step * direction.x;
                y += step * direction.y;
            }
        }
        return new Point(x, y);
    }

    List<Probe.Bearing> bearings(double likeness, double pixel) {
        var bearings = new ArrayList<Probe.Bearing>();
        double unexplained = energy * (1 / Math.max(0.01, likeness * likeness) - 1);
        for (var direction : directions) {
            // Smoothing leaves about one independent sample in 24 pixels.
            double sigma = Math.sqrt(24 * Math.max(0, unexplained) / values.length / direction.energy);
            if (sigma < 2) {
                bearings.add(
                        new Probe.Bearing(direction.x, direction.y, pixel * Math.hypot(0.1, sigma), direction.swell));
            }
        }
        return bearings;
    }

    static double correlation(float[] first, float[] second) {
        float[] a = centre(first.clone());
        float[] b = centre(second.clone());
        return dot(a, b) / Math.sqrt((dot(a, a) + 1e-3) * (dot(b, b) + 1e-3));
    }

    private void addDirection(double x, double y, float[] slopesX, float[] slopesY, float[] steepness) {
        var slopes = new float[values.length];
        for (int i = 0; i < slopes.length; i++) {
            slopes[i] = (float) x * slopesX[i] + (float) y * slopesY[i];
        }
        double strength = dot(slopes, slopes);
        if (strength > (directions.isEmpty() ? 1 : WEAKEST_DIRECTION * directions.get(0).energy)) {
            directions.add(new Direction(x, y, slopes, strength, dot(slopes, steepness) / strength));
        }
    }

    private void freeOfTone(float[] slopes) {
        centre(slopes);
        float share = (float) (dot(slopes, values) / energy);
        for (int i = 0; i < slopes.length; i++) {
            slopes[i] -= share * values[i];
        }
    }

    private static float[] centre(float[] values) {
        float mean = (float) (dot(values, ONES) / values.length);
        for (int i = 0; i < values.length; i++) {
            values[i] -= mean;
        }
        return values;
    }

    private static double dot(float[] a, float[] b) {
        // Four sums, so that no addition waits for the one before. A site's size is a multiple of four.
        float first = 0;
        float second = 0;
        float third = 0;
        float fourth = 0;
        for (int i = 0; i < a.length; i += 4) {
            first += a[i] * b[i];
            second += a[i + 1] * b[i + 1];
            third += a[i + 2] * b[i + 2];
            fourth += a[i + 3] * b[i + 3];
        }
        return (double) first + second + third + fourth;
    }
}
