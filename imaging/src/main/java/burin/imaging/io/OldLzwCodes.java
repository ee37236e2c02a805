package burin.imaging.io;

import java.io.IOException;
import java.io.InputStream;

/** Repacks the LZW of TIFF 5 as that of TIFF 6. The old codes begin with their lowest bit, and widen one code later. */
final class OldLzwCodes extends BlockStream {
    private static final int CLEAR = 256;
    private static final int END = 257;
    private static final int WIDEST_CODE = 12;

    private final InputStream source;
    private int lastEntry = END;
    private int taken;
    private int takenBits;
    private int given;
    private int givenBits;

    OldLzwCodes(InputStream source) {
        this.source = source;
    }

    /** Goes by the clear code that begins every strip. */
    static boolean begin(byte[] strip) {
        return strip.length >= 2 && strip[0] == 0 && (strip[1] & 1) == 1;
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        int count = 0;
        while (count < length && (givenBits >= 8 || repackCode())) {
            givenBits -= 8;
            bytes[offset + count++] = (byte) (given >> givenBits);
        }
        return count == 0 && length > 0 ? -1 : count;
    }

    private boolean repackCode() throws IOException {
        int width = width(lastEntry);
        for (; takenBits < width; takenBits += 8) {
            int next = source.read();
            if (next < 0) {
                return padLastByte();
            }
            taken |= next << takenBits;
        }
        int code = taken & ((1 << width) - 1);
        taken >>>= width;
        takenBits -= width;
        given = given << width(lastEntry + 1) | code;
        givenBits += width(lastEntry + 1);
        lastEntry = code == CLEAR ? END : lastEntry + 1;
        return true;
    }

    private boolean padLastByte() {
        if (givenBits == 0) {
            return false;
        }
        given <<= 8 - givenBits;
        givenBits = 8;
        return true;
    }

    private static int width(int entry) {
        return Math.min(WIDEST_CODE, Integer.SIZE - Integer.numberOfLeadingZeros(entry));
    }
}
