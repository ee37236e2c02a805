package burin.inference.training;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.InputException;
import burin.domain.Progress;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.deeplearning4j.nn.conf.ComputationGraphConfiguration;
import org.deeplearning4j.nn.conf.MultiLayerConfiguration;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.inputs.InputType;
import org.deeplearning4j.nn.conf.layers.BatchNormalization;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.conf.layers.OutputLayer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nd4j.linalg.activations.Activation;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.lossfunctions.LossFunctions.LossFunction;

class TrainingLoopTest {
    private static final List<Float> POINTS =
            IntStream.rangeClosed(-5, 5).mapToObj(x -> x / 5f).toList();

    private static OutputLayer.Builder regression() {
        return new OutputLayer.Builder(LossFunction.MSE).nOut(1).activation(Activation.IDENTITY);
    }

    private static MultiLayerConfiguration line() {
        return new NeuralNetConfiguration.Builder()
                .seed(1)
                .list(regression().nIn(1).build())
                .build();
    }

    private static ComputationGraphConfiguration normalisedWithDropout() {
        return new NeuralNetConfiguration.Builder()
                .seed(1)
                .graphBuilder()
                .addInputs("x")
                .appendLayer("norm", new BatchNormalization.Builder().build())
                .appendLayer(
                        "dense",
                        new DenseLayer.Builder()
                                .nOut(16)
                                .activation(Activation.IDENTITY)
                                .build())
                .appendLayer("y", regression().dropOut(0.9).build())
                .setOutputs("y")
                .setInputTypes(InputType.feedForward(1))
                .build();
    }

    /** Points on y = 3x - 2. */
    private static Batch load(List<Float> points) {
        var x = new float[points.size()];
        var y = new float[points.size()];
        for (int index = 0; index < x.length; index++) {
            x[index] = points.get(index);
            y[index] = 3 * x[index] - 2;
        }
        return new Batch(x, y, 1);
    }

    private static TrainingLoop<Float> loop(Replicas<?> replicas, String optimizer, int epochs, int batch) {
        var plan = new TrainingLoop.Plan(epochs, batch, OptimizerChoice.parse(optimizer), Schedule.ONE_CYCLE, 1);
        return new TrainingLoop<>(replicas, plan, TrainingLoopTest::load);
    }

    private static float[] fit(int replicaCount, String optimizer, int epochs) {
        try (var replicas = Replicas.of(line(), replicaCount)) {
            loop(replicas, optimizer, epochs, 6).run(TrainingLoop.shuffled(POINTS), epoch -> {}, Progress.SILENT);
            return replicas.weights();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sgd:rate=0.4",
                "momentum:rate=0.1:momentum=0.7",
                "nesterov:rate=0.1",
                "adagrad:rate=2",
                "rmsprop:rate=0.2",
                "ADAM:rate=0.4",
                "adamax:rate=0.8",
                "rekf:r=1e-4",
                "rekf-mf:q=0.1:r=1e-3",
                "rsvsf:psi=1e-6",
                "ekf:r=0.01",
                "svsf:rho=1"
            })
    void findsAPlantedLine(String optimizer) {
        assertArrayEquals(new float[] {3, -2}, fit(1, optimizer, 50), 0.1f);
    }

    /** The points' mean square is 0.4, so the slope settles where 0.8 (w - 3) + 0.8 w is zero. */
    @Test
    void anL2PenaltyShrinksItsBlockAlone() {
        try (var replicas = Replicas.of(line(), 2)) {
            loop(replicas, "sgd:rate=0.4", 40, 11)
                    .withL2("0_W", 0.8)
                    .run(TrainingLoop.shuffled(POINTS), epoch -> {}, Progress.SILENT);

            assertArrayEquals(new float[] {1.5f, -2}, replicas.weights(), 1e-3f);
        }
    }

    @Test
    void adadeltaMovesTowardsThePlantedLine() {
        assertTrue(fit(1, "adadelta", 10)[1] < fit(1, "adadelta", 1)[1] - 0.01);
    }

