package burin.imaging.io;

import static burin.imaging.io.TestImages.bytes;
import static burin.imaging.io.TestImages.image;
import static burin.imaging.io.TestImages.of;
import static burin.imaging.io.TestImages.tiff;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.InputException;
import burin.domain.Patch;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.Random;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageWriteParam;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RareImagesTest {
    private final Patch picture = TestImages.picture();

    @TempDir
    Path folder;

    private Patch decode(byte[] content) throws IOException {
        return TestImages.decode(folder, content);
    }

    private void assertRow(byte[] greys, byte[] strip, Map<Integer, int[]> tags) throws IOException {
        assertArrayEquals(greys, decode(tiff(greys.length, 1, strip, tags)).pixels());
    }

    private static byte[] floats(float... values) {
        var bytes = ByteBuffer.allocate(4 * values.length);
        bytes.asFloatBuffer().put(values);
        return bytes.array();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4, 6})
    void aStuckColumnDoesNotDarkenTheScan(int shift) throws IOException {
        var strip = ByteBuffer.allocate(2 * picture.pixels().length);
        var expected = picture.pixels().clone();
        for (int index = 0; index < expected.length; index++) {
            strip.putChar((char) (index % 301 == 7 ? 65_535 : (expected[index] & 0xff) << shift));
            expected[index] |= (byte) (index % 301 == 7 ? 255 : 0);
        }
        assertArrayEquals(
                expected,
                decode(tiff(301, 290, strip.array(), Map.of(258, of(16)))).pixels());
    }

    @Test
    void aDarkPictureWithAWhiteDotKeepsItsTones() throws IOException {
        var pixels = new byte[200 * 200];
        Arrays.fill(pixels, (byte) 12);
        pixels[777] = (byte) 255;
        var dark = new Patch(200, 200, pixels);
        assertEquals(dark, decode(TestImages.encode(image(dark, BufferedImage.TYPE_USHORT_GRAY), "tiff")));
    }

    @Test
    void anySizeAndDepthOfGreyIsReadBack() throws IOException {
        var random = new Random(1);
        for (int trial = 0; trial < 32; trial++) {
            int bits = 1 + trial / 2;
            int width = 1 + random.nextInt(200);
            int height = 1 + random.nextInt(90);
            int rowBytes = (width * bits + 7) / 8;
            int white = (1 << bits) - 1;
            var strip = new byte[rowBytes * height];
            var greys = new byte[width * height];
            for (int index = 0; index < greys.length; index++) {
                int sample = random.nextInt(white + 1);
                int grey = bits < 8 ? sample * 255 / white : sample >> (bits - 8);
                greys[index] = (byte) (trial % 2 == 0 ? 255 - grey : grey);
                for (int bit = 0, at = index / width * rowBytes * 8 + index % width * bits; bit < bits; bit++, at++) {
                    strip[at / 8] |= (byte) ((sample >> (bits - 1 - bit) & 1) << (7 - at % 8));
                }
            }
            assertArrayEquals(
                    greys,
                    decode(tiff(width, height, strip, Map.of(258, of(bits), 262, of(trial % 2))))
                            .pixels(),
                    bits + " bits");
        }
    }

    @Test
    void wideSamplesAreScaledByTheRangeTheyUse() throws IOException {
        var floating = Map.of(258, of(32), 339, of(3));
        assertRow(bytes(0, 51, 204), floats(0, 0.2f, 0.8f), floating);
        assertRow(bytes(0, 51, 255), floats(0, 0.25f, 1.25f), floating);
        assertRow(bytes(3, 128, 255), floats(3, 128, 255), floating);
        assertRow(bytes(1, 128, 250), floats(16, 2048, 4000), floating);
        assertRow(bytes(64, 255), bytes(0x34, 0, 0x3c, 0), Map.of(258, of(16), 339, of(3)));
        assertRow(bytes(0, 128, 255), bytes(0x80, 0, 0, 0, 0x7f, 0xff), Map.of(258, of(16), 339, of(2)));
        assertRow(bytes(0x12, 0xf0), bytes(0x12, 9, 9, 0xf0, 9, 9), Map.of(258, of(24)));
        assertRow(bytes(0x12, 0xf0), bytes(0x12, 9, 9, 9, 0xf0, 9, 9, 9), Map.of(258, of(32)));
        var refusal = assertThrows(InputException.class, () -> decode(tiff(2, 1, floats(1, Float.NaN), floating)));
        assertTrue(refusal.getMessage().contains("not numbers"), refusal.getMessage());
    }

    @Test
    void theFloatingPointPredictorIsUndone() throws IOException {
        var strip = new ByteArrayOutputStream();
        try (var deflate = new DeflaterOutputStream(strip)) {
            // 0.25 and 1 are 3e800000 and 3f800000.
            deflate.write(bytes(0x3e, 1, 0x41, 0, 0x80, 0, 0, 0));
        }
        assertRow(bytes(64, 255), strip.toByteArray(), Map.of(258, of(32), 339, of(3), 259, of(8), 317, of(3)));
    }

    @Test
    void labAndYCbCrGiveTheirLightness() throws IOException {
        // The sRGB grey of 119 has an L* of 50.
        assertRow(bytes(0, 119, 255), bytes(0, 5, 5, 128, 5, 5, 255, 5, 5), Map.of(262, of(8), 277, of(3)));
        assertRow(
                bytes(0, 255),
                bytes(16, 9, 9, 235, 9, 9),
                Map.of(262, of(6), 277, of(3), 530, of(1, 1), 532, of(16, 235)));
        var blocks = bytes(1, 2, 4, 5, 99, 99, 3, 0, 6, 0, 99, 99, 7, 8, 0, 0, 99, 99, 9, 0, 0, 0, 99, 99);
        var tags = Map.of(262, of(6), 277, of(3));
        assertArrayEquals(
                bytes(1, 2, 3, 4, 5, 6, 7, 8, 9),
                decode(tiff(3, 3, blocks, tags)).pixels());
        assertThrows(InputException.class, () -> decode(tiff(3, 3, Arrays.copyOf(blocks, 23), tags)));
    }

    @Test
    void planesOfFourBitsAreInterleaved() throws IOException {
        assertRow(
                bytes(76, 150, 29),
                bytes(0xf0, 0, 0x0f, 0, 0, 0xf0),
                Map.of(258, of(4), 262, of(2), 277, of(3), 284, of(2), 273, of(8, 10, 12), 279, of(2, 2, 2)));
    }

    @Test
    void theLzwOfTiff5IsRead() throws IOException {
        var greys = Arrays.copyOfRange(picture.pixels(), 80_000, 83_000);
        var codes = IntBuffer.allocate(greys.length + 2).put(256);
        for (byte grey : greys) {
            codes.put(grey & 0xff);
        }
        codes.put(257);
        var bits = new BitSet();
        for (int index = 0, at = 0; index < codes.limit(); index++) {
            int width = index < 256 ? 9 : index < 768 ? 10 : index < 1792 ? 11 : 12;
            for (int bit = 0; bit < width; bit++) {
                bits.set(at++, (codes.get(index) >> bit & 1) == 1);
            }
        }
        assertRow(greys, bits.toByteArray(), Map.of(259, of(5)));
    }

    @Test
    void tagsThatDoNotBearOnTheNumbersAreLeftAlone() throws IOException {
        var profile = ByteBuffer.wrap(
                        ICC_Profile.getInstance(ColorSpace.CS_GRAY).getData())
                .asIntBuffer();
        var words = new int[profile.limit()];
        profile.get(words);
        assertRow(bytes(128, 30), bytes(128, 30), Map.of(34675, words));
        // Photoshop's layers, said to take 4 GB and to lie outside the file.
        var layered = ByteBuffer.wrap(tiff(2, 1, bytes(128, 30), Map.of(37724, of(0))));
        layered.putInt(layered.limit() - 12, 1 << 30).putInt(layered.limit() - 8, 1 << 20);
        assertArrayEquals(bytes(128, 30), decode(layered.array()).pixels());
        layered.putInt(layered.limit() - 8, layered.limit());
        assertThrows(InputException.class, () -> decode(layered.array()));
    }

    @Test
    void theFirstPageAfterAPreviewIsUsed() throws IOException {
        var file = TestImages.previewAndPages(2);
        assertArrayEquals(bytes(1), decode(file).pixels());
        try (var image = TestImages.open(folder, file)) {
            assertEquals(2, image.pages());
        }
        assertThrows(InputException.class, () -> decode(Arrays.copyOf(file, file.length - 30)));
    }

    @Test
    void runLengthAndSixteenBitBmpAreRead() throws IOException {
        var runs = TestImages.encode(image(picture, BufferedImage.TYPE_BYTE_GRAY), "bmp", settings -> {
            settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
            settings.setCompressionType("BI_RLE8");
        });
        assertEquals(picture, decode(runs));
        Arrays.fill(runs, runs.length / 2, runs.length, (byte) 0);
        assertThrows(InputException.class, () -> decode(runs));

        var bilevel = TestImages.bilevel(picture);
        var words = TestImages.encode(image(bilevel, BufferedImage.TYPE_USHORT_565_RGB), "bmp");
        assertEquals(bilevel, decode(words));
        assertThrows(InputException.class, () -> decode(Arrays.copyOf(words, words.length - 20)));
    }
}
