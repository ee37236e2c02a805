package burin.imaging.io;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** Inflates in blocks large enough for zlib's fast path, and frees the native state on closing. */
final class ZlibStream extends InflaterInputStream {
    static final int MOST_EXPANSION = 1032;
    private static final int BLOCK_BYTES = 1 << 15;

    private ZlibStream(InputStream packed) {
        super(packed, new Inflater(), BLOCK_BYTES);
    }

    static InputStream of(InputStream packed) {
        return new BufferedInputStream(new ZlibStream(packed), BLOCK_BYTES);
    }

    /** Reads a stream to its end, where its checksum is tested; at most {@code spareBytes} may be left in it. */
    static void requireEnd(InputStream stream, long spareBytes) throws IOException {
        var block = new byte[(int) Math.min(BLOCK_BYTES, spareBytes + 1)];
        for (long left = spareBytes; left >= 0; ) {
            int count = stream.read(block);
            if (count < 0) {
                return;
            }
            left -= count;
        }
        throw new IOException("it holds more pixels than it claims");
    }

    @Override
    public void close() {
        inf.end();
    }
}
