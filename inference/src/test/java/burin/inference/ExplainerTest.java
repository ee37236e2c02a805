package burin.inference;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.Patch;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExplainerTest {
    /** The first layer's filter 5 responds where the scan is light and the engraving dark, and no other to anything. */
    private static Model planted() {
        var model = PlantedCrops.untrained(Network.LEAN);
        var weights = new float[model.blueprint().parameterCount()];
        var first = model.blueprint().layers().get(0);
        int filter = first.weightStart() + 5 * first.weightCount() / first.outputs();
        Arrays.fill(weights, filter, filter + 16, -1);
        Arrays.fill(weights, filter + 16, filter + 32, 1);
        return Model.of(model.card(), weights);
    }

    private static double mean(Patch patch) {
        return IntStream.range(0, patch.pixels().length)
                .map(index -> patch.pixels()[index] & 0xff)
                .average()
                .orElseThrow();
    }

    @Test
    void aFilterIsShownWithWhatItLooksFor() {
        try (var explainer = new Explainer(planted())) {
            var layers = explainer.featureMaps(
                    PlantedCrops.candidate("dent", new Random(1), false).crops());
            assertEquals(
                    List.of(24, 48, 48, 48, 48),
                    layers.stream().map(layer -> layer.maps().size()).toList());
            var maps = layers.get(0).maps();
            // The light half of a dent lies right of the middle.
            assertTrue(maps.get(5).at(12, 12) > 150);
            assertEquals(0, maps.get(5).at(10, 12));
            assertEquals(0, mean(maps.get(4)));

            var favourite = explainer.favouriteInput(0, 5);
            assertTrue(mean(favourite.scan()) > 230 && mean(favourite.engraving()) < 25);
        }
    }
}
