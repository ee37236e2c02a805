package burin.imaging.tone;

import burin.domain.Region;
import burin.imaging.geometry.Detail;
import burin.imaging.geometry.Grid;
import burin.imaging.geometry.Sampler;
import burin.imaging.numeric.Words;

/** Takes uneven light and the gains of single sensor columns out of a scan, and stretches its greys. */
final class Lighting {
    /** The light is evaluated once for this many rows, and every so many columns. */
    private static final int BAND = 16;

    private static final int LIGHT_STEP = 64;
    private static final int FRACTION_BITS = 12;
    private static final int FIXED_ONE = 1 << FRACTION_BITS;

    private final Sampler scan;
    private final Grid grid;
    private final ToneModel model;
    private final GreyScale greyScale;
    private final float[] columnGains;
    private final float[] smoothedGains;

    Lighting(Sampler scan, Grid grid, ToneModel model, GreyScale greyScale, float[] columnGains) {
        this.scan = scan;
        this.grid = grid;
        this.model = model;
        this.greyScale = greyScale;
        this.columnGains = columnGains;
        smoothedGains = columnGains.clone();
        for (int x = 2; x < columnGains.length - 2; x++) {
            float near = columnGains[x - 1] + columnGains[x + 1];
            smoothedGains[x] = (columnGains[x - 2] + 4 * near + 6 * columnGains[x] + columnGains[x + 2]) / 16;
        }
    }

    /** How many columns the cylinder has moved along the sensor at this angle. */
    int drift(double v) {
        return (int) Math.round(scan.at(0.5, v).x() - scan.at(0.5, 0).x());
    }

    /** Corrects the pixels of a region in place. */
    byte[] even(Grid on, Region region, Detail detail, byte[] pixels) {
        int width = region.width() / detail.step();
        int height = region.height() / detail.step();
        var slopes = new int[width];
        var intercepts = new int[width];
        for (int top = 0; top < height; top += BAND) {
            int bottom = Math.min(height, top + BAND);
            double v = (region.y() + detail.step() * (top + bottom) / 2.0) / on.height();
            correction(on, region.x(), scan.wraps() ? v - Math.floor(v) : v, detail, slopes, intercepts);
            for (int y = top; y < bottom; y++) {
                correctRow(pixels, y * width, slopes, intercepts);
            }
        }
        return pixels;
    }

    private static void correctRow(byte[] pixels, int row, int[] slopes, int[] intercepts) {
        for (int x = 0; x < slopes.length; x++) {
            pixels[row + x] = Words.saturated(((pixels[row + x] & 0xff) * slopes[x] + intercepts[x]) >> FRACTION_BITS);
        }
    }

    /** The straight line, in fixed point, that takes each column's raw grey to its stretched one. */
    private void correction(Grid on, int left, double v, Detail detail, int[] slopes, int[] intercepts) {
        int step = detail.step();
        float[] gains = detail == Detail.FULL ? columnGains : smoothedGains;
        boolean perColumn = on.equals(grid);
        int drift = perColumn ? drift(v) : 0;
        double stretchSlope = greyScale.slope();
        double stretchedBlack = greyScale.apply(0) + 0.5;
        var from = model.light((left + 0.5) / on.width(), v);
        for (int start = 0; start < slopes.length; start += LIGHT_STEP) {
            var to = model.light((left + step * (start + LIGHT_STEP) + 0.5) / on.width(), v);
            for (int x = start; x < Math.min(slopes.length, start + LIGHT_STEP); x++) {
                double share = (double) (x - start) / LIGHT_STEP;
                double gain = from.gain() + share * (to.gain() - from.gain());
                int column = left + step * x + drift;
                if (perColumn && column >= 0 && column < gains.length) {
                    gain *= gains[column];
                }
                double slope = stretchSlope / gain;
                slopes[x] = (int) (FIXED_ONE * slope);
                intercepts[x] = (int) (FIXED_ONE
                        * (stretchedBlack - slope * (from.offset() + share * (to.offset() - from.offset()))));
            }
            from = to;
        }
    }
}
