package burin.inference.training;

import org.deeplearning4j.nn.api.Model;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.nd4j.linalg.dataset.DataSet;

/** What Deeplearning4j's two kinds of network both can do, but under no common interface. */
final class Passes {
    private Passes() {}

    /** Leaves the batch's summed gradient in the network, and returns its mean loss. */
    static double backward(Model network, Batch batch) {
        try (var inputs = batch.inputs();
                var targets = batch.targets()) {
            if (network instanceof ComputationGraph graph) {
                graph.setInputs(inputs);
                graph.setLabels(targets);
                graph.computeGradientAndScore();
            } else {
                var chain = (MultiLayerNetwork) network;
                chain.setInput(inputs);
                chain.setLabels(targets);
                chain.computeGradientAndScore();
            }
            return network.score();
        }
    }

    /** The mean loss with dropout and the batch's own statistics, as {@link #backward} has it. */
    static double trainingLoss(Model network, Batch batch) {
        try (var inputs = batch.inputs();
                var targets = batch.targets()) {
            var data = new DataSet(inputs, targets);
            return network instanceof ComputationGraph graph
                    ? graph.score(data, true)
                    : ((MultiLayerNetwork) network).score(data, true);
        }
    }

    static float[][] outputs(Model network, Batch batch) {
        try (var inputs = batch.inputs()) {
            return Floats.rows(
                    network instanceof ComputationGraph graph
                            ? graph.outputSingle(false, inputs)
                            : ((MultiLayerNetwork) network).output(inputs, false));
        }
    }
}
