package burin.imaging.io;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;

/** Walks through a PNG's chunks and checks their sums. As a stream it gives the pixel data from the current chunk on. */
final class PngChunks extends BlockStream {
    static final long SIGNATURE = 0x89504e470d0a1a0aL;
    private static final int LONGEST_CONTENT = 1 << 20;

    private final DataInputStream input;
    private final CRC32 sum = new CRC32();
    private String type = "";
    private long left;

    /** Starts at the first chunk. */
    PngChunks(ImageFile file) throws IOException {
        input = new DataInputStream(file.stream(0, file.size()));
        if (input.readLong() != SIGNATURE) {
            throw new IOException("its PNG signature is wrong");
        }
        enter();
    }

    String type() {
        return type;
    }

    /** What a small chunk holds. */
    byte[] content() throws IOException {
        var bytes = new byte[(int) Math.min(left, LONGEST_CONTENT)];
        take(bytes, 0, bytes.length);
        return bytes;
    }

    void next() throws IOException {
        while (left > 0) {
            content();
        }
        if (input.readInt() != (int) sum.getValue()) {
            throw new IOException("a PNG checksum is wrong");
        }
        enter();
    }

    void requireEnd() throws IOException {
        while (!type.equals("IEND")) {
            next();
        }
        input.skipNBytes(Integer.BYTES);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        while (type.equals("IDAT") && left == 0) {
            next();
        }
        return type.equals("IDAT") ? take(bytes, offset, (int) Math.min(length, left)) : -1;
    }

    private void enter() throws IOException {
        left = Integer.toUnsignedLong(input.readInt());
        var name = new byte[4];
        input.readFully(name);
        type = new String(name, StandardCharsets.US_ASCII);
        sum.reset();
        sum.update(name);
    }

    private int take(byte[] bytes, int offset, int length) throws IOException {
        input.readFully(bytes, offset, length);
        sum.update(bytes, offset, length);
        left -= length;
        return length;
    }
}
