package burin.imaging.io;

import burin.domain.InputException;
import burin.domain.Patch;
import burin.domain.Progress;
import burin.domain.Region;
import burin.domain.Resolution;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/**
 * An image file of any size as upright 8-bit grey, 0 black, with its reductions. The pixels lie in a scratch file until
 * the image is closed. Any number of threads may read at once.
 */
public final class TiledImage implements AutoCloseable {
    private final Path file;
    private final String sha256;
    private final @Nullable Resolution resolution;
    private final Pyramid pyramid;

    private TiledImage(Path file, String sha256, @Nullable Resolution resolution, Pyramid pyramid) {
        this.file = file;
        this.sha256 = sha256;
        this.resolution = resolution;
        this.pyramid = pyramid;
    }

    /**
     * Decodes the whole file once.
     *
     * @throws InputException if the file cannot be used or the scratch folder cannot hold it
     */
    public static TiledImage open(Path file, Path scratchFolder, Progress progress) {
        try (var input = new FileImageInputStream(file.toFile())) {
            var readers = ImageIO.getImageReaders(input);
            if (!readers.hasNext()) {
                throw new InputException(file + " is not a TIFF, PNG, JPEG or BMP image. Export it in one of these.");
            }
            var reader = readers.next();
            reader.setInput(input);
            var pyramid = new Pyramid(scratchFolder, reader.getWidth(0), reader.getHeight(0));
            try {
                decode(reader, pyramid.level(0), progress.part(0, 0.8));
                pyramid.reduce(progress.part(0.8, 1));
                return new TiledImage(file, hash(file), resolution(reader), pyramid);
            } catch (IOException | RuntimeException e) {
                pyramid.close();
                throw e;
            }
        } catch (IOException e) {
            throw new InputException(file + " cannot be read (" + e.getMessage() + "). Copy or export it again.", e);
        }
    }

    private static void decode(ImageReader reader, TilePlane plane, Progress progress) throws IOException {
        int width = plane.width();
        int step = Math.max(1, 1_000_000 / width) * TilePlane.BAND_ROWS;
        for (int top = 0; top < plane.height(); top += step) {
            int rows = Math.min(step, plane.height() - top);
            var param = reader.getDefaultReadParam();
            param.setSourceRegion(new Rectangle(0, top, width, rows));
            plane.write(top, rows, grey(reader.read(0, param)));
            progress.report(Progress.Stage.READING, (top + rows) / (double) plane.height());
        }
    }

    private static byte[] grey(BufferedImage band) {
        int width = band.getWidth();
        var grey = new byte[width * band.getHeight()];
        var samples = new int[width];
        var palette = band.getColorModel() instanceof IndexColorModel indexed ? indexed : null;
        int shift = Math.max(0, band.getSampleModel().getSampleSize(0) - 8);
        int green = band.getRaster().getNumBands() >= 3 ? 1 : 0;
        for (int y = 0; y < band.getHeight(); y++) {
            band.getRaster().getSamples(0, y, width, 1, green, samples);
            for (int x = 0; x < width; x++) {
                grey[y * width + x] = (byte) (palette == null ? samples[x] >> shift : palette.getGreen(samples[x]));
            }
        }
        return grey;
    }

    private static @Nullable Resolution resolution(ImageReader reader) throws IOException {
        var tree = (Element) reader.getImageMetadata(0).getAsTree("javax_imageio_1.0");
        if (tree.getElementsByTagName("HorizontalPixelSize").item(0) instanceof Element x
                && tree.getElementsByTagName("VerticalPixelSize").item(0) instanceof Element y) {
            return new Resolution(
                    1 / Double.parseDouble(x.getAttribute("value")), 1 / Double.parseDouble(y.getAttribute("value")));
        }
        return null;
    }

    private static String hash(Path file) throws IOException {
        try (var input = new DigestInputStream(Files.newInputStream(file), MessageDigest.getInstance("SHA-256"))) {
            input.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(input.getMessageDigest().digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    public Path file() {
        return file;
    }

    /** The file's SHA-256 in lower-case hexadecimal. */
    public String sha256() {
        return sha256;
    }

    public int width() {
        return width(0);
    }

    public int height() {
        return height(0);
    }

    /** What the file states, if anything. */
    public Optional<Resolution> resolution() {
        return Optional.ofNullable(resolution);
    }

    /** Level k is reduced 2^k times by box means; the last is at most 128 pixels a side. */
    public int levels() {
        return pyramid.levels();
    }

    public int width(int level) {
        return pyramid.level(level).width();
    }

    public int height(int level) {
        return pyramid.level(level).height();
    }

    /** Reads a region given in that level's pixels. Outside the image its edge pixels repeat. */
    public Patch read(int level, Region region) {
        var pixels = new byte[Math.toIntExact(region.areaPixels())];
        pyramid.level(level).read(region, pixels);
        return new Patch(region.width(), region.height(), pixels);
    }

    @Override
    public void close() {
        pyramid.close();
    }
}
