package burin.inference;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import burin.domain.Codes;
import burin.domain.Progress;
import burin.inference.feedforward.Design;
import burin.inference.feedforward.FeedForward;
import burin.inference.signals.SignalClassifier;
import burin.inference.signals.SignalNetwork;
import burin.inference.training.Batch;
import burin.inference.training.Floats;
import burin.inference.training.OptimizerChoice;
import burin.inference.training.OptimizerKind;
import burin.inference.training.Replicas;
import burin.inference.training.Schedule;
import burin.inference.training.TrainingLoop;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;

class HostCopiesTest {
    private static final List<Integer> THREE = List.of(0, 1, 2);

    private HostCopies copies;

    @BeforeEach
    void watch() throws ReflectiveOperationException {
        copies = new HostCopies();
    }

    @AfterEach
    void stop() throws ReflectiveOperationException {
        copies.close();
    }

    private void assertStepCopiesNothing(Replicas<?> replicas, String optimizer, Batch batch) {
        var plan = new TrainingLoop.Plan(1, THREE.size(), OptimizerChoice.parse(optimizer), Schedule.ONE_CYCLE, 1);
        var loop = new TrainingLoop<Integer>(replicas, plan, all -> batch);
        var before = replicas.weights();
        assertEquals(List.of(), copies.during(() -> loop.run(random -> THREE, epoch -> {}, Progress.SILENT)));
        assertFalse(Arrays.equals(before, replicas.weights()));
    }

    @Test
    void eachWayOfReadingAnArrayIsNoticed() {
        List<Consumer<INDArray>> reads = List.of(
                Floats::of,
                INDArray::toFloatVector,
                array -> array.getDouble(1),
                array -> array.putScalar(1, 2),
                array -> array.mul(2).data().asFloat(),
                array -> array.castTo(DataType.DOUBLE).toDoubleVector());
        try (var network = new FeedForward(new Design(List.of(4), "3", true, 0, 2), 1, 1)) {
            for (var read : reads) {
                assertFalse(network.replicas()
                        .onFirst(model -> copies.during(() -> read.accept(model.getParam("0_b"))))
                        .isEmpty());
            }
        }
    }

    @ParameterizedTest
    @EnumSource(OptimizerKind.class)
    void noOptimizerCopiesMoreThanScalars(OptimizerKind kind) {
        try (var network = new FeedForward(new Design(List.of(4), "5", false, 0, 3), 1, 1)) {
            var memory = kind.defaults().containsKey("gamma") ? ":gamma=0.2" : "";
            assertStepCopiesNothing(network.replicas(), Codes.of(kind) + memory, Probes.batch(3, 4));
        }
    }

    @ParameterizedTest
    @CsvSource({"c2-p-4, 3", "4, 1"})
    void norDoesAnyLayerOfAChain(String hidden, int outputs) {
        try (var network = new FeedForward(new Design(List.of(1, 4, 4), hidden, true, 0.2, outputs), 1, 1)) {
            var batch = hidden.startsWith("c") ? Probes.batch(outputs, 1, 4, 4) : Probes.batch(outputs, 16);
            assertStepCopiesNothing(network.replicas(), "adam", batch);
        }
    }

    /** The others have no further kind of layer. */
    @ParameterizedTest
    @EnumSource(names = {"CONVOLUTIONAL", "PLAIN_SHUFFLENET", "RESNET", "ICN"})
    void norDoesASignalNetwork(SignalNetwork design) {
        long[] picture = {3, 64, 64};
        try (var classifier = new SignalClassifier(design, picture, 3, 0.05, 1)) {
            assertStepCopiesNothing(classifier.replicas(), "adam", Probes.batch(3, picture));
        }
    }

    @ParameterizedTest
    @CsvSource({"LEAN, 3", "PAPER_DROPOUT, 1"})
    void norDoesADefectNetwork(Network network, int outputs) {
        var architecture = network.architecture();
        try (var replicas = Replicas.of(network.blueprint(3).configuration(1), 1)) {
            assertStepCopiesNothing(
                    replicas,
                    "adam",
                    Probes.batch(outputs, architecture.channels(), architecture.side(), architecture.side()));
        }
    }

    @ParameterizedTest
    @CsvSource({"LEAN, 4, 48, 144", "PAPER, 1, 64, 441"})
    void scoringFetchesOnlyLogitsFeaturesAndHeatmapsOnceABatch(
            Network network, long logits, long features, long cells) {
        var views = Probes.noise(network.architecture().side(), 5);
        int rows = Replicas.scoringBatch();
        try (var engine = new Nd4jEngine(PlantedCrops.untrained(network))) {
            assertEquals(
                    List.of(rows * logits, rows * features, rows * cells),
                    copies.during(() -> engine.answer(views)).stream()
                            .map(HostCopies.Copy::values)
                            .toList());
        }
    }
}
