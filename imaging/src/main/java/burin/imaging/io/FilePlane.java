package burin.imaging.io;

import static java.nio.file.StandardOpenOption.READ;

import burin.domain.Region;
import java.io.IOException;
import java.nio.ByteBuffer;

/** The rows of an uncompressed 8-bit file, read where they lie. */
final class FilePlane extends Plane implements AutoCloseable {

    private final FileStamp stamp;
    private final long start;
    private final SharedChannel channel;

    FilePlane(ImageFile file, long start, Header header) throws IOException {
        super(header.width(), header.height());

        this.stamp = file.stamp();
        this.start = start;
        channel = new SharedChannel(file.path(), READ);
    }

    long position(int x, int y) {
        return start + (long) y * width() + x;
    }

    @Override
    void readInside(Region region, ByteBuffer pixels, int offset, int stride) {
        var row = pixels.duplicate();
        try {
            for (int y = 0; y < region.height(); y++) {
                row.limit(offset + y * stride + region.width()).position(offset + y * stride);
                channel.read(row, position(region.x(), region.y() + y));
            }
        } catch (IOException e) {
            stamp.requireUnchanged();
            throw stamp.unreadable(e);
        }
        // Asked afterwards, so that no pixel ever comes from another file than the one that was hashed.
        stamp.requireUnchanged();
    }

    @Override
    public void close() {
        channel.close();
    }
}
