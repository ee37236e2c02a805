package burin.imaging.io;

import burin.domain.Orientation;
import burin.imaging.io.PixelFormat.Alpha;
import burin.imaging.io.PixelFormat.Colour;
import java.io.IOException;
import java.nio.ByteOrder;
import java.util.List;

/** Reads the uncompressed BMP files that cameras and paint programs write. */
final class BmpDecoder implements Decoder {
    private static final int FILE_HEADER_BYTES = 14;
    private static final int PLAIN_HEADER_BYTES = 40;
    private static final int BIT_FIELDS = 3;

    private final ImageFile file;
    private final Header header;
    private final PixelFormat format;
    private final long start;
    private final int stride;
    private final boolean bottomUp;

    BmpDecoder(ImageFile file) throws IOException {
        this.file = file;
        var fields = file.bytes(0, FILE_HEADER_BYTES + PLAIN_HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        start = Integer.toUnsignedLong(fields.getInt(10));
        int headerBytes = fields.getInt(14);
        int width = fields.getInt(18);
        int height = Math.abs(fields.getInt(22));
        bottomUp = fields.getInt(22) > 0;
        int bits = fields.getShort(28);
        int compression = fields.getInt(30);
        var alpha = Alpha.NONE;
        boolean plain = compression == 0;
        if (compression == BIT_FIELDS && bits == 32) {
            var masks = file.bytes(fields.limit(), 16).order(ByteOrder.LITTLE_ENDIAN);
            plain = masks.getInt(0) == 0xff0000 && masks.getInt(4) == 0xff00 && masks.getInt(8) == 0xff;
            alpha = headerBytes >= PLAIN_HEADER_BYTES + 16 && masks.getInt(12) != 0 ? Alpha.STRAIGHT : Alpha.NONE;
        }
        if (headerBytes < PLAIN_HEADER_BYTES
                || !plain
                || !List.of(1, 4, 8, 24, 32).contains(bits)) {
            throw new UnsupportedImageException("a compressed, 16-bit or obsolete kind of BMP");
        }
        Header.requireSize(width, height);
        header = new Header(
                width,
                height,
                Orientation.UPRIGHT,
                Header.resolution(fields.getInt(38) / 1000.0, fields.getInt(42) / 1000.0),
                1);
        format = bits <= 8
                ? new PixelFormat(
                        Colour.PALETTE, bits, 1, alpha, fields.order(), palette(FILE_HEADER_BYTES + (long) headerBytes))
                : new PixelFormat(Colour.BGR, 8, bits / 8, alpha, fields.order(), new byte[0]);
        stride = (format.rowBytes(width) + 3) & ~3;
        file.require(start, (long) stride * height);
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
    public void decode(RowSink sink) throws IOException {
        int height = header.height();
        Workers.forEach(TilePlane.ceilDiv(height, TilePlane.BAND_ROWS), band -> {
            int top = band * TilePlane.BAND_ROWS;
            int bottom = Math.min(height, top + TilePlane.BAND_ROWS);
            var run = sink.run(format, top, bottom);
            var row = new byte[stride];
            for (int y = top; y < bottom; y++) {
                BlockStream.readFully(
                        file.stream(start + (long) stride * (bottomUp ? height - 1 - y : y), stride), row);
                run.add(row);
            }
        });
    }
}
