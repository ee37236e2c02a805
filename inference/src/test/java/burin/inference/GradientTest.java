package burin.inference;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.inference.training.Replicas;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

class GradientTest {
    private static final int LABELS = 4;

    private static Replicas<MultiLayerNetwork> replicas(Network network) {
        return Replicas.of(network.blueprint(LABELS).configuration(1), 1);
    }

    private static List<View> views(Network network) {
        var random = new Random(1);
        return Stream.of("hole", "dent", "ok")
                .map(label -> network.architecture()
                        .views(PlantedCrops.candidate(label, random).crops())
                        .get(0))
                .toList();
    }

    @ParameterizedTest
    @EnumSource(names = {"LEAN", "PAPER"})
    void everyLayersGradientMatchesFiniteDifferences(Network kind) {
        try (var replicas = replicas(kind)) {
            replicas.onFirst(network -> {
                assertNotNull(network.getLayer(0).getHelper(), "oneDNN is not engaged");
                var input = ForwardPass.input(kind.architecture(), views(kind), 3);
                var labels = Nd4j.zeros(3, kind == Network.LEAN ? LABELS : 1);
                labels.getColumn(0).assign(1);
                loss(network, input, labels);
                var gradients = new LinkedHashMap<String, INDArray>();
                network.gradient().gradientForVariable().forEach((name, sum) -> gradients.put(name, sum.div(3)));
                assertEquals(12, gradients.size());
                gradients.forEach((name, gradient) -> {
                    // Along a true gradient the loss climbs by the gradient's length.
                    double length = gradient.norm2Number().doubleValue();
                    var parameter = network.getParam(name);
                    var step = gradient.mul(1e-3 / (length * length)).reshape(parameter.shape());
                    parameter.addi(step);
                    double above = loss(network, input, labels);
                    parameter.subi(step.mul(2));
                    double below = loss(network, input, labels);
                    parameter.addi(step);
                    assertEquals(1, (above - below) / 2e-3, 0.05, name);
                });
                return network;
            });
        }
    }

    private static double loss(MultiLayerNetwork network, INDArray input, INDArray labels) {
        network.setInput(input);
        network.setLabels(labels);
        network.computeGradientAndScore();
        return network.score();
    }

    /** Without biases the network is homogeneous, so a layer's outputs times their gradients add up to the logit. */
    @Test
    void gradCamGradientsAccountForTheLogit() {
        try (var replicas = replicas(Network.PAPER_DROPOUT)) {
            ForwardPass.overAll(replicas, Network.PAPER_DROPOUT.architecture(), views(Network.PAPER), pass -> {
                var products = pass.output(4).dup().muli(pass.logitGradient(4)).sum(1, 2, 3);
                for (int row = 0; row < 3; row++) {
                    double probability = pass.logits().get(row).defectProbability(1);
                    double logit = Math.log(probability / (1 - probability));
                    assertTrue(Math.abs(logit) > 1e-3);
                    assertEquals(logit, products.getDouble(row), 1e-4);
                }
                return pass.logits();
            });
        }
    }
}
