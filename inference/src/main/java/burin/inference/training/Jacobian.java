package burin.inference.training;

import burin.domain.Codes;
import burin.domain.InputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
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

/** How each output of each example changes with each weight, in a chain of dense layers. */
final class Jacobian {
    private final List<Layer> chain;
    private final List<INDArray> inputs = new ArrayList<>();
    private final List<INDArray> sums = new ArrayList<>();
    private final INDArray errors;

    private Jacobian(List<Layer> chain, Batch batch) {
        this.chain = chain;
        var signal = batch.inputs();
        for (var layer : chain) {
            inputs.add(signal);
            if (layer.numParams() > 0) {
                signal = signal.mmul(layer.getParam("W")).addiRowVector(layer.getParam("b"));
            }
            sums.add(signal);
            signal = activation(layer).getActivation(signal.dup(), false);
        }
        errors = batch.targets().subi(signal).castTo(DataType.DOUBLE);
    }

    /** Target minus output, with one row for each example. */
    INDArray errors() {
        return errors;
    }

    /** One row for each example, in the flat vector's order: each layer's weights by unit, then its biases. */
    INDArray of(int output) {
        long examples = errors.rows();
        var delta = Nd4j.zeros(DataType.FLOAT, errors.shape());
        delta.getColumn(output).assign(1);
        var blocks = new ArrayDeque<INDArray>();
        for (int index = chain.size() - 1; index >= 0; index--) {
            var layer = chain.get(index);
            delta = activation(layer).backprop(sums.get(index).dup(), delta).getFirst();
            if (layer.numParams() > 0) {
                var products = delta.reshape('c', examples, -1, 1)
                        .mul(inputs.get(index).reshape('c', examples, 1, -1));
                blocks.push(delta.dup('c'));
                blocks.push(products.reshape('c', examples, -1));
                delta = index == 0 ? delta : Nd4j.gemm(delta, layer.getParam("W"), false, true);
            }
        }
        return Nd4j.concat(1, blocks.toArray(INDArray[]::new)).castTo(DataType.DOUBLE);
    }

    private static IActivation activation(Layer layer) {
        return ((BaseLayer) layer.conf().getLayer()).getActivationFn();
    }

    /** The layers of a network that has such a Jacobian. */
    record Source(List<Layer> chain) {
        private static final Scratch FOR_ONE_BATCH = new Scratch("burin-jacobian");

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

        int outputs() {
            var weighted = chain.stream().filter(layer -> layer.numParams() > 0).toList();
            return (int) weighted.get(weighted.size() - 1).getParam("b").length();
        }

        /** The Jacobian, and all arrays that the reader makes, are valid only inside the reader. */
        void at(Batch batch, Consumer<Jacobian> reader) {
            FOR_ONE_BATCH.during(() -> {
                reader.accept(new Jacobian(chain, batch));
                return batch;
            });
        }
    }
}