    @Test
    void replicasTakeTheSameStepsAsOneNetwork() {
        assertArrayEquals(fit(1, "sgd", 2), fit(3, "sgd", 2), 1e-5f);
    }

    @ParameterizedTest
    @ValueSource(strings = {"adam:rate=0.1", "rekf:q=0.01:r=100"})
    void batchNormalisationLearnsTheStatisticsOfTheData(String optimizer) {
        var points =
                IntStream.range(0, 128).mapToObj(x -> 5 + (x - 63.5f) / 200).toList();
        try (var replicas = Replicas.of(normalisedWithDropout(), 2)) {
            loop(replicas, optimizer, 60, 64).run(TrainingLoop.shuffled(points), epoch -> {}, Progress.SILENT);

            assertEquals(
                    5, replicas.onFirst(network -> network.getParam("norm_mean").getDouble(0)), 0.03);
            var outputs = replicas.outputs(List.of(4.8f, 5f, 5.2f), 2, TrainingLoopTest::load);
            assertEquals(12.4, outputs.get(0)[0], 0.3);
            assertEquals(13.6, outputs.get(2)[0], 0.3);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"adam", "rekf", "rsvsf:gamma=0.3:decay=0.1"})
    void aResumedTrainingEndsExactlyAsAnUnbrokenOne(String optimizer, @TempDir Path folder) throws IOException {
        var file = folder.resolve("checkpoint");
        var whole = new ArrayList<Double>();
        var pieced = new ArrayList<Double>();
        var order = TrainingLoop.shuffled(POINTS);
        try (var unbroken = Replicas.of(normalisedWithDropout(), 2);
                var first = Replicas.of(normalisedWithDropout(), 2);
                var second = Replicas.of(normalisedWithDropout(), 2)) {
            loop(unbroken, optimizer, 4, 4).run(order, epoch -> whole.add(epoch.meanLoss()), Progress.SILENT);
            Progress cancelling = (stage, fraction) -> {
                if (fraction > 0.3) {
                    throw new CancellationException();
                }
            };
            assertThrows(
                    CancellationException.class,
                    () -> loop(first, optimizer, 4, 4)
                            .withCheckpoint(file)
                            .run(order, epoch -> pieced.add(epoch.meanLoss()), cancelling));
            loop(second, optimizer, 4, 4)
                    .withCheckpoint(file)
                    .run(order, epoch -> pieced.add(epoch.meanLoss()), Progress.SILENT);

            assertEquals(whole, pieced);
            assertArrayEquals(unbroken.weights(), second.weights());

            var bytes = Files.readAllBytes(file);
            bytes[40]++;
            Files.write(file, bytes);
            assertThrows(
                    InputException.class, () -> loop(second, optimizer, 4, 4).withCheckpoint(file));
        }
    }

    @Test
    void aTasksTemporariesOutliveACollectionButNotTheTask() {
        try (var replicas = Replicas.of(line(), 1)) {
            var temporary = replicas.onFirst(network -> {
                var buffer = new WeakReference<>(Nd4j.create(10).data());
                System.gc();
                assertFalse(buffer.refersTo(null));
                return buffer;
            });
            System.gc();
            assertTrue(temporary.refersTo(null));
        }
    }

    @Test
    void aFilterStopsAtTheLeastLoss() {
        try (var replicas = Replicas.of(line(), 1)) {
            var losses = new ArrayList<Double>();
            loop(replicas, "rsvsf:psi=1e-6", 40, 11)
                    .withLeastLoss(1)
                    .run(random -> POINTS, epoch -> losses.add(epoch.meanLoss()), Progress.SILENT);
            assertEquals(1, losses.get(39), 1e-3);
        }
    }

    @Test
    void aDivergedLossIsRefused() {
        assertThrows(DivergedException.class, () -> fit(2, "sgd:rate=1e6", 30));
    }

    @ParameterizedTest
    @ValueSource(strings = {"eve", "adam:speed=1", "adam:rate", "adam:rate=0", "adam:rate=NaN", "nesterov:momentum=1"})
    void anUnusableOptimizerIsRefused(String text) {
        assertThrows(InputException.class, () -> OptimizerChoice.parse(text));
    }
}
