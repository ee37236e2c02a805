package burin.imaging.io;

import burin.domain.Region;
import java.nio.ByteBuffer;

/** A small picture in one array. */
final class MemoryPlane extends BandPlane {
    private final byte[] greys;

    MemoryPlane(int width, int height) {
        super(width, height);
        greys = new byte[width * height];
    }

    @Override
    void write(int top, int rows, byte[] pixels) {
        System.arraycopy(pixels, 0, greys, top * width(), rows * width());
    }

    @Override
    void readInside(Region region, ByteBuffer pixels, int offset, int stride) {
        for (int y = 0; y < region.height(); y++) {
            pixels.put(offset + y * stride, greys, (region.y() + y) * width() + region.x(), region.width());
        }
    }
}
