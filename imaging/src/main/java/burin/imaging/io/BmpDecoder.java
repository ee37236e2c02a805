package burin.imaging.io;

import burin.imaging.io.PixelFormat.Alpha;
import burin.imaging.io.PixelFormat.Colour;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** Reads the uncompressed BMP files that cameras and paint programs write. */
final class BmpDecoder implements Decoder {
    /** The file's header and the shortest header of a Windows bitmap. */
    static final int HEADER_BYTES = 54;

    static final int BIT_FIELDS = 3;
    private static final int FILE_HEADER_BYTES = 14;
    private static final int LONGEST_HEADER_BYTES = FILE_HEADER_BYTES + 124;
    private static final int MASK_BYTES = 16;

    private final ImageFile file;
    private final Header header;
    private final PixelFormat format;
    private final long start;
    private final int stride;
    private final boolean bottomUp;

    private BmpDecoder(ImageFile file, ByteBuffer fields, Alpha alpha) throws IOException {
        this.file = file;
        start = Integer.toUnsignedLong(fields.getInt(10));
        header = header(fields);
        bottomUp = fields.getInt(22) > 0;
        int bits = fields.getShort(28);
        format = bits <= 8
                ? new PixelFormat(
                        Colour.PALETTE,
                        SampleType.unsigned(bits),
                        1,
                        alpha,
                        palette(FILE_HEADER_BYTES + (long) fields.getInt(14)))
                : new PixelFormat(Colour.BGR, SampleType.BYTE, bits / 8, alpha, new byte[0]);
        stride = (format.rowBytes(header.width()) + 3) & ~3;
        file.require(start, (long) stride * header.height());
    }

    static Decoder of(ImageFile file) throws IOException {
        long headerBytes = FILE_HEADER_BYTES
                + (long) file.bytes(FILE_HEADER_BYTES, 4)
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .getInt();
        if (headerBytes > LONGEST_HEADER_BYTES) {
            throw new IOException("its BMP header is wrong");
        } else if (headerBytes < HEADER_BYTES) {
            return new RareBmpDecoder(file);
        }
        var fields = file.bytes(0, HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        int bits = fields.getShort(28);
        int compression = fields.getInt(30);
        if (compression == 0 && List.of(1, 2, 4, 8, 24, 32).contains(bits)) {
            return new BmpDecoder(file, fields, Alpha.NONE);
        }
        if (compression == BIT_FIELDS && bits == 32) {
            var masks = file.bytes(HEADER_BYTES, MASK_BYTES).order(ByteOrder.LITTLE_ENDIAN);
            if (masks.getInt(0) == 0xff0000 && masks.getInt(4) == 0xff00 && masks.getInt(8) == 0xff) {
                boolean alpha = headerBytes >= HEADER_BYTES + MASK_BYTES && masks.getInt(12) != 0;
                return new BmpDecoder(file, fields, alpha ? Alpha.STRAIGHT : Alpha.NONE);
            }
        }
        return new RareBmpDecoder(file);
    }

    static Header header(ByteBuffer fields) throws IOException {
        return Header.plain(
                fields.getInt(18),
                Math.abs(fields.getInt(22)),
                Header.resolution(fields.getInt(38) / 1000.0, fields.getInt(42) / 1000.0));
    }

    private byte[] palette(long offset) throws IOException {
        var greys = new byte[(int) Math.min(256, (start - offset) / 4)];
        var colours = file.bytes(offset, 4 * greys.length).order(ByteOrder.LITTLE_ENDIAN);
        for (int index = 0; index < greys.length; index++) {
            int colour = colours.getInt();
            greys[index] = (byte) PixelFormat.luma(colour >> 16 & 0xff, colour >> 8 & 0xff, colour & 0xff);
        }
        return greys;
    }

    @Override
    public Header header() {
        return header;
    }

    @Override
    public PixelFormat format() {
        return format;
    }

    @Override
    public void decode(Rows sink) throws IOException {
        int height = header.height();
        Workers.forEach(Plane.ceilDiv(height, BandPlane.BAND_ROWS), band -> {
            int top = band * BandPlane.BAND_ROWS;
            int bottom = Math.min(height, top + BandPlane.BAND_ROWS);
            var run = sink.run(format, top, bottom);
            var row = new byte[stride];
            for (int y = top; y < bottom; y++) {
                BlockStream.readFully(
                        file.stream(start + (long) stride * (bottomUp ? height - 1 - y : y), stride), row);
                run.accept(row);
            }
        });
    }
}
