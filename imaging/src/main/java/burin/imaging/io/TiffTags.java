package burin.imaging.io;

import burin.domain.Orientation;
import burin.domain.Resolution;
import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The tags of one TIFF page, or of an Exif block, which has the same form. A value is read only when it is asked for,
 * where the libraries read all: one tag of a layered Photoshop file can be larger than the memory.
 */
final class TiffTags {
    private static final int MOST_TAGS = 4096;
    /** Enough for the tiles of the largest image, if they are at least 80 pixels a side. */
    private static final int MOST_VALUES = 1 << 23;

    private final Source source;
    private final ByteOrder order;
    /** The bytes of an offset: 4, or 8 in a BigTIFF. */
    private final int word;

    private final Map<Integer, ByteBuffer> entries = new HashMap<>();
    private final long next;

    /** Throws {@link EOFException} for a stretch that it does not hold. */
    @FunctionalInterface
    interface Source {
        ByteBuffer bytes(long offset, int length) throws IOException;
    }

    private TiffTags(Source source, ByteOrder order, int word, long offset) throws IOException {
        this.source = source;
        this.order = order;
        this.word = word;
        if (offset == 0) {
            throw new EOFException(); // Most writers fill this in last.
        }
        int countBytes = word == Long.BYTES ? word : 2;
        long count = unsigned(read(offset, countBytes), 0, countBytes);
        if (count == 0) {
            throw new EOFException(); // A copy may get its full size before its content.
        } else if (count < 0 || count > MOST_TAGS) {
            throw new IOException("it claims " + Long.toUnsignedString(count) + " tags");
        }
        int entryBytes = 4 + 2 * word;
        var table = read(offset + countBytes, (int) count * entryBytes + word);
        for (int at = 0; at < count * entryBytes; at += entryBytes) {
            entries.putIfAbsent(
                    (int) table.getChar(at), table.slice(at, entryBytes).order(order));
        }
        next = unsigned(table, table.limit() - word, word);
    }

    static TiffTags first(Source source) throws IOException {
        var start = source.bytes(0, 8);
        var order = start.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
        int word = switch (start.order(order).getChar(2)) {
            case TIFF.TIFF_MAGIC -> Integer.BYTES;
            case TIFF.BIGTIFF_MAGIC -> Long.BYTES;
            default -> throw new IOException("its TIFF signature is wrong");
        };
        return new TiffTags(
                source, order, word, unsigned(source.bytes(word, word).order(order), 0, word));
    }

    static TiffTags ofExif(byte[] exif) throws IOException {
        return first((offset, length) -> {
            if (offset < 0 || length > exif.length - offset) {
                throw new IOException("its Exif block is incomplete");
            }
            return ByteBuffer.wrap(exif, (int) offset, length).slice();
        });
    }

    /** Where the next page's tags lie; 0 after the last. */
    long nextOffset() {
        return next;
    }

    TiffTags next() throws IOException {
        return new TiffTags(source, order, word, next);
    }

    /** Whether the file ends inside some tag's value. One that lies far outside is only a writer's slip. */
    boolean cutAt(long fileBytes) {
        return entries.entrySet().stream().anyMatch(entry -> {
            long length = unsigned(entry.getValue(), 4, word) * size(entry.getKey());
            long offset = unsigned(entry.getValue(), 4 + word, word);
            return length > word && offset <= fileBytes && offset + length > fileBytes;
        });
    }

    ByteOrder order() {
        return order;
    }

    boolean has(int tag) {
        return entries.containsKey(tag);
    }

