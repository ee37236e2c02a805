package burin.lab.diagnosis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PicturesTest {
    private static final int PLANE = 64 * 64;

    @Test
    void aToneIsAYellowRowAtItsFrequencyAndAugmentationFillsWithWhite() {
        var tone = new float[1024];
        for (int index = 0; index < tone.length; index++) {
            tone[index] = (float) Math.sin(2 * Math.PI * 47.5 * index / 128);
        }
        var encoder = new PaperPicture(1024);

        var plain = encoder.encode(tone, null);
        var altered = encoder.encode(tone, new SplittableRandom(1));

        assertEquals(
                16,
                IntStream.range(0, 64)
                        .boxed()
                        .max(Comparator.comparingDouble(row -> plain[64 * row + 32]))
                        .orElseThrow());
        assertEquals(0, whitePixels(plain));
        assertTrue(whitePixels(altered) > 50 && whitePixels(altered) < PLANE / 3);
    }

    private static long whitePixels(float[] picture) {
        return IntStream.range(0, PLANE)
                .filter(pixel -> picture[pixel] == 1 && picture[2 * PLANE + pixel] == 1)
                .count();
    }

    @Test
    void tsneKeepsEachPointBesideItsOwnCluster() {
        var random = new Random(1);
        var points = new float[90][20];
        for (int point = 0; point < points.length; point++) {
            for (int axis = 0; axis < 20; axis++) {
                points[point][axis] = (float) random.nextGaussian() + (axis == 10 + point % 3 ? 10 : 0);
            }
        }

        var places = Tsne.embed(List.of(points), 1);

        IntStream.range(0, points.length).forEach(point -> {
            int nearest = IntStream.range(0, points.length)
                    .filter(other -> other != point)
                    .boxed()
                    .min(Comparator.comparingDouble(other ->
                            Math.hypot(places[0][other] - places[0][point], places[1][other] - places[1][point])))
                    .orElseThrow();
            assertEquals(point % 3, nearest % 3);
        });
    }
}
