package burin.sample;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes a little-endian TIFF 6.0 or BigTIFF file strip by strip, with the directory at the end. */
final class TiffFile {
    static final int STRIP_ROWS = 32;
    private static final int HEADER_BYTES = 16;
    private static final long DENOMINATOR = 1000;

    private final FileChannel channel;
    private final TiffFormat format;
    private final List<Long> offsets = new ArrayList<>();
    private final List<Long> lengths = new ArrayList<>();

    private enum Type {
        SHORT(3, 2),
        LONG(4, 4),
        /** Two values of four bytes make one fraction. */
        RATIONAL(5, 4),
        LONG8(16, 8);

        private final int code;
        private final int bytes;

        Type(int code, int bytes) {
            this.code = code;
            this.bytes = bytes;
        }
    }

    private record Field(Type type, List<Long> values) {
        Field(Type type, long value) {
            this(type, List.of(value));
        }
    }

    TiffFile(FileChannel channel, TiffFormat format) throws IOException {
        this.channel = channel;
        this.format = format;
        write(ByteBuffer.allocate(HEADER_BYTES));
    }

    void addStrip(ByteBuffer strip) throws IOException {
        offsets.add(channel.position());
        lengths.add((long) strip.remaining());
        write(strip);
    }

    /** Completes the file, as BigTIFF if an offset would otherwise exceed the limit. */
    void finish(long classicLimit) throws IOException {
        write(ByteBuffer.allocate((int) (channel.position() & 1)));
        long start = channel.position();
        int capacity = 512 + 16 * offsets.size();
        boolean big = start + capacity > classicLimit;
        int pointer = big ? 8 : 4;
        Map<Integer, Field> fields = fields(big);
        ByteBuffer directory = buffer(capacity);
        put(directory, fields.size(), big ? 8 : 2);
        int overflow = directory.position() + fields.size() * (4 + 2 * pointer) + pointer;
        for (Map.Entry<Integer, Field> entry : fields.entrySet()) {
            Type type = entry.getValue().type();
            List<Long> values = entry.getValue().values();
            put(directory, entry.getKey(), 2);
            put(directory, type.code, 2);
            put(directory, type == Type.RATIONAL ? 1 : values.size(), pointer);
            int next = directory.position() + pointer;
            if (values.size() * type.bytes > pointer) {
                put(directory, start + overflow, pointer);
                directory.position(overflow);
                overflow += values.size() * type.bytes;
            }
            values.forEach(value -> put(directory, value, type.bytes));
            directory.position(next);
        }
        write(directory.position(0).limit(overflow));
        ByteBuffer header = buffer(HEADER_BYTES).put((byte) 'I').put((byte) 'I');
        if (big) {
            header.putShort((short) 43).putInt(pointer);
        } else {
            header.putShort((short) 42);
        }
        put(header, start, pointer);
        channel.position(0);
        write(header.flip());
    }

    private Map<Integer, Field> fields(boolean big) {
        int channels = format.tint().size();
        var fields = new TreeMap<Integer, Field>();
        fields.put(256, new Field(Type.LONG, format.width()));
        fields.put(257, new Field(Type.LONG, format.height()));
        fields.put(258, new Field(Type.SHORT, Collections.nCopies(channels, (long) format.storedBits())));
        fields.put(259, new Field(Type.SHORT, format.deflate() ? 8 : 1)); // Compression
        fields.put(262, new Field(Type.SHORT, channels == 3 ? 2 : 1)); // RGB, or grey with black at zero
        fields.put(273, new Field(big ? Type.LONG8 : Type.LONG, offsets));
        fields.put(277, new Field(Type.SHORT, channels));
        fields.put(278, new Field(Type.LONG, STRIP_ROWS));
        fields.put(279, new Field(Type.LONG, lengths));
        if (format.tags() != ResolutionTags.ABSENT) {
            boolean inches = format.tags() == ResolutionTags.PER_INCH;
            double unit = (inches ? 25.4 : 10) * DENOMINATOR;
            fields.put(
                    282,
                    new Field(
                            Type.RATIONAL,
                            List.of(Math.round(format.resolution().xPerMm() * unit), DENOMINATOR)));
            fields.put(
                    283,
                    new Field(
                            Type.RATIONAL,
                            List.of(Math.round(format.resolution().yPerMm() * unit), DENOMINATOR)));
            fields.put(296, new Field(Type.SHORT, inches ? 2 : 3));
        }
        return fields;
    }

    private static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static void put(ByteBuffer buffer, long value, int bytes) {
        for (int i = 0; i < bytes; i++) {
            buffer.put((byte) (value >>> (8 * i)));
        }
    }

    private void write(ByteBuffer bytes) throws IOException {
        while (bytes.hasRemaining()) {
            channel.write(bytes);
        }
    }
}
