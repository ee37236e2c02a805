package burin.imaging.io;

import burin.domain.Region;
import java.nio.ByteBuffer;

/** One grey picture, wherever its pixels lie. Any number of threads may read at once. */
abstract class Plane {
    private final int width;
    private final int height;

    Plane(int width, int height) {
        this.width = width;
        this.height = height;
    }

    static int ceilDiv(int size, int step) {
        return (size - 1) / step + 1;
    }

    final int width() {
        return width;
    }

    final int height() {
        return height;
    }

    /** Fills the start of the buffer with the region, repeating edge pixels where it leaves the picture. */
    final void read(Region region, ByteBuffer pixels) {
        int left = clamp(region.x(), width);
        int top = clamp(region.y(), height);
        int columns = clamp(region.right() - 1, width) - left + 1;
        int rows = clamp(region.bottom() - 1, height) - top + 1;
        int stride = region.width();
        int padLeft = clamp(left - region.x(), stride);
        int padTop = clamp(top - region.y(), region.height());
        readInside(new Region(left, top, columns, rows), pixels, padTop * stride + padLeft, stride);
        for (int row = padTop; row < padTop + rows && columns < stride; row++) {
            int first = row * stride + padLeft;
            fill(pixels, row * stride, first, pixels.get(first));
            fill(pixels, first + columns, (row + 1) * stride, pixels.get(first + columns - 1));
        }
        for (int row = 0; row < region.height(); row++) {
            int source = padTop + clamp(row - padTop, rows);
            if (source != row) {
                pixels.put(row * stride, pixels, source * stride, stride);
            }
        }
    }

    /** Puts the region's first row at the offset, and each next one a stride further. */
    abstract void readInside(Region region, ByteBuffer pixels, int offset, int stride);

    private static void fill(ByteBuffer pixels, int from, int to, byte grey) {
        for (int at = from; at < to; at++) {
            pixels.put(at, grey);
        }
    }

    private static int clamp(int index, int size) {
        return Math.max(0, Math.min(size - 1, index));
    }
}
