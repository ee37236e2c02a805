package burin.imaging.io;

import burin.domain.Region;
import java.nio.ByteBuffer;

/**
 * One grey picture in a scratch file. It lies band after band, and each band tile after tile, so that any rectangle
 * costs one short read for each band it touches.
 */
final class TilePlane extends BandPlane {

    private static final int TILE_WIDTH = 256;
    private static final int TILE_BYTES = TILE_WIDTH * BAND_ROWS;
    private static final int TILES_AT_ONCE = 12;
    private static final ThreadLocal<ByteBuffer> TRANSFER =
            ThreadLocal.withInitial(() -> ByteBuffer.allocateDirect(TILES_AT_ONCE * TILE_BYTES));

    private final ScratchFile file;

    TilePlane(ScratchFile file, int width, int height) {
        super(width, height);
        this.file = file;
    }

    static long bytes(int width, int height) {
        return (long) ceilDiv(width, TILE_WIDTH) * ceilDiv(height, BAND_ROWS) * TILE_BYTES;
    }

    @Override
    void write(int top, int rows, byte[] pixels) {
        for (int y = top; y < top + rows; ) {
            int count = Math.min(top + rows - y, BAND_ROWS - y % BAND_ROWS);
            // Only whole bands lie side by side; a part of one is written tile by tile.
            boolean whole = y % BAND_ROWS == 0 && (count == BAND_ROWS || y + count == height());
            int step = whole ? TILES_AT_ONCE * TILE_WIDTH : TILE_WIDTH;
            for (int left = 0; left < width(); left += step) {
                var buffer = TRANSFER.get().clear();
                int end = 0;
                for (int x = left; x < Math.min(width(), left + step); x += TILE_WIDTH) {
                    for (int row = 0; row < count; row++) {
                        int at = (x - left) * BAND_ROWS + row * TILE_WIDTH;
                        buffer.put(at, pixels, (y - top + row) * width() + x, Math.min(TILE_WIDTH, width() - x));
                        end = at + TILE_WIDTH;
                    }
                }
                file.write(buffer.limit(end), position(left, y));
            }
            y += count;
        }
    }

    @Override
    void readInside(Region region, ByteBuffer pixels, int offset, int stride) {
        var buffer = TRANSFER.get();
        for (int y = region.y(); y < region.bottom(); ) {
            int rows = Math.min(region.bottom() - y, BAND_ROWS - y % BAND_ROWS);
            for (int x = region.x(); x < region.right(); ) {
                int right = Math.min(region.right(), (x / TILE_WIDTH + TILES_AT_ONCE) * TILE_WIDTH);
                long first = position(x, y);
                file.read(buffer.clear().limit((int) (position(right - 1, y + rows - 1) - first) + 1), first);
                while (x < right) {
                    int columns = Math.min(right - x, TILE_WIDTH - x % TILE_WIDTH);
                    int from = (int) (position(x, y) - first);
                    int to = offset + (y - region.y()) * stride + x - region.x();
                    for (int row = 0; row < rows; row++) {
                        pixels.put(to + row * stride, buffer, from + row * TILE_WIDTH, columns);
                    }
                    x += columns;
                }
            }
            y += rows;
        }
    }

    private long position(int x, int y) {
        long tile = (long) (y / BAND_ROWS) * ceilDiv(width(), TILE_WIDTH) + x / TILE_WIDTH;
        int within = (y % BAND_ROWS) * TILE_WIDTH + x % TILE_WIDTH;
        return tile * TILE_BYTES + within;
    }
}
