package burin.imaging.io;

import static burin.imaging.numeric.Words.EVEN_BYTES;
import static burin.imaging.numeric.Words.ONE_IN_EACH_PAIR;

import burin.domain.Region;
import burin.imaging.numeric.Words;
import java.nio.ByteBuffer;

/** The box means of another plane, computed when they are read. */
final class HalvedPlane extends Plane {
    private final Plane fine;
    private final int level;

    HalvedPlane(Plane fine, int level) {
        super(Plane.ceilDiv(fine.width(), 2), Plane.ceilDiv(fine.height(), 2));
        this.fine = fine;
        this.level = level;
    }

    @Override
    void readInside(Region region, ByteBuffer pixels, int offset, int stride) {
        int width = region.width();
        var strip = new byte[4 * width * Math.min(region.height(), BandPlane.BAND_ROWS)];
        for (int top = 0; top < region.height(); top += BandPlane.BAND_ROWS) {
            int rows = Math.min(BandPlane.BAND_ROWS, region.height() - top);
            fine.read(new Region(2 * region.x(), 2 * (region.y() + top), 2 * width, 2 * rows), ByteBuffer.wrap(strip));
            halve(strip, 2 * width, 2 * rows, level);
            for (int row = 0; row < rows; row++) {
                pixels.put(offset + (top + row) * stride, strip, row * width, width);
            }
        }
    }

    /** Replaces a picture by its halving, which is the given level. An odd last row or column counts twice. */
    static void halve(byte[] pixels, int width, int height, int level) {
        // Levels round up and down by turns, so that the mean tone does not drift.
        int rounding = 1 + level % 2;
        for (int y = 0; y < height; y += 2) {
            int lower = Math.min(y + 1, height - 1) * width;
            halveRows(pixels, y * width, lower, width, y / 2 * Plane.ceilDiv(width, 2), rounding);
        }
    }

    private static void halveRows(byte[] pixels, int upper, int lower, int width, int target, int rounding) {
        int x = 0;
        for (; x + Long.BYTES <= width; x += Long.BYTES) {
            long a = Words.get(pixels, upper + x);
            long b = Words.get(pixels, lower + x);
            long sums = (a & EVEN_BYTES) + (a >> 8 & EVEN_BYTES) + (b & EVEN_BYTES) + (b >> 8 & EVEN_BYTES);
            Words.putEven(pixels, target + (x >> 1), (sums + rounding * ONE_IN_EACH_PAIR) >> 2);
        }
        for (; x < width; x += 2) {
            int next = Math.min(x + 1, width - 1);
            int sum = (pixels[upper + x] & 0xff)
                    + (pixels[upper + next] & 0xff)
                    + (pixels[lower + x] & 0xff)
                    + (pixels[lower + next] & 0xff);
            pixels[target + x / 2] = (byte) ((sum + rounding) >> 2);
        }
    }
}
