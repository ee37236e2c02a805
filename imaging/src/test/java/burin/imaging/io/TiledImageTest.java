package burin.imaging.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.InputException;
import burin.domain.Patch;
import burin.domain.Progress;
import burin.domain.Region;
import burin.domain.Sha256;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TiledImageTest {
    @TempDir
    Path folder;

    private final Patch picture = noise(2301, 503);

    private static Patch noise(int width, int height) {
        var pixels = new byte[width * height];
        new Random(1).nextBytes(pixels);
        return new Patch(width, height, pixels);
    }

    /** The plain TIFF is read where it lies, the packed one from scratch tiles, and the PNG from memory. */
    private TiledImage open(String flavour) throws IOException {
        var image = new BufferedImage(picture.width(), picture.height(), BufferedImage.TYPE_BYTE_GRAY);
        image.getRaster().setDataElements(0, 0, picture.width(), picture.height(), picture.pixels());
        var file = folder.resolve("scan.tif");
        Files.write(file, TestImages.encode(image, flavour));
        return ImageLoader.load(
                file,
                new PlaneStore(
                        Files.createDirectories(folder.resolve("scratch")), flavour.equals("png") ? Long.MAX_VALUE : 0),
                Progress.SILENT);
    }

    private static int clamped(Patch patch, int x, int y) {
        return patch.at(Math.max(0, Math.min(patch.width() - 1, x)), Math.max(0, Math.min(patch.height() - 1, y)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tiff", "tiff/LZW", "png"})
    void anyRegionHoldsThePixelsAndRepeatsTheEdges(String flavour) throws IOException {
        var random = new Random(2);
        try (var image = open(flavour)) {
            var large = new Region(40, 20, 2250, 480);
            assertEquals(picture.at(45, 27), image.read(0, large).at(5, 7));
            // Some of these lie within that one, and some do not.
            for (int trial = 0; trial < 300; trial++) {
                var region = new Region(
                        random.nextInt(-400, 2600),
                        random.nextInt(-150, 600),
                        random.nextInt(1, 300),
                        random.nextInt(1, 250));
                var patch = image.read(0, region);
                for (int y = 0; y < region.height(); y++) {
                    for (int x = 0; x < region.width(); x++) {
                        assertEquals(clamped(picture, region.x() + x, region.y() + y), patch.at(x, y));
                    }
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tiff", "tiff/LZW", "png"})
    void eachLevelHoldsTheBoxMeansOfTheOneBefore(String flavour) throws IOException {
        try (var image = open(flavour)) {
            assertEquals(6, image.levels());
            assertEquals(72, image.width(5));
            assertEquals(16, image.height(5));
            var fine = picture;
            for (int level = 1; level < image.levels(); level++) {
                var coarse = image.read(level, new Region(0, 0, image.width(level), image.height(level)));
                for (int y = 0; y < coarse.height(); y++) {
                    for (int x = 0; x < coarse.width(); x++) {
                        int sum = 0;
                        for (int corner = 0; corner < 4; corner++) {
                            sum += clamped(fine, 2 * x + corner % 2, 2 * y + corner / 2);
                        }
                        assertEquals(sum / 4.0, coarse.at(x, y), 0.5);
                    }
                }
                fine = coarse;
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tiff", "tiff/LZW", "png"})
    void anInterruptedReaderDoesNotCloseTheImageForOthers(String flavour) throws IOException {
        try (var image = open(flavour)) {
            Thread.currentThread().interrupt();
            image.read(0, new Region(0, 0, 10, 10));
            assertTrue(Thread.interrupted());
            assertEquals(picture.at(5, 7), image.read(0, new Region(5, 7, 1, 1)).at(0, 0));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tiff", "tiff/LZW", "png"})
    void closingLeavesNoScratchFile(String flavour) throws IOException {
        open(flavour).close();
        try (var files = Files.list(folder.resolve("scratch"))) {
            assertEquals(0, files.count());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tiff", "tiff/LZW", "png"})
    void theHashIsThatOfTheWholeFile(String flavour) throws IOException {
        try (var image = open(flavour)) {
            assertEquals(
                    HexFormat.of().formatHex(Sha256.start().digest(Files.readAllBytes(image.file()))), image.sha256());
        }
    }

    @Test
    void aFileThatIsOverwrittenWhileOpenGivesNoPixels() throws IOException {
        try (var image = open("tiff")) {
            Files.write(image.file(), new byte[(int) Files.size(image.file())]);
            Files.setLastModifiedTime(image.file(), FileTime.fromMillis(1000));

            var refusal = assertThrows(InputException.class, () -> image.read(0, new Region(0, 0, 9, 9)));

            assertTrue(String.valueOf(refusal.getMessage()).contains("changed while it was read"));
        }
    }

    @Test
    void aFileThatIsMovedWhileOpenKeepsItsPixels() throws IOException {
        try (var image = open("tiff")) {
            Files.move(image.file(), folder.resolve("archived.tif"));

            assertEquals(picture, image.read(0, new Region(0, 0, picture.width(), picture.height())));
        }
    }
}
