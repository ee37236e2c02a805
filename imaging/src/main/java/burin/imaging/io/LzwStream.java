package burin.imaging.io;

import burin.imaging.numeric.Words;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * TIFF's LZW (TIFF 6.0, section 13). It decodes from one clear code to the next into one array. Table entry k is then
 * simply the k-th string written and the byte after it, so the table holds only where each string starts.
 */
final class LzwStream extends BlockStream {
    private static final int CLEAR = 256;
    private static final int END = 257;
    private static final int FIRST_ENTRY = 258;
    private static final int WIDEST_CODE = 12;
    /** More than the table holds, since some writers clear it late. */
    private static final int MOST_STRINGS = 5120;

    private final BitReader codes;
    private final int[] starts = new int[MOST_STRINGS + 1];
    private byte[] output = new byte[1 << 14];
    private int served;
    private int written;
    private boolean ended;

    LzwStream(InputStream packed) throws IOException {
        codes = new BitReader(packed);
        if (codes.take(9) != CLEAR) {
            throw new IOException("an LZW strip starts wrongly");
        }
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        while (served == written) {
            if (ended) {
                return -1;
            }
            decodeUntilClear();
        }
        int count = Math.min(length, written - served);
        System.arraycopy(output, served, bytes, offset, count);
        served += count;
        return count;
    }

    private void decodeUntilClear() throws IOException {
        int at = 0;
        for (int string = 0; ; string++) {
            int width = Math.min(WIDEST_CODE, Integer.SIZE - Integer.numberOfLeadingZeros(FIRST_ENTRY + string));
            int code = codes.has(width) ? codes.take(width) : END;
            // Some writers, the JDK's among them, fail to widen the end code when the table has just grown.
            boolean narrowEnd = code >> 1 == END && Integer.bitCount(FIRST_ENTRY + string) == 1 && !codes.has(width);
            if (code == CLEAR || code == END || narrowEnd) {
                ended = code != CLEAR;
                served = 0;
                written = at;
                return;
            }
            if (code - FIRST_ENTRY >= string || string == MOST_STRINGS) {
                throw new IOException("an LZW strip holds an impossible code");
            }
            if (at + MOST_STRINGS + Long.BYTES > output.length) {
                output = Arrays.copyOf(output, 2 * output.length);
            }
            starts[string] = at;
            if (code < CLEAR) {
                output[at++] = (byte) code;
            } else {
                at = repeat(starts[code - FIRST_ENTRY], starts[code - FIRST_ENTRY + 1], at);
            }
        }
    }

    /** The byte after the string is copied last, because it may be the copy's own first. */
    private int repeat(int from, int to, int at) {
        int length = to - from;
        if (length <= Long.BYTES) {
            Words.put(output, at, Words.get(output, from));
        } else {
            System.arraycopy(output, from, output, at, length);
        }
        output[at + length] = output[to];
        return at + length + 1;
    }
}
