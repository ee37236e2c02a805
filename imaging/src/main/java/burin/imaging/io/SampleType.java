package burin.imaging.io;

import com.twelvemonkeys.imageio.metadata.tiff.Half;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The kind of number that a file holds for each channel of a pixel. */
record SampleType(Kind kind, int bits, ByteOrder order) {
    static final SampleType BYTE = unsigned(8);

    enum Kind {
        UNSIGNED,
        SIGNED,
        FLOAT
    }

    static SampleType unsigned(int bits) {
        return new SampleType(Kind.UNSIGNED, bits, ByteOrder.BIG_ENDIAN);
    }

    /** Whether a row can be made grey without first seeing all others. */
    boolean plain() {
        return kind == Kind.UNSIGNED && bits >= 1 && bits <= 16;
    }

    /** Whether {@link #read} knows this type. */
    boolean readable() {
        return bits == 16 || bits == 32 || bits == 64 || (kind != Kind.FLOAT && (bits == 8 || bits == 24));
    }

    /** The row must be in this type's byte order. */
    double read(ByteBuffer row, int index) {
        int at = index * (bits / 8);
        if (kind == Kind.FLOAT) {
            return bits == 16
                    ? new Half(row.getShort(at)).floatValue()
                    : bits == 32 ? row.getFloat(at) : row.getDouble(at);
        }
        long value = signed(row, at);
        return kind == Kind.UNSIGNED && value < 0 ? value + Math.scalb(1.0, bits) : value;
    }

    private long signed(ByteBuffer row, int at) {
        return switch (bits) {
            case 8 -> row.get(at);
            case 16 -> row.getShort(at);
            case 24 ->
                order == ByteOrder.BIG_ENDIAN
                        ? row.get(at) << 16 | row.getChar(at + 1)
                        : row.get(at + 2) << 16 | row.getChar(at);
            case 32 -> row.getInt(at);
            default -> row.getLong(at);
        };
    }
}
