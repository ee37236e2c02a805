package burin.inference.signals;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.inference.training.Floats;
import burin.inference.training.Replicas;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.deeplearning4j.nn.conf.inputs.InputType;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.dataset.DataSet;
import org.nd4j.linalg.factory.Nd4j;

class SignalNetworkTest {
    private static final long[] PICTURE = {3, 64, 64};
    private static final int EXAMPLES = 4;
    private static final long DROPOUT_SEED = 5;

    /** A doubled or lost gradient anywhere in the graph shows in every layer below it. */
    @ParameterizedTest
    @EnumSource(SignalNetwork.class)
    void gradientsMatchFiniteDifferences(SignalNetwork design) {
        var shape = design == SignalNetwork.DENSE ? new long[] {20} : PICTURE;
        var random = new Random(1);
        var values = new float[EXAMPLES * (int) LongStream.of(shape).reduce(1, Math::multiplyExact)];
        for (int index = 0; index < values.length; index++) {
            values[index] = (float) random.nextGaussian();
        }
        try (var replicas = Replicas.of(design.configuration(shape, 2, 0.125, 1), 1)) {
            replicas.onFirst(network -> {
                var input = Floats.toArray(
                        values,
                        LongStream.concat(LongStream.of(EXAMPLES), LongStream.of(shape))
                                .toArray());
                var data = new DataSet(input, Floats.toArray(new float[] {1, 0, 0, 1, 1, 0, 1, 0}, EXAMPLES, 2));
                network.setInputs(data.getFeatures());
                network.setLabels(data.getLabels());
                Nd4j.getRandom().setSeed(DROPOUT_SEED);
                network.computeGradientAndScore();
                var gradients = network.gradient().gradientForVariable();
                var weights = network.paramTable().keySet().stream()
                        .filter(name -> name.matches(".*_(W|weight)"))
                        .toList();
                for (int place : new int[] {0, weights.size() / 3, weights.size() / 2, weights.size() - 1}) {
                    var name = weights.get(place);
                    assertEquals(
                            1,
                            slope(
                                    network,
                                    data,
                                    network.getParam(name),
                                    gradients.get(name).div(EXAMPLES)),
                            0.08,
                            name);
                }
                return network;
            });
        }
    }

    /** Along a true gradient, scaled like this, the loss climbs with a slope of 1. */
    private static double slope(ComputationGraph network, DataSet data, INDArray parameter, INDArray gradient) {
        double rise = 1e-3;
        var step = gradient.mul(rise / Math.pow(gradient.norm2Number().doubleValue(), 2))
                .reshape(parameter.shape());
        parameter.addi(step);
        Nd4j.getRandom().setSeed(DROPOUT_SEED);
        double above = network.score(data, true);
        parameter.subi(step.mul(2));
        Nd4j.getRandom().setSeed(DROPOUT_SEED);
        double below = network.score(data, true);
        parameter.addi(step);
        return (above - below) / (2 * rise);
    }

    @Test
    void theShuffleInterleavesTheHalves() {
        assertArrayEquals(new int[] {0, 3, 1, 4, 2, 5}, ShuffleNet.shuffled(0, 6, 6));
    }

    @Test
    void shuffleNetHasTheSizesOfThePapersTable() {
        var sizes = SignalNetwork.SHUFFLENET
                .configuration(PICTURE, 9, 1, 1)
                .getLayerActivationTypes(InputType.convolutional(64, 64, 3))
                .values()
                .stream()
                .map(type -> Arrays.toString(type.getShape()))
                .toList();

        assertTrue(
                sizes.containsAll(List.of(
                        "[24, 56, 56]",
                        "[116, 28, 28]",
                        "[232, 14, 14]",
                        "[464, 7, 7]",
                        "[1024, 7, 7]",
                        "[1024]",
                        "[9]")),
                sizes.toString());
    }
}
