package burin.inference.training;

import burin.domain.Codes;
import burin.domain.InputException;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import org.deeplearning4j.nn.api.Layer;
import org.deeplearning4j.nn.api.Model;
import org.deeplearning4j.nn.conf.layers.BaseLayer;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.conf.layers.LossLayer;
import org.deeplearning4j.nn.conf.layers.OutputLayer;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.nd4j.linalg.activations.IActivation;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/**
 * How each output of each example changes with each weight, in a chain of dense layers. Rows go by example and then by
 * output. It is kept as the layers' inputs and deltas, whose outer products the rows are.
 */
final class Jacobian {
    private final double[] errors;
    private final int outputs;
    private final List<Factors> layers;

    /** Row-major values of one layer, with one array of deltas for each of the network's outputs. */
    private record Factors(int width, int units, FloatBuffer inputs, List<float[]> deltas) {}

    private Jacobian(double[] errors, int outputs, List<Factors> layers) {
        this.errors = errors;
        this.outputs = outputs;
        this.layers = layers;
    }

    /** Target minus output, for each row. */
    double[] errors() {
        return errors.clone();
    }

    /** In the flat vector's order: each layer's weights by unit and then by input, followed by its biases. */
    void fill(int row, double[] derivatives) {
        int example = row / outputs;
        int at = 0;
        for (var layer : layers) {
            var deltas = layer.deltas().get(row % outputs);
            int biases = at + layer.units() * layer.width();
            for (int unit = 0; unit < layer.units(); unit++) {
                double delta = deltas[example * layer.units() + unit];
                for (int input = 0; input < layer.width(); input++) {
                    derivatives[at++] = delta * layer.inputs().get(example * layer.width() + input);
                }
                derivatives[biases + unit] = delta;
            }
            at += layer.units();
        }
    }

    /** The layers of a network that has such a Jacobian. */
    record Source(List<Layer> chain) {
        static Source of(OptimizerKind kind, Model network) {
            var layers = network instanceof ComputationGraph graph
                    ? graph.getLayers()
                    : ((MultiLayerNetwork) network).getLayers();
            boolean branched =
                    network instanceof ComputationGraph graph && graph.getVertices().length > layers.length + 1;
            if (branched || !Arrays.stream(layers).allMatch(Source::plain)) {
                throw new InputException(Codes.of(kind) + " trains only dense layers without dropout. Choose r"
                        + Codes.of(kind) + ", or such a network.");
            }
            return new Source(List.of(layers));
        }

        private static boolean plain(Layer layer) {
            var kind = layer.conf().getLayer();
            return kind.getIDropout() == null
                    && (kind instanceof DenseLayer || kind instanceof OutputLayer || kind instanceof LossLayer);
        }

        private static IActivation activation(Layer layer) {
            return ((BaseLayer) layer.conf().getLayer()).getActivationFn();
        }

        int outputs() {
            var weighted = chain.stream().filter(layer -> layer.numParams() > 0).toList();
            return (int) weighted.get(weighted.size() - 1).getParam("b").length();
        }

        Jacobian at(Batch batch) {
            var signal = batch.inputs();
            var sums = new ArrayList<INDArray>();
            var factors = new TreeMap<Integer, Factors>();
            for (var layer : chain) {
                if (layer.numParams() > 0) {
                    var weights = layer.getParam("W");
                    var inputs = FloatBuffer.wrap(Floats.of(signal));
                    factors.put(sums.size(), new Factors(weights.rows(), weights.columns(), inputs, new ArrayList<>()));
                    signal = signal.mmul(weights).addiRowVector(layer.getParam("b"));
                }
                sums.add(signal);
                signal = activation(layer).getActivation(signal.dup(), false);
            }
            for (int output = 0; output < signal.columns(); output++) {
                var delta = Nd4j.zeros(DataType.FLOAT, signal.shape());
                delta.getColumn(output).assign(1);
                for (int index = chain.size() - 1; index >= 0; index--) {
                    var layer = chain.get(index);
                    delta = activation(layer)
                            .backprop(sums.get(index).dup(), delta)
                            .getFirst();
                    var own = factors.get(index);
                    if (own != null) {
                        own.deltas().add(Floats.of(delta));
                        delta = delta.mmul(layer.getParam("W").transpose());
                    }
                }
            }
            var misses = Floats.of(batch.targets().subi(signal));
            var errors = new double[misses.length];
            Arrays.setAll(errors, row -> misses[row]);
            return new Jacobian(errors, signal.columns(), List.copyOf(factors.values()));
        }
    }
}
