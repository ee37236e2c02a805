package burin.imaging.io;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** A stream that is made to be read in blocks. */
abstract class BlockStream extends InputStream {
    @Override
    public abstract int read(byte[] bytes, int offset, int length) throws IOException;

    @Override
    public final int read() throws IOException {
        var one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    static void readFully(InputStream stream, byte[] bytes) throws IOException {
        if (stream.readNBytes(bytes, 0, bytes.length) < bytes.length) {
            throw new EOFException();
        }
    }
}
