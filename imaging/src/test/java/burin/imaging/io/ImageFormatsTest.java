package burin.imaging.io;

import static burin.imaging.io.TestImages.bytes;
import static burin.imaging.io.TestImages.encode;
import static burin.imaging.io.TestImages.image;
import static burin.imaging.io.TestImages.of;
import static burin.imaging.io.TestImages.tiff;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.InputException;
import burin.domain.Patch;
import burin.domain.Progress;
import burin.domain.Resolution;
import burin.domain.Sha256;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImageFormatsTest {
    private final Patch picture = TestImages.picture();

    @TempDir
    Path folder;

    private Patch decode(byte[] content) throws IOException {
        return TestImages.decode(folder, content);
    }

    private void assertRow(byte[] greys, byte[] strip, Map<Integer, int[]> tags) throws IOException {
        assertArrayEquals(greys, decode(tiff(greys.length, 1, strip, tags)).pixels());
    }

    private Optional<Resolution> resolution(Map<Integer, int[]> tags) throws IOException {
        try (var image = TestImages.open(folder, tiff(1, 1, bytes(0), tags))) {
            return image.resolution();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tiff",
                "tiff/LZW",
                "tiff/ZLib",
                "tiff/Deflate/tiles",
                "tiff/LZW/tiles",
                "tiff/PackBits",
                "png",
                "png/progressive",
                "bmp"
            })
    void losslessFilesGiveThePictureBack(String flavour) throws IOException {
        assertEquals(picture, decode(encode(image(picture, BufferedImage.TYPE_BYTE_GRAY), flavour)));
        assertEquals(picture, decode(encode(image(picture, BufferedImage.TYPE_3BYTE_BGR), flavour)));
        if (!flavour.equals("bmp")) {
            assertEquals(picture, decode(encode(image(picture, BufferedImage.TYPE_USHORT_GRAY), flavour)));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tiff",
                "tiff/CCITT RLE",
                "tiff/CCITT T.4",
                "tiff/CCITT T.6",
                "tiff/CCITT T.6/tiles",
                "png",
                "png/progressive",
                "bmp"
            })
    void oneBitFilesGiveThePictureBack(String flavour) throws IOException {
        var bilevel = TestImages.bilevel(picture);
        assertEquals(bilevel, decode(encode(image(bilevel, BufferedImage.TYPE_BYTE_BINARY), flavour)));
    }

    @Test
    void everyFaxRunLengthIsRead() throws IOException {
        var pixels = new byte[5400 * 180];
        for (int y = 0; y < 180; y++) {
            int run = y < 64 ? y : Math.min(2690, (y - 63) * 64 + y % 64);
            Arrays.fill(pixels, y * 5400, y * 5400 + run, (byte) 255);
            Arrays.fill(pixels, y * 5400 + 2 * run, (y + 1) * 5400, (byte) 255);
        }
        var runs = new Patch(5400, 180, pixels);
        assertEquals(runs, decode(encode(image(runs, BufferedImage.TYPE_BYTE_BINARY), "tiff/CCITT RLE")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"jpeg", "jpeg/progressive", "tiff/JPEG", "tiff/JPEG/tiles"})
    void jpegComesCloseToThePicture(String flavour) throws IOException {
        for (int type : of(BufferedImage.TYPE_BYTE_GRAY, BufferedImage.TYPE_3BYTE_BGR)) {
            var decoded = decode(encode(image(picture, type), flavour));
            double error = IntStream.range(0, 301 * 256)
                    .map(index -> Math.abs((decoded.pixels()[index] & 0xff) - (picture.pixels()[index] & 0xff)))
                    .average()
                    .orElseThrow();
            assertTrue(error < 2.5, "Mean error " + error);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "2, 1", "4, 1", "6, 1", "8, 1", "4, 0"})
    void sixteenBitFilesAreScaledByTheBitsTheyUse(int shift, int photometric) throws IOException {
        var strip = ByteBuffer.allocate(2 * picture.pixels().length);
        for (byte grey : picture.pixels()) {
            strip.putShort((short) ((photometric == 0 ? 255 - (grey & 0xff) : grey & 0xff) << shift));
        }
        assertEquals(picture, decode(tiff(301, 290, strip.array(), Map.of(258, of(16), 262, of(photometric)))));
    }

    @Test
    void samplesMeanWhatTheTagsSay() throws IOException {
        assertRow(bytes(255, 55), bytes(0, 200), Map.of(262, of(0)));
        assertRow(bytes(0x12, 0xab), bytes(0x12, 0x3a, 0xbc), Map.of(258, of(12)));
        assertRow(bytes(0, 85, 170, 255), bytes(0b00011011), Map.of(258, of(2)));
        assertRow(bytes(255, 0, 0), bytes(1), Map.of(258, of(1), 266, of(2)));
        assertRow(bytes(76, 150, 29), bytes(255, 0, 0, 0, 255, 0, 0, 0, 255), Map.of(262, of(2), 277, of(3)));
        assertRow(bytes(255, 179, 55), bytes(0, 0, 0, 0, 255, 0, 0, 0, 0, 0, 0, 200), Map.of(262, of(5), 277, of(4)));
        assertRow(bytes(255, 10, 204), bytes(0, 0, 10, 255, 0, 51), Map.of(277, of(2), 338, of(2)));
        assertRow(bytes(29, 76), bytes(0x80), Map.of(258, of(1), 262, of(3), 320, of(65535, 0, 0, 0, 0, 65535)));
        assertRow(
                bytes(76, 29),
                bytes(255, 0, 0, 0, 0, 255),
                Map.of(262, of(2), 277, of(3), 284, of(2), 273, of(8, 10, 12), 279, of(2, 2, 2)));
    }

    @Test
    void aPredictorIsUndone() throws IOException {
        var strip = new ByteArrayOutputStream();
        try (var deflate = new DeflaterOutputStream(strip)) {
            deflate.write(bytes(0x80, 0xff, 0x00, 0x01, 0xff, 0x00, 0x10, 0x00));
        }
        assertRow(bytes(0x80, 0x81, 0x80, 0x90), strip.toByteArray(), Map.of(258, of(16), 259, of(8), 317, of(2)));
        assertRow(
                bytes(0x80, 0x7f, 0x7f, 0x80, 0x7f, 0x7f, 0x8f, 0x8f),
                strip.toByteArray(),
                Map.of(259, of(8), 317, of(2)));
    }

    /** TIFF 6.0 names the sides at which the first row and the first column belong. */
    @ParameterizedTest
    @CsvSource({
        "1, top, left",
        "2, top, right",
        "3, bottom, right",
        "4, bottom, left",
        "5, left, top",
        "6, right, top",
        "7, right, bottom",
        "8, left, bottom"
    })
    void theOrientationTagSetsThePictureUpright(int code, String firstRow, String firstColumn) throws IOException {
        var upright = decode(tiff(301, 290, picture.pixels(), Map.of(274, of(code))));
        for (int y = 0; y < 290; y++) {
            for (int x = 0; x < 301; x++) {
                int row = firstRow.matches("top|left") ? y : 289 - y;
                int column = firstColumn.matches("top|left") ? x : 300 - x;
                assertEquals(
                        picture.at(x, y),
                        firstRow.matches("top|bottom") ? upright.at(column, row) : upright.at(row, column));
            }
        }
    }

    @Test
    void aJpegIsTurnedAsItsExifSays() throws IOException {
        var jpeg = encode(image(picture, BufferedImage.TYPE_BYTE_GRAY), "jpeg");
        var exif = tiff(1, 1, bytes(), Map.of(274, of(6)));
        var turned = decode(ByteBuffer.allocate(jpeg.length + exif.length + 10)
                .put(bytes(0xff, 0xd8, 0xff, 0xe1, 0, exif.length + 8, 'E', 'x', 'i', 'f', 0, 0))
                .put(exif)
                .put(jpeg, 2, jpeg.length - 2)
                .array());
        assertEquals(290, turned.width());
        assertEquals(decode(jpeg).at(40, 20), turned.at(269, 40));
    }

    @Test
    void resolutionTagsAreReadInEitherUnitAndTurnedWithThePicture() throws IOException {
        assertEquals(
                40,
                resolution(Map.of(282, of(1016, 1), 283, of(1016, 1)))
                        .orElseThrow()
                        .xPerMm(),
                1e-9);
        assertEquals(
                Optional.of(new Resolution(50, 25)), resolution(Map.of(282, of(500, 1), 283, of(500, 2), 296, of(3))));
        assertEquals(
                Optional.of(new Resolution(25, 50)),
                resolution(Map.of(282, of(500, 1), 283, of(500, 2), 296, of(3), 274, of(6))));
    }

    @Test
    void placeholdersAreNoResolution() throws IOException {
        assertEquals(Optional.empty(), resolution(Map.of()));
        assertEquals(Optional.empty(), resolution(Map.of(282, of(72, 1), 283, of(72, 1))));
        assertEquals(Optional.empty(), resolution(Map.of(282, of(500, 0), 283, of(500, 0))));
        assertEquals(Optional.empty(), resolution(Map.of(282, of(500, 1), 283, of(500, 1), 296, of(1))));
    }

    @Test
    void aWrittenPngHoldsThePictureAndItsResolution() throws IOException {
        var png = folder.resolve("out/copy.png");
        try (var image = TestImages.open(
                folder, tiff(301, 290, picture.pixels(), Map.of(282, of(500, 1), 283, of(250, 1), 296, of(3))))) {
            image.writePng(png, Progress.SILENT);
            assertThrows(InputException.class, () -> image.writePng(image.file(), Progress.SILENT));
        }
        assertArrayEquals(picture.pixels(), (byte[])
                ImageIO.read(png.toFile()).getRaster().getDataElements(0, 0, 301, 290, null));
        try (var copy = TestImages.open(folder, Files.readAllBytes(png))) {
            assertEquals(Optional.of(new Resolution(50, 25)), copy.resolution());
        }
    }

    @Test
    void theHashIsThatOfTheFile() throws IOException {
        var content = tiff(301, 290, picture.pixels(), Map.of());
        try (var image = TestImages.open(folder, content)) {
            assertEquals(HexFormat.of().formatHex(Sha256.start().digest(content)), image.sha256());
        }
    }
}
