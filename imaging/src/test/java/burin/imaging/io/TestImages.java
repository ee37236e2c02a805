package burin.imaging.io;

import burin.domain.Patch;
import burin.domain.Progress;
import burin.domain.Region;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Known pictures, and files of them from writers that are not Burin's. */
final class TestImages {
    private TestImages() {}

    /** Blocks of all greys, with noise at the bottom and a dark stretch in the middle. */
    static Patch picture() {
        var random = new Random(1);
        var pixels = new byte[301 * 290];
        for (int index = 0; index < pixels.length; index++) {
            int x = index % 301;
            int y = index / 301;
            int grey = y >= 256 ? random.nextInt(256) : (x + y / 4) / 16 * 37 + y / 16 * 11;
            pixels[index] = (byte) (y >= 100 && y < 150 ? grey % 256 / 20 : grey);
        }
        return new Patch(301, 290, pixels);
    }

    static Patch bilevel(Patch picture) {
        var pixels = picture.pixels().clone();
        for (int index = 0; index < pixels.length; index++) {
            pixels[index] >>= 7;
        }
        return new Patch(picture.width(), picture.height(), pixels);
    }

    /** Puts the grey into every band, at that band's depth. */
    static BufferedImage image(Patch picture, int type) {
        var image = new BufferedImage(picture.width(), picture.height(), type);
        var raster = image.getRaster();
        for (int band = 0; band < raster.getNumBands(); band++) {
            int white = (1 << raster.getSampleModel().getSampleSize(band)) - 1;
            for (int y = 0; y < picture.height(); y++) {
                for (int x = 0; x < picture.width(); x++) {
                    raster.setSample(x, y, band, picture.at(x, y) * white / 255);
                }
            }
        }
        return image;
    }

    /** Written by the JDK's own plug-in for the format. */
    static byte[] encode(BufferedImage image, String format, Consumer<ImageWriteParam> choices) throws IOException {
        var writers = new ArrayList<ImageWriter>();
        ImageIO.getImageWritersByFormatName(format).forEachRemaining(writers::add);
        var writer = writers.stream()
                .filter(candidate -> candidate.getClass().getModule().isNamed())
                .findFirst()
                .orElseThrow();
        var settings = writer.getDefaultWriteParam();
        choices.accept(settings);
        var bytes = new ByteArrayOutputStream();
        try (var output = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(output);
            writer.write(null, new IIOImage(image, null, null), settings);
        }
        return bytes.toByteArray();
    }

    /** The flavour is a format, or {@code tiff} and a compression, perhaps followed by a variant. */
    static byte[] encode(BufferedImage image, String flavour) throws IOException {
        var words = List.of(flavour.split("/"));
        return encode(image, words.get(0), settings -> {
            if (words.get(0).equals("tiff") && words.size() > 1) {
                settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
                settings.setCompressionType(words.get(1));
            }
            if (words.contains("tiles")) {
                settings.setTilingMode(ImageWriteParam.MODE_EXPLICIT);
                settings.setTiling(80, 48, 0, 0);
            }
            if (words.contains("progressive")) {
                settings.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
            }
        });
    }

    /** A big-endian TIFF of one strip, 8-bit grey unless the tags say otherwise. */
    static byte[] tiff(int width, int height, byte[] strip, Map<Integer, int[]> tags) {
        var all = new TreeMap<>(
                Map.of(256, of(width), 257, of(height), 258, of(8), 262, of(1), 273, of(8), 279, of(strip.length)));
        all.putAll(tags);
        var file = ByteBuffer.allocate(strip.length + 8192)
                .putInt(0x4d4d002a)
                .putInt(8 + strip.length)
                .put(strip);
        int values = file.putShort((short) all.size()).position() + 12 * all.size() + 4;
        for (var tag : all.entrySet()) {
            var numbers = tag.getValue();
            boolean fraction = tag.getKey() == 282 || tag.getKey() == 283;
            file.putShort(tag.getKey().shortValue())
                    .putShort((short) (fraction ? 5 : 4))
                    .putInt(fraction ? 1 : numbers.length);
            file.putInt(numbers.length == 1 ? numbers[0] : values);
            for (int index = 0; numbers.length > 1 && index < numbers.length; index++, values += 4) {
                file.putInt(values, numbers[index]);
            }
        }
        return Arrays.copyOf(file.array(), values);
    }

    /** A TIFF with a preview and then pages, each of one pixel whose grey is its place in the file. */
    static byte[] previewAndPages(int pages) {
        var file = ByteBuffer.allocate(8 + (pages + 1) * 79).putInt(0x4d4d002a);
        for (int page = 0; page <= pages; page++) {
            int pixel = file.position() + 4;
            file.putInt(pixel + 1).put((byte) page).putShort((short) 6);
            new TreeMap<>(Map.of(254, page == 0 ? 1 : 0, 256, 1, 257, 1, 258, 8, 262, 1, 273, pixel))
                    .forEach((tag, value) -> file.putShort(tag.shortValue())
                            .putShort((short) 4)
                            .putInt(1)
                            .putInt(value));
        }
        return file.array();
    }

    static int[] of(int... numbers) {
        return numbers;
    }

    static byte[] bytes(int... values) {
        var bytes = new byte[values.length];
        for (int index = 0; index < values.length; index++) {
            bytes[index] = (byte) values[index];
        }
        return bytes;
    }

    static TiledImage open(Path folder, byte[] content) throws IOException {
        return TiledImage.open(
                Files.write(folder.resolve("Walze 7.IMG"), content), folder.resolve("scratch"), Progress.SILENT);
    }

    static Patch decode(Path folder, byte[] content) throws IOException {
        try (var image = open(folder, content)) {
            return image.read(0, new Region(0, 0, image.width(), image.height()));
        }
    }
}
