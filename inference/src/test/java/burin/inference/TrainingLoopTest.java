package burin.inference;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.InputException;
import burin.domain.Progress;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.stream.IntStream;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.layers.OutputLayer;
import org.junit.jupiter.api.Test;
import org.nd4j.linalg.activations.Activation;
import org.nd4j.linalg.dataset.DataSet;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.learning.config.Sgd;
import org.nd4j.linalg.lossfunctions.LossFunctions.LossFunction;

class TrainingLoopTest {
    /** Fits a straight line to y = 3x - 2 and returns its slope and intercept. */
    private static float[] fit(int replicaCount, double rate, int epochs) {
        var line = new OutputLayer.Builder(LossFunction.MSE)
                .nIn(1)
                .nOut(1)
                .activation(Activation.IDENTITY)
                .build();
        var configuration = new NeuralNetConfiguration.Builder()
                .seed(1)
                .updater(new Sgd(rate))
                .list(line)
                .build();
        var points = IntStream.rangeClosed(-5, 5).mapToObj(x -> x / 5f).toList();
        try (var replicas = new Replicas(configuration, replicaCount)) {
            new TrainingLoop<>(replicas, 5, TrainingLoopTest::load)
                    .run(epochs, epoch -> points, (epoch, loss) -> {}, Progress.SILENT);
            return replicas.weights();
        }
    }

    private static DataSet load(List<Float> points) {
        var x = Nd4j.createFromArray(points.toArray(Float[]::new)).reshape(-1, 1);
        return new DataSet(x, x.mul(3).subi(2));
    }

    @Test
    void findsAPlantedLine() {
        assertArrayEquals(new float[] {3, -2}, fit(2, 0.2, 30), 1e-3f);
    }

    @Test
    void replicasTakeTheSameStepsAsOneNetwork() {
        assertArrayEquals(fit(1, 0.05, 2), fit(3, 0.05, 2), 1e-5f);
    }

    @Test
    void aTasksTemporariesOutliveACollectionButNotTheTask() {
        try (var replicas = new Replicas(Network.LEAN.configuration(2, new Sgd(), 1), 1)) {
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
    void aDivergedLossIsRefused() {
        assertTrue(assertThrows(InputException.class, () -> fit(2, 1e6, 30))
                .getMessage()
                .contains("diverged"));
    }
}
