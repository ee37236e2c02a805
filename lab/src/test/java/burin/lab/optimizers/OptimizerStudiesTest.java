package burin.lab.optimizers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.InputException;
import burin.inference.training.OptimizerKind;
import burin.lab.Performed;
import burin.storage.tables.Csv;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OptimizerStudiesTest {
    private static final ComparisonStudy COMPARISON = new ComparisonStudy(OptimizerStudiesTest::writeQuadrants, id -> {
        throw new AssertionError(id);
    });

    @TempDir
    Path folder;

    /** Four clouds, of which opposite ones share a label. */
    private static void writeQuadrants(Path file) {
        var random = new Random(1);
        var rows = IntStream.range(0, 80)
                .mapToObj(row -> List.of(
                        row % 2 + 0.1 * random.nextGaussian(),
                        row / 2 % 2 + 0.1 * random.nextGaussian(),
                        row % 2 == row / 2 % 2 ? "even" : "odd"))
                .toList();
        Csv.write(file, List.of("x", "y", "label"), rows);
    }

    @Test
    void theFiltersLearnAndADivergedRunIsAResult() {
        // On so small a network rsvsf-mf is chaotic, and rounding decides how it ends. FilterTest checks its step.
        var filters = List.of("rekf", "rsvsf", "rekf-mf", "ekf", "svsf");
        var wild = "sgd:rate=1e38";

        var sweep = Performed.of(
                COMPARISON,
                folder,
                Map.of("optimizers", String.join(",", filters) + "," + wild, "epochs", "150", "seeds", "1"));

        filters.forEach(name -> assertEquals(100, Performed.figure(sweep, "accuracy " + name), name));
        assertEquals(Double.NaN, Performed.figure(sweep, "accuracy " + wild));
        assertEquals(1, Performed.figure(sweep, "diverged " + wild));
    }

    @Test
    void rekfKeepsHalfOfAdamsStateAndCurvesRunAgainstTime() {
        var report = Performed.of(COMPARISON, folder, Map.of("optimizers", "adam,rekf", "epochs", "3", "seeds", "2"))
                .result()
                .report();

        var table = report.tables().get(0);
        int parameters = 3 * 10 + 11 * 2;
        assertEquals(
                List.of(8 * parameters, 4 * parameters),
                table.rows().stream()
                        .map(row -> ((Number) row.get(6)).intValue())
                        .toList());
        var byTime = report.plots().get(1).series().get(1);
        assertEquals(
                ((Number) table.rows().get(1).get(5)).doubleValue(), byTime.x().get(2), 1e-9);
        assertTrue(byTime.low().get(2) < byTime.high().get(2));
    }

    @ParameterizedTest
    @CsvSource({"REKF, 216", "REKF_MF, 216", "RSVSF, 102", "RSVSF_MF, 102"})
    void theThesisGridsHaveTheirSizes(OptimizerKind kind, int points) {
        assertEquals(points, Grid.parse(kind, "").points().size());
    }

    @ParameterizedTest
    @ValueSource(strings = {"rate=1", "psi=1,a", "psi=0", "gamma=0.5:eta=1.5", "psi=1:psi=2", "psi"})
    void anUnusableGridIsRefused(String text) {
        assertThrows(InputException.class, () -> Grid.parse(OptimizerKind.RSVSF, text));
    }

    @Test
    void aHeatMapPutsEachPointInItsCell() {
        var given = Map.of("grid", "psi=1e9,0.1:gamma=0,0.6:eta=1,1.5", "epochs", "40");

        var map = Performed.of(new SensitivityStudy(COMPARISON), folder, given)
                .result()
                .report()
                .plots()
                .get(0);

        assertEquals(
                List.of("1e9, 0", "1e9, 0.6", "0.1, 0", "0.1, 0.6"), map.y().categories());
        var cells = Objects.requireNonNull(map.heatMap());
        assertTrue(cells.value(0, 0) < 80, "so wide a boundary layer hardly moves");
        assertEquals(100, cells.value(2, 0));
        assertEquals(Double.NaN, cells.value(3, 1));
    }
}
