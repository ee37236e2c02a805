package burin.sample;

import burin.domain.Region;

/** A small rectangle of values that knows its place in a larger image. */
final class Raster {
    final Region region;
    final float[][] rows;

    Raster(Region region) {
        this.region = region;
        rows = new float[region.height()][region.width()];
    }

    static double clamp01(double value) {
        return value < 0 ? 0 : value > 1 ? 1 : value;
    }

    /** The whole pixels that hold the rectangle. */
    static Region covering(double left, double top, double right, double bottom) {
        int x = (int) Math.floor(left);
        int y = (int) Math.floor(top);
        return new Region(x, y, Math.max(1, (int) Math.ceil(right) - x), Math.max(1, (int) Math.ceil(bottom) - y));
    }

    /** The common part of two regions that intersect. */
    static Region overlap(Region a, Region b) {
        return covering(
                Math.max(a.x(), b.x()),
                Math.max(a.y(), b.y()),
                Math.min(a.right(), b.right()),
                Math.min(a.bottom(), b.bottom()));
    }

    float get(int x, int y) {
        return rows[y - region.y()][x - region.x()];
    }

    void set(int x, int y, double value) {
        rows[y - region.y()][x - region.x()] = (float) value;
    }

    /** Interpolates at a point that lies at least a pixel inside. */
    float at(double x, double y) {
        double across = x - 0.5 - region.x();
        double down = y - 0.5 - region.y();
        int column = (int) across;
        int row = (int) down;
        float right = (float) (across - column);
        float[] upper = rows[row];
        float[] lower = rows[row + 1];
        float above = upper[column] + right * (upper[column + 1] - upper[column]);
        float below = lower[column] + right * (lower[column + 1] - lower[column]);
        return above + (float) (down - row) * (below - above);
    }

    static int blurReach(double sigma) {
        return (int) Math.ceil(2.6 * sigma);
    }

    /** The Gaussian blur of a part that lies {@link #blurReach} inside. */
    Raster blurred(double sigma, Region part) {
        int reach = blurReach(sigma);
        float[] weights = new float[2 * reach + 1];
        float total = 0;
        for (int i = 0; i < weights.length; i++) {
            weights[i] = (float) Math.exp(-0.5 * (i - reach) * (i - reach) / (sigma * sigma));
            total += weights[i];
        }
        var result = new Raster(part);
        float[] shifted = new float[part.width()];
        for (int y = 0; y < part.height(); y++) {
            float[] down = new float[region.width()];
            for (int i = 0; i < weights.length; i++) {
                add(down, rows[part.y() - region.y() + y + i - reach], weights[i] / total);
            }
            for (int i = 0; i < weights.length; i++) {
                // The JIT vectorises a loop only when both arrays share one index.
                System.arraycopy(down, part.x() - region.x() + i - reach, shifted, 0, shifted.length);
                add(result.rows[y], shifted, weights[i] / total);
            }
        }
        return result;
    }

    static void add(float[] sum, float[] values, float weight) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += weight * values[i];
        }
    }
}
