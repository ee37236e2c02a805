package burin.imaging.io;

import static burin.imaging.io.TestImages.of;
import static burin.imaging.io.TestImages.tiff;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.InputException;
import burin.domain.Progress;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BadImagesTest {
    @TempDir
    Path folder;

    private static byte[] file(String flavour) throws IOException {
        int type = flavour.contains("CCITT") ? BufferedImage.TYPE_BYTE_BINARY : BufferedImage.TYPE_BYTE_GRAY;
        var picture = flavour.contains("CCITT") ? TestImages.bilevel(TestImages.picture()) : TestImages.picture();
        return TestImages.encode(TestImages.image(picture, type), flavour);
    }

    private void assertRefused(byte[] content, String cause) {
        var message = assertThrows(InputException.class, () -> TestImages.decode(folder, content))
                .getMessage();
        assertTrue(message.matches(".*Walze 7.IMG .*(" + cause + ").*"), message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tiff",
                "tiff/LZW",
                "tiff/Deflate/tiles",
                "tiff/CCITT T.6",
                "tiff/JPEG",
                "png",
                "png/progressive",
                "jpeg",
                "jpeg/progressive",
                "bmp"
            })
    void aFileCutAnywhereIsRefused(String flavour) throws IOException {
        var whole = file(flavour);
        for (int length = whole.length - (flavour.startsWith("png") ? 1 : 20); length > 2; length = length * 3 / 4) {
            assertRefused(Arrays.copyOf(whole, length), "truncated|damaged");
        }
    }

    /** As an interrupted copy leaves it. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "tiff/LZW",
                "tiff/Deflate",
                "tiff/PackBits",
                "tiff/CCITT RLE",
                "tiff/CCITT T.4",
                "tiff/CCITT T.6",
                "tiff/JPEG",
                "png",
                "jpeg"
            })
    void zerosInPlaceOfPixelsAreRefused(String flavour) throws IOException {
        var content = file(flavour);
        Arrays.fill(content, content.length * 2 / 3, content.length, (byte) 0);
        assertRefused(content, "truncated|damaged");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tiff/Deflate", "png"})
    void oneWrongBitBreaksAChecksum(String flavour) throws IOException {
        var content = file(flavour);
        content[content.length - 200] ^= 4;
        assertRefused(content, "truncated|damaged");
    }

    @ParameterizedTest
    @ValueSource(strings = {"tiff/LZW/tiles", "tiff/CCITT T.6", "tiff/JPEG", "png", "jpeg", "bmp"})
    void aGarbledHeaderEndsInAnImageOrARefusal(String flavour) throws IOException {
        var whole = file(flavour);
        var random = new Random(1);
        int refusals = 0;
        for (int trial = 0; trial < 40; trial++) {
            var content = whole.clone();
            content[random.nextInt(trial % 2 == 0 ? 30 : 200)] = (byte) random.nextInt();
            try {
                TestImages.open(folder, content).close();
            } catch (InputException e) {
                assertFalse(e.getMessage().contains("\n") || e.getMessage().contains("null"), e.getMessage());
                refusals++;
            }
        }
        assertTrue(refusals > 0);
    }

    @Test
    void aStripThatEndsEarlyIsNotPadded() {
        // Each 1 is a blank row in Group 4.
        assertRefused(tiff(64, 9, TestImages.bytes(0xff), Map.of(258, of(1), 259, of(4))), "truncated|damaged");
        assertRefused(tiff(8, 9, new byte[64], Map.of()), "truncated");
    }

    @Test
    void whatIsNoImageIsRefused() {
        assertRefused(new byte[0], "is empty");
        assertRefused("x,y,width,height".getBytes(StandardCharsets.UTF_8), "not a TIFF");
        var absent = assertThrows(
                InputException.class, () -> TiledImage.open(folder.resolve("absent.tif"), folder, Progress.SILENT));
        assertTrue(absent.getMessage().contains("absent.tif is missing"));
    }

    @Test
    void absurdHeadersAreRefusedBeforeAnyDiskIsUsed() {
        assertRefused(tiff(2_000_000_000, 2_000_000_000, new byte[10], Map.of()), "too large");
        assertRefused(tiff(150_000, 150_000, new byte[10], Map.of(259, of(8))), "truncated");
        assertRefused(tiff(0, 5, new byte[10], Map.of()), "0 x 5");
        assertRefused(tiff(1, 1, new byte[8], Map.of(258, of(64), 339, of(6))), "complex");
        assertFalse(Files.exists(folder.resolve("scratch")));
    }

    @Test
    void aScratchFolderWithoutRoomIsNamed() {
        var message = assertThrows(InputException.class, () -> new ScratchFile(folder, Long.MAX_VALUE))
                .getMessage();
        assertTrue(message.contains(folder.toString()) && message.contains("MB are free"), message);
    }

    @Test
    void aFileThatChangesWhileItIsReadIsRefused() throws IOException {
        var file = Files.write(folder.resolve("scan.tif"), file("tiff"));
        Progress touching = (stage, fraction) -> {
            try {
                Files.setLastModifiedTime(file, FileTime.fromMillis(0));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        assertTrue(assertThrows(InputException.class, () -> TiledImage.open(file, folder, touching))
                .getMessage()
                .contains("changed"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tiff", "jpeg"})
    void cancellingIsNoFaultOfTheFile(String flavour) throws IOException {
        var file = Files.write(folder.resolve("scan"), file(flavour));
        var scratch = folder.resolve("scratch");
        assertThrows(
                CancellationException.class,
                () -> ImageLoader.load(file, new PlaneStore(scratch, 0), (stage, fraction) -> {
                    throw new CancellationException();
                }));
        try (var left = Files.list(scratch)) {
            assertEquals(0, left.count());
        }
    }
}
