package burin.inference.training;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.InputException;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

class FilterTest {
    private static final double TOLERANCE = 1e-8;
    private static final int BATCH = 4;
    private static final List<List<Block>> ONE = List.of(List.of(new Block("W", 0, 2), new Block("b", 2, 1)));
    private static final List<List<Block>> TWO = List.of(List.of(new Block("W", 0, 2)), List.of(new Block("b", 2, 1)));

    private static void onBowl(Consumer<INDArray> test) {
        ArrayKeeper.during(() -> {
            test.accept(Nd4j.createFromArray(1, -2, 0.5));
            return 0;
        });
    }

    private static double bowl(INDArray weights) {
        return weights.mul(weights).sumNumber().doubleValue() / 2;
    }

    /** The loss is half the squared length, so the mean gradient is the weights. */
    private static double[] step(Optimizer optimizer, INDArray weights, int number) {
        optimizer.step(new Optimizer.Step(weights, weights.mul(BATCH), BATCH, bowl(weights), number, 1, () -> {
            throw new AssertionError("A reduced filter needs no second look");
        }));
        optimizer.review(() -> bowl(weights));
        return weights.toDoubleVector();
    }

    @Test
    void rekfTakesTheSpecifiedSteps() {
        onBowl(weights -> {
            var filter = new ReducedKalman(OptimizerChoice.parse("rekf:q=0.01:p=0.1:r=0.5"), ONE, weights);
            assertArrayEquals(new double[] {0.73201856, -1.46403712, 0.36600928}, step(filter, weights, 0), TOLERANCE);
            assertArrayEquals(
                    new double[] {0.09877030, 0.06508121, 0.10719258},
                    filter.variances().toDoubleVector(),
                    TOLERANCE);
            assertArrayEquals(new double[] {0.57962393, -1.25364931, 0.28391187}, step(filter, weights, 1), TOLERANCE);
            assertArrayEquals(
                    new double[] {0.10014392, 0.05864012, 0.11468907},
                    filter.variances().toDoubleVector(),
                    TOLERANCE);
        });
    }

    @Test
    void rsvsfTakesTheSpecifiedSteps() {
        onBowl(weights -> {
            var filter = new ReducedSliding(OptimizerChoice.parse("rsvsf:gamma=0.2:psi=5:eta=1.2"), ONE);
            assertArrayEquals(new double[] {0.685, -1.37, 0.3425}, step(filter, weights, 0), TOLERANCE);
            assertEquals(1.231715625, Floats.unpacked(filter.state())[0], TOLERANCE);
            assertArrayEquals(new double[] {0.56687847, -1.13375694, 0.28343924}, step(filter, weights, 1), TOLERANCE);
        });
    }

    @Test
    void psiDecaysWithEachBatch() {
        // At step 6, psi is 20 / (1 + 0.5 * 6) = 5, as in the specified first step.
        onBowl(weights -> assertEquals(
                0.685,
                step(new ReducedSliding(OptimizerChoice.parse("rsvsf:psi=20:eta=1.2:decay=0.5"), ONE), weights, 6)[0],
                TOLERANCE));
    }

    @Test
    void multipleFiltersShareTheErrorButNotTheirSums() {
        onBowl(weights -> assertArrayEquals(
                new double[] {1 - 1.65375 / 5, -2 + 2 * 1.65375 / 5, 0.5 - 0.5 * 1.65375 / 0.25},
                step(new ReducedSliding(OptimizerChoice.parse("rsvsf_mf:psi=5"), TWO), weights, 0),
                TOLERANCE));
        double push = 0.11 * 2.625;
        onBowl(weights -> assertArrayEquals(
                new double[] {1 - push / 1.05, -2 + 2 * push / 1.05, 0.5 - 0.5 * push / 0.5275},
                step(new ReducedKalman(OptimizerChoice.parse("rekf-mf:q=0.01:p=0.1:r=0.5"), TWO, weights), weights, 0),
                TOLERANCE));
    }

    @Test
    void aLongVectorIsFilteredAsAWholeButForItsStatistics() {
        onBowl(unused -> {
            var weights = Nd4j.ones(DataType.DOUBLE, 300_010);
            var blocks =
                    List.of(new Block("W", 0, 200_000), new Block("b", 200_000, 99_990), new Block("W", 300_000, 10));
            var after = step(
                    new ReducedKalman(OptimizerChoice.parse("rekf:q=0:p=1:r=10"), List.of(blocks), weights),
                    weights,
                    0);
            for (int index = 0; index < after.length; index++) {
                assertEquals(index >= 299_990 && index < 300_000 ? 1 : 0.5, after[index], TOLERANCE);
            }
        });
    }

    @Test
    void aFlatFilterStandsStill() {
        onBowl(weights -> {
            weights.putScalar(2, 1e-16);
            assertEquals(1e-16, step(new ReducedSliding(OptimizerChoice.parse("rsvsf-mf"), TWO), weights, 0)[2]);
        });
    }

    @Test
    void aDominantGradientLeavesNoNegativeVariance() {
        var random = new Random(1);
        onBowl(unused -> {
            for (int trial = 0; trial < 200; trial++) {
                var weights = Nd4j.createFromArray(1e6f * random.nextFloat(), 1e-9f, 0);
                var filter = new ReducedKalman(OptimizerChoice.parse("rekf:r=1e-30"), ONE, weights);
                step(filter, weights, 0);
                assertTrue(filter.state()[0] >= 0);
            }
        });
    }

    @ParameterizedTest
    @CsvSource({
        "rsvsf:gamma=0.2:eta=1.8, |gamma + eta - 1| < 1",
        "svsf:gamma=0.5:eta=1.6,  |gamma + eta - 1| < 1",
        "rsvsf:eta=0.9,           1 <= eta < 2",
        "rsvsf:gamma=-0.1,        0 <= gamma < 1",
        "rsvsf-mf:psi=0,          psi > 0",
        "rsvsf:decay=-1,          0 <= decay",
        "rekf:r=0,                r > 0",
        "ekf:q=-1,                q >= 0"
    })
    void anUnstableSettingIsRefusedByItsCondition(String text, String condition) {
        var refusal = assertThrows(InputException.class, () -> OptimizerChoice.parse(text));
        assertTrue(refusal.toString().contains(condition), refusal::toString);
    }
}