    /** Empty if the tag is absent. A fraction gives two numbers. */
    long[] numbers(int tag) throws IOException {
        var value = value(tag);
        int size = switch (type(tag)) {
            case 0, TIFF.TYPE_BYTE -> 1;
            case TIFF.TYPE_SHORT, TIFF.TYPE_SSHORT -> 2;
            case TIFF.TYPE_LONG, TIFF.TYPE_SLONG, TIFF.TYPE_RATIONAL, TIFF.TYPE_SRATIONAL -> 4;
            case TIFF.TYPE_LONG8, TIFF.TYPE_SLONG8 -> 8;
            default -> throw new IOException("tag " + tag + " holds no whole numbers");
        };
        var numbers = new long[value.limit() / size];
        for (int index = 0; index < numbers.length; index++) {
            numbers[index] = unsigned(value, index * size, size);
        }
        return numbers;
    }

    /** The tag's first number, capped at the largest int. */
    int number(int tag, int absent) throws IOException {
        var numbers = numbers(tag);
        return numbers.length == 0 ? absent : (int) Math.min(Integer.MAX_VALUE, numbers[0]);
    }

    /** Not a number if the tag has no such value. */
    double real(int tag, int index) throws IOException {
        var value = value(tag);
        int type = type(tag);
        if (!value.hasRemaining() || type == TIFF.TYPE_ASCII || value.limit() <= index * size(tag)) {
            return Double.NaN;
        }
        return switch (type) {
            case TIFF.TYPE_FLOAT -> value.getFloat(4 * index);
            case TIFF.TYPE_DOUBLE -> value.getDouble(8 * index);
            case TIFF.TYPE_RATIONAL, TIFF.TYPE_SRATIONAL ->
                (double) numbers(tag)[2 * index] / numbers(tag)[2 * index + 1];
            default -> numbers(tag)[index];
        };
    }

    byte[] bytes(int tag) throws IOException {
        var value = value(tag);
        var bytes = new byte[value.limit()];
        value.get(bytes);
        return bytes;
    }

    Orientation orientation() throws IOException {
        int code = number(TIFF.TAG_ORIENTATION, 1);
        return Orientation.of(
                code >= 5 && code <= 8,
                List.of(2, 3, 6, 7).contains(code),
                List.of(3, 4, 7, 8).contains(code));
    }

    @Nullable
    Resolution resolution() throws IOException {
        double unitMm = switch (number(TIFF.TAG_RESOLUTION_UNIT, 2)) {
            case 2 -> Header.MM_PER_INCH;
            case 3 -> 10;
            default -> Double.NaN;
        };
        return Header.resolution(real(TIFF.TAG_X_RESOLUTION, 0) / unitMm, real(TIFF.TAG_Y_RESOLUTION, 0) / unitMm);
    }

    /** 0 if the tag is absent. */
    private int type(int tag) {
        var entry = entries.get(tag);
        return entry == null ? 0 : entry.getChar(2);
    }

    /** The bytes of one value; less than 1 for an unknown type. */
    private int size(int tag) {
        return type(tag) < TIFF.TYPE_LENGTHS.length ? TIFF.TYPE_LENGTHS[type(tag)] : 0;
    }

    private ByteBuffer value(int tag) throws IOException {
        var entry = entries.get(tag);
        if (entry == null) {
            return ByteBuffer.allocate(0);
        }
        int size = size(tag);
        long count = unsigned(entry, 4, word);
        if (size < 1 || count < 0 || count > MOST_VALUES) {
            throw new IOException(
                    "tag " + tag + " claims " + Long.toUnsignedString(count) + " values of type " + type(tag));
        }
        int length = (int) count * size;
        return length <= word
                ? entry.slice(4 + word, length).order(order)
                : read(unsigned(entry, 4 + word, word), length);
    }

    private ByteBuffer read(long offset, int length) throws IOException {
        return source.bytes(offset, length).order(order);
    }

    private static long unsigned(ByteBuffer bytes, int at, int size) {
        return switch (size) {
            case 1 -> bytes.get(at) & 0xff;
            case 2 -> bytes.getChar(at);
            case 4 -> Integer.toUnsignedLong(bytes.getInt(at));
            default -> bytes.getLong(at);
        };
    }
}
