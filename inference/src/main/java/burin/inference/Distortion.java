package burin.inference;

import burin.domain.Patch;
import java.util.random.RandomGenerator;

/**
 * Shows a candidate as it might be in another design: turned by any angle, and of another size and proportion.
 *
 * @param stretch of the width, at the cost of the height
 */
record Distortion(double radians, double zoom, double stretch) {
    static final Distortion NONE = new Distortion(0, 1, 1);
    private static final double SHARE = 0.7;
    private static final double LEAST_ZOOM = 0.8;
    private static final double MOST_ZOOM = 2;
    private static final double MOST_STRETCH = 1.8;

    static Distortion drawn(RandomGenerator random) {
        if (random.nextDouble() >= SHARE) {
            return NONE;
        }
        return new Distortion(
                random.nextBoolean() ? 0 : random.nextDouble(Math.PI / 2),
                Math.exp(random.nextDouble(Math.log(LEAST_ZOOM), Math.log(MOST_ZOOM))),
                Math.pow(MOST_STRETCH, random.nextDouble(-1, 1)));
    }

    /** Enlarged by a factor about its middle. What lies beyond the picture repeats its edge. */
    Patch apply(Patch picture, double factor) {
        int side = picture.width();
        double middle = (side - 1) / 2.0;
        double cos = Math.cos(radians) / factor;
        double sin = Math.sin(radians) / factor;
        var pixels = new byte[side * side];
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                double across = middle + (cos * (x - middle) - sin * (y - middle)) / stretch;
                double down = middle + (sin * (x - middle) + cos * (y - middle)) * stretch;
                pixels[y * side + x] = (byte) (between(picture, across, down) + 0.5);
            }
        }
        return new Patch(side, side, pixels);
    }

    private static double between(Patch picture, double x, double y) {
        int last = picture.width() - 1;
        double column = x < 0 ? 0 : x > last ? last : x;
        double row = y < 0 ? 0 : y > last ? last : y;
        int left = Math.min(last - 1, (int) column);
        int top = Math.min(last - 1, (int) row);
        double right = column - left;
        double above = picture.at(left, top) + right * (picture.at(left + 1, top) - picture.at(left, top));
        double below = picture.at(left, top + 1) + right * (picture.at(left + 1, top + 1) - picture.at(left, top + 1));
        return above + (row - top) * (below - above);
    }
}
