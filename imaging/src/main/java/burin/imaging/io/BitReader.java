package burin.imaging.io;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** Reads codes from the highest bit of each byte down. */
final class BitReader {
    private final InputStream source;
    private final byte[] block = new byte[4096];
    private int next;
    private int end;
    private long held;
    private int count;

    BitReader(InputStream source) {
        this.source = source;
    }

    boolean has(int bits) throws IOException {
        if (count < bits) {
            refill();
        }
        return count >= bits;
    }

    /** Zeros stand in for bits past the end. */
    int peek(int bits) throws IOException {
        if (count < bits) {
            refill();
        }
        return (int) (held >>> (Long.SIZE - bits));
    }

    int take(int bits) throws IOException {
        int code = peek(bits);
        if (count < bits) {
            throw new EOFException();
        }
        held <<= bits;
        count -= bits;
        return code;
    }

    void skipToByte() {
        held <<= count % 8;
        count -= count % 8;
    }

    private void refill() throws IOException {
        for (; count <= Long.SIZE - 8; count += 8) {
            if (next == end) {
                next = 0;
                end = source.readNBytes(block, 0, block.length);
                if (end == 0) {
                    return;
                }
            }
            held |= (block[next++] & 0xffL) << (Long.SIZE - 8 - count);
        }
    }
}
