package burin.imaging.io;

import burin.imaging.io.PixelFormat.Alpha;
import burin.imaging.io.PixelFormat.Colour;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.stream.FileImageInputStream;

/** Leaves run-length coded, 16-bit and OS/2 files to the JDK, which holds the whole picture in memory. */
final class RareBmpDecoder implements Decoder {
    private static final int OS2_HEADER_BYTES = 12;
    private static final int END_OF_RUNS = 1;

    private final ImageFile file;
    private final Header header;
    private final PixelFormat format = new PixelFormat(Colour.BGR, SampleType.BYTE, 4, Alpha.STRAIGHT, new byte[0]);

    RareBmpDecoder(ImageFile file) throws IOException {
        this.file = file;
        var fields = file.bytes(0, (int) Math.min(file.size(), BmpDecoder.HEADER_BYTES))
                .order(ByteOrder.LITTLE_ENDIAN);
        boolean os2 = fields.getInt(14) == OS2_HEADER_BYTES;
        header = os2 ? Header.plain(fields.getChar(18), fields.getChar(20), null) : BmpDecoder.header(fields);
        Header.requireMemory(
                Math.max(file.size(), (long) header.width() * header.height() * Integer.BYTES), "a rare kind of BMP");
        int compression = os2 ? 0 : fields.getInt(30);
        if (compression == 1 || compression == 2) {
            requireEndOfRuns(fields);
        } else if (compression != 0 && compression != BmpDecoder.BIT_FIELDS) {
            throw new UnsupportedImageException("BMP compression " + compression);
        }
    }

    /** The JDK leaves the rest blank when the runs end early. */
    private void requireEndOfRuns(ByteBuffer fields) throws IOException {
        long length = Integer.toUnsignedLong(fields.getInt(34));
        long end = length == 0 ? file.size() : Integer.toUnsignedLong(fields.getInt(10)) + length;
        // Some writers pad the runs to a multiple of four bytes.
        int last = file.bytes(end - 4, 4).getInt();
        if ((char) last != END_OF_RUNS && last != END_OF_RUNS << 16) {
            throw new EOFException();
        }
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
        var reader = ImageIO.getImageReadersByFormatName("bmp").next();
        try (var input = new FileImageInputStream(file.path().toFile())) {
            reader.setInput(input, true, true);
            var picture = reader.read(0);
            // The JDK takes a ramp of greys for linear light, and would brighten it.
            boolean grey = picture.getColorModel().getNumComponents() == 1;
            int white = (1 << picture.getColorModel().getComponentSize(0)) - 1;
            var run = sink.run(format, 0, header.height());
            var colours = new int[header.width()];
            var row = ByteBuffer.allocate(format.rowBytes(header.width())).order(ByteOrder.LITTLE_ENDIAN);
            for (int y = 0; y < header.height(); y++) {
                if (grey) {
                    picture.getRaster().getSamples(0, y, colours.length, 1, 0, colours);
                    Arrays.setAll(colours, x -> 0xff000000 | colours[x] * 255 / white * 0x010101);
                } else {
                    picture.getRGB(0, y, colours.length, 1, colours, 0, colours.length);
                }
                row.asIntBuffer().put(colours);
                run.accept(row.array());
            }
        } finally {
            reader.dispose();
        }
    }
}
