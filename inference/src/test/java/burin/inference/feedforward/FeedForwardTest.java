package burin.inference.feedforward;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.InputException;
import burin.domain.Progress;
import burin.inference.training.OptimizerChoice;
import burin.inference.training.Schedule;
import burin.inference.training.TrainingLoop;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FeedForwardTest {
    private static final List<Integer> FIVE = List.of(0, 1, 2, 3, 4);
    private static final Design SMALL = new Design(List.of(2), "3", true, 0, 3);

    /** Noise, labelled in turn. */
    private record Noise(Design design) implements FeedForward.Examples {
        @Override
        public void input(int example, float[] inputs, int offset) {
            var random = new SplittableRandom(example);
            for (int index = 0; index < design.inputs(); index++) {
                inputs[offset + index] = (float) random.nextGaussian();
            }
        }

        @Override
        public void target(int example, float[] targets, int offset) {
            targets[offset + example % design.outputs()] = 1;
        }
    }

    private static double train(FeedForward network, Design design, String optimizer, int steps) {
        var plan = new TrainingLoop.Plan(steps, FIVE.size(), OptimizerChoice.parse(optimizer), Schedule.CONSTANT, 1);
        var losses = new ArrayList<Double>();
        network.loop(plan, new Noise(design))
                .run(random -> FIVE, epoch -> losses.add(epoch.meanLoss()), Progress.SILENT);
        return losses.get(0);
    }

    private static double[] outputs(FeedForward network, Design design, float[] weights) {
        network.replicas().setWeights(weights);
        return network.outputs(new Noise(design), FIVE.size()).stream()
                .flatMapToDouble(row -> IntStream.range(0, row.length).mapToDouble(index -> row[index]))
                .toArray();
    }

    /** Of the outputs, by central differences. */
    private static RealMatrix jacobian(FeedForward network, Design design, float[] weights) {
        var columns = new double[weights.length][];
        for (int index = 0; index < weights.length; index++) {
            var moved = weights.clone();
            moved[index] += 1e-3f;
            var above = outputs(network, design, moved);
            moved[index] -= 2e-3f;
            var below = outputs(network, design, moved);
            Arrays.setAll(above, row -> (above[row] - below[row]) / 2e-3);
            columns[index] = above;
        }
        return MatrixUtils.createRealMatrix(columns).transpose();
    }

    private static double[] errors(double[] outputs) {
        return IntStream.range(0, outputs.length)
                .mapToDouble(row -> (row / 3 % 3 == row % 3 ? 1 : 0) - outputs[row])
                .toArray();
    }

    private static float[] plus(float[] weights, double[] change) {
        var sum = weights.clone();
        for (int index = 0; index < sum.length; index++) {
            sum[index] += (float) change[index];
        }
        return sum;
    }

    private static RealMatrix identity(int size, double value) {
        return MatrixUtils.createRealIdentityMatrix(size).scalarMultiply(value);
    }

    private static RealMatrix gain(RealMatrix p, RealMatrix h, double noise) {
        var innovation = h.multiply(p).multiply(h.transpose()).add(identity(h.getRowDimension(), noise));
        return p.multiply(h.transpose()).multiply(MatrixUtils.inverse(innovation));
    }

    private static float[] after(String optimizer, int steps) {
        try (var network = new FeedForward(SMALL, 1, 1)) {
            train(network, SMALL, optimizer, steps);
            return network.replicas().weights();
        }
    }

    @ParameterizedTest
    @CsvSource({"4-3, false", "4, true", "c2-p-3, true"})
    void lossAndGradientMatchFiniteDifferences(String hidden, boolean smooth) {
        var design = new Design(List.of(1, 4, 4), hidden, smooth, 0, 3);
        try (var network = new FeedForward(design, 2, 2)) {
            var start = network.replicas().weights();
            Arrays.fill(start, start.length - 15, start.length, 0.3f);
            start[0] += 0.2f;
            var outputs = outputs(network, design, start);
            var slopes = new double[outputs.length];
            double loss = 0;
            for (int example : FIVE) {
                int row = 3 * example + example % 3;
                slopes[row] = 1 / outputs[row] / FIVE.size();
                loss -= Math.log(outputs[row]) / FIVE.size();
            }
            var expected = plus(start, jacobian(network, design, start).preMultiply(slopes));
            network.replicas().setWeights(start);

            assertEquals(loss, train(network, design, "sgd:rate=1", 1), 1e-5);
            assertArrayEquals(expected, network.replicas().weights(), 2e-3f);
            assertEquals(start.length, design.parameters());
        }
    }

    @Test
    void ekfFollowsItsMatrixForm() {
        try (var network = new FeedForward(SMALL, 1, 1)) {
            var weights = network.replicas().weights();
            var p = identity(weights.length, 1);
            for (int step = 0; step < 2; step++) {
                p = p.add(identity(weights.length, 0.1));
                var h = jacobian(network, SMALL, weights);
                var gain = gain(p, h, 0.5);
                weights = plus(weights, gain.operate(errors(outputs(network, SMALL, weights))));
                p = p.subtract(gain.multiply(h).multiply(p));
            }
            assertArrayEquals(weights, after("ekf:q=0.1:p=1:r=0.5", 2), 2e-3f);
        }
    }

    /** For a linear network it is least squares, however the examples are divided. */
    @Test
    void ekfEndsAlikeInBatchesOfAnySize() {
        var design = new Design(List.of(3), Design.LINEAR, true, 0, 1);
        var examples = IntStream.range(0, 131).boxed().toList();
        var endings = new ArrayList<float[]>();
        for (int batch : List.of(131, 65, 2)) {
            try (var network = new FeedForward(design, 1, 1)) {
                var plan =
                        new TrainingLoop.Plan(1, batch, OptimizerChoice.parse("ekf:q=0:r=100"), Schedule.CONSTANT, 1);
                network.loop(plan, new Noise(design)).run(random -> examples, epoch -> {}, Progress.SILENT);
                endings.add(network.replicas().weights());
            }
        }
        // Every target is 1, and the bias starts at 0 with the weight of 100 examples.
        assertEquals(131 / 231.0, endings.get(0)[3], 0.05);
        endings.forEach(weights -> assertArrayEquals(endings.get(0), weights, 1e-5f));
    }

    @Test
    void svsfFollowsItsMatrixForm() {
        try (var network = new FeedForward(SMALL, 1, 1)) {
            var weights = network.replicas().weights();
            for (int step = 0; step < 2; step++) {
                // On the same batch, the error that the last step left is the present one.
                double factor = 1.2 + step * 0.3;
                var corrections = Arrays.stream(errors(outputs(network, SMALL, weights)))
                        .map(error -> factor * error * Math.min(1, Math.abs(error) / 0.5))
                        .toArray();
                var h = jacobian(network, SMALL, weights);
                weights = plus(weights, gain(identity(weights.length, 1), h, 4).operate(corrections));
            }
            assertArrayEquals(weights, after("svsf:gamma=0.3:eta=1.2:psi=0.5:rho=2", 2), 2e-3f);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ekf", "svsf:gamma=0.3"})
    void aFullFilterResumesExactly(String optimizer, @TempDir Path folder) {
        float[] weights = {};
        for (int steps : List.of(2, 4)) {
            try (var network = new FeedForward(SMALL, 1, 1)) {
                var plan = new TrainingLoop.Plan(steps, 5, OptimizerChoice.parse(optimizer), Schedule.CONSTANT, 1);
                network.loop(plan, new Noise(SMALL))
                        .withCheckpoint(folder.resolve("checkpoint"))
                        .run(random -> FIVE, epoch -> {}, Progress.SILENT);
                weights = network.replicas().weights();
            }
        }
        assertArrayEquals(after(optimizer, 4), weights);
    }

    @ParameterizedTest
    @CsvSource({"ekf, 10000, 0, 28.8 GB", "svsf, 10000, 0, 28.8 GB", "ekf, 3, 0.5, without dropout"})
    void aFullFilterRefusesWhatItCannotTrain(String optimizer, String hidden, double dropout, String cause) {
        var design = new Design(List.of(2), hidden, true, dropout, 3);
        try (var network = new FeedForward(design, 1, 1)) {
            var refusal = assertThrows(InputException.class, () -> train(network, design, optimizer, 1));
            assertTrue(refusal.toString().contains(cause), refusal::toString);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "64-c8", "p-8", "c4-p-c4-p-c4-p", "9999-9999", "64--64"})
    void layersThatCannotBeBuiltAreRefused(String hidden) {
        assertThrows(InputException.class, () -> new Design(List.of(1, 4, 4), hidden, false, 0, 3));
    }
}
