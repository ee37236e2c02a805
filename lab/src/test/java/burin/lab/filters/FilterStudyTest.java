package burin.lab.filters;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.InputException;
import burin.inference.training.SlidingGain;
import burin.lab.Performed;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilterStudyTest {
    /** From an independent implementation, to two digits. */
    private static final Map<String, List<Double>> EXPECTED = Map.of(
            "exact model kalman", List.of(0.0038, 0.048, 0.93),
            "exact model svsf", List.of(0.0060, 0.060, 1.2),
            "exact model modified-svsf", List.of(0.0058, 0.058, 1.3),
            "model error kalman", List.of(0.53, 2.7, 16.0),
            "model error svsf", List.of(0.0060, 0.060, 1.1),
            "model error modified-svsf", List.of(0.0058, 0.083, 42.0));

    @TempDir
    Path folder;

    @Test
    void theActuatorTableIsReproduced() {
        var sweep = Performed.of(new FilterStudy(), folder, Map.of("runs", "30"));

        var rows = sweep.result().report().tables().get(0).rows();
        assertEquals(EXPECTED.size(), rows.size());
        for (var row : rows) {
            var expected = Objects.requireNonNull(EXPECTED.get(row.get(0) + " " + row.get(1)));
            for (int state = 0; state < expected.size(); state++) {
                assertEquals(
                        1, ((Number) row.get(2 + 2 * state)).doubleValue() / expected.get(state), 0.05, row::toString);
            }
        }
        assertEquals(2.7, Performed.figure(sweep, "velocity rmse model error kalman"), 0.1);
    }

    @Test
    void errorsStayBoundedBelowASumOfTwoAndExplodeAbove() {
        var run = Actuator.run(new SplittableRandom(1), true);

        assertTrue(new StateFilter.Sliding(new SlidingGain(0.1, 1.89), 1).rmse(run)[0] < 1);
        assertTrue(new StateFilter.Sliding(new SlidingGain(0.1, 1.95), 1).rmse(run)[0] > 1e6);
        assertThrows(InputException.class, () -> Performed.of(new FilterStudy(), folder, Map.of("eta", "1.9")));
    }
}
