package burin.imaging.io;

import burin.domain.Orientation;
import burin.domain.Resolution;
import burin.imaging.io.PixelFormat.Alpha;
import burin.imaging.io.PixelFormat.Colour;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEG;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegment;
import com.twelvemonkeys.imageio.metadata.jpeg.JPEGSegmentUtil;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import java.awt.image.SampleModel;
import java.awt.image.WritableRaster;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads JPEG with the JDK's decoder, taking the warnings with which it fills damaged parts as errors. */
final class JpegDecoder implements Decoder {
    /** A flat block of 64 samples takes two bits, and subsampled colour saves more. */
    static final int MOST_EXPANSION = 2048;

    private static final List<String> HARMLESS_WARNINGS = List.of("profile", "JFIF", "Adobe");

    private final ImageFile file;
    private final Header header;
    private final PixelFormat format;

    JpegDecoder(ImageFile file) throws IOException {
        this.file = file;
        List<JPEGSegment> segments;
        try (var input = new FileImageInputStream(file.path().toFile())) {
            segments = JPEGSegmentUtil.readSegments(input, JPEGSegmentUtil.ALL_SEGMENTS);
        }
        int width = 0;
        int height = 0;
        int channels = 0;
        var orientation = Orientation.UPRIGHT;
        Resolution resolution = null;
        for (var segment : segments) {
            if (segment.marker() == JPEG.APP0 && "JFIF".equals(segment.identifier())) {
                var fields = ByteBuffer.wrap(segment.data().readAllBytes());
                double unitMm = fields.get(2) == 1 ? Header.MM_PER_INCH : fields.get(2) == 2 ? 10 : Double.NaN;
                resolution = Header.resolution(fields.getChar(3) / unitMm, fields.getChar(5) / unitMm);
            } else if (segment.marker() == JPEG.APP1 && "Exif".equals(segment.identifier())) {
                var exif = segment.data();
                exif.skipNBytes(1);
                var tags = TiffTags.ofExif(exif.readAllBytes());
                orientation = tags.orientation();
                resolution = resolution == null ? tags.resolution() : resolution;
            } else if (segment.marker() >= JPEG.SOF0
                    && segment.marker() <= JPEG.SOF15
                    && segment.marker() != JPEG.DHT) {
                var frame = ByteBuffer.wrap(segment.data().readAllBytes());
                if (segment.marker() > JPEG.SOF2 || frame.get(0) != 8) {
                    throw new UnsupportedImageException("lossless, arithmetic or 12-bit JPEG");
                }
                height = frame.getChar(1);
                width = frame.getChar(3);
                channels = frame.get(5);
                if (segment.marker() == JPEG.SOF2) {
                    requireRoom(width, height, channels);
                }
            }
        }
        Header.requireSize(width, height);
        if ((long) width * height > Integer.MAX_VALUE - 2) {
            throw new UnsupportedImageException("JPEG for more than 2 gigapixels");
        }
        header = new Header(width, height, orientation, resolution, 1);
        var colour = channels == 1 ? Colour.GREY : channels == 3 ? Colour.RGB : Colour.CMYK;
        format = new PixelFormat(colour, SampleType.BYTE, channels, Alpha.NONE, new byte[0]);
    }

    /** The samples of a strip in a TIFF, whose tags say what they mean. */
    static byte[] rawSamples(InputStream jpeg, int rowBytes) throws IOException {
        try (var input = new MemoryCacheImageInputStream(jpeg)) {
            var reader = strictReader(input);
            try {
                int width = reader.getWidth(0);
                requireRoom(width, reader.getHeight(0), Plane.ceilDiv(rowBytes, width));
                var raster = reader.readRaster(0, null);
                if (width * raster.getNumBands() != rowBytes) {
                    throw new IOException("a JPEG strip does not fit the image");
                }
                return ((DataBufferByte) raster.getDataBuffer()).getData();
            } finally {
                reader.dispose();
            }
        }
    }

    /** Progressive files and the strips of a TIFF are decoded whole. */
    private static void requireRoom(int width, int height, int channels) throws UnsupportedImageException {
        Header.requireMemory(
                (long) width * height * channels, "a single JPEG piece of " + width + " x " + height + " pixels");
    }

    private static ImageReader strictReader(ImageInputStream input) {
        var reader = ImageIO.getImageReadersByFormatName("jpeg").next();
        reader.setInput(input, false, true);
        reader.addIIOReadWarningListener((source, warning) -> {
            if (HARMLESS_WARNINGS.stream().noneMatch(warning::contains)) {
                throw new UncheckedIOException(new IOException(warning));
            }
        });
        return reader;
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
        try (var input = new FileImageInputStream(file.path().toFile())) {
            var reader = strictReader(input);
            try {
                var type = reader.getImageTypes(0).next();
                var settings = reader.getDefaultReadParam();
                settings.setDestination(new BufferedImage(
                        type.getColorModel(),
                        new Conveyor(type.getSampleModel(1, 1), header, () -> sink.run(format, 0, header.height())),
                        false,
                        null));
                reader.read(0, settings);
            } finally {
                reader.dispose();
            }
        }
    }

    /** A raster of the image's size that keeps nothing: the reader sets row after row, and it passes them on. */
    private static final class Conveyor extends WritableRaster {
        private final Supplier<Consumer<byte[]>> runs;
        private final byte[] row;
        private Consumer<byte[]> run;

        Conveyor(SampleModel onePixel, Header header, Supplier<Consumer<byte[]>> runs) {
            super(
                    onePixel,
                    onePixel.createDataBuffer(),
                    new Rectangle(header.width(), header.height()),
                    new Point(),
                    null);
            this.runs = runs;
            this.run = runs.get();
            this.row = new byte[header.width() * onePixel.getNumBands()];
        }

        @Override
        public void setRect(int x, int y, Raster line) {
            run.accept((byte[]) line.getDataElements(0, 0, width, 1, row));
            if (y == height - 1) {
                // A progressive file starts again from the top with finer detail.
                run = runs.get();
            }
        }
    }
}
