package burin.inference;

import burin.inference.training.Floats;
import burin.inference.training.Replicas;
import burin.inference.training.Scratch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.deeplearning4j.nn.layers.DropoutLayer;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.deeplearning4j.nn.workspace.LayerWorkspaceMgr;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.indexing.NDArrayIndex;

/** One batch sent through a network, with every layer's output kept in a workspace that the next batch reuses. */
final class ForwardPass {
    private static final Scratch MEMORY = new Scratch("burin-scoring");

    private final LayerWorkspaceMgr memory = LayerWorkspaceMgr.builder()
            .defaultWorkspace(MEMORY.name(), Scratch.SIZED_BY_FIRST_USE)
            .build();
    private final MultiLayerNetwork network;
    private final List<INDArray> outputs = new ArrayList<>();
    private final List<Logits> logits;
    private final int rows;

    private ForwardPass(MultiLayerNetwork network, INDArray input, int views) {
        this.network = network;
        rows = (int) input.size(0);
        var signal = input;
        for (int layer = 0; layer < last(); layer++) {
            var reshaping = network.getLayerWiseConfigurations().getInputPreProcess(layer);
            signal = reshaping == null ? signal : reshaping.preProcess(signal, rows, memory);
            signal = network.getLayer(layer).activate(signal, false, memory);
            outputs.add(signal);
        }
        var raw = signal.mmul(outputWeights())
                .addiRowVector(network.getLayer(last()).getParam("b"));
        logits = Arrays.stream(Floats.rows(raw)).limit(views).map(Logits::new).toList();
    }

    /** Scores any number of views on all replicas. The reader gives one result for each view of a pass. */
    static <T> List<T> overAll(
            Replicas<MultiLayerNetwork> replicas,
            Architecture architecture,
            List<View> views,
            Function<ForwardPass, List<T>> reader) {
        // Short batches are padded, so that the native kernels and their rounding never depend on a batch's size.
        int rows = Replicas.scoringBatch();
        return replicas.inBatches(views, rows, (network, batch) -> run(network, architecture, batch, rows, reader));
    }

    /** The pass and its arrays are valid only inside {@code reader}. */
    static <T> T run(
            MultiLayerNetwork network,
            Architecture architecture,
            List<View> views,
            int rows,
            Function<ForwardPass, T> reader) {
        try {
            return MEMORY.during(
                    () -> reader.apply(new ForwardPass(network, input(architecture, views, rows), views.size())));
        } finally {
            network.clear();
        }
    }

    /** Rows beyond the views are zero. */
    static INDArray input(Architecture architecture, List<View> views, int rows) {
        var values = new float[rows * architecture.inputSize()];
        for (int row = 0; row < views.size(); row++) {
            architecture.encode(views.get(row), Augmentation.NONE, values, row * architecture.inputSize());
        }
        return Floats.toArray(values, rows, architecture.channels(), architecture.side(), architecture.side());
    }

    List<Logits> logits() {
        return logits;
    }

    INDArray output(int layer) {
        return outputs.get(layer);
    }

    /** For each view, the sum of a layer's maps, each multiplied by its weights. */
    List<float[]> weightedMaps(int layer, INDArray weights) {
        return List.of(Floats.rows(output(layer).mul(weights).sum(1))).subList(0, logits.size());
    }

    /** One row for each input of the output layer, one column for each of its outputs. */
    INDArray outputWeights() {
        return network.getLayer(last()).getParam("W");
    }

    /** The gradient of a network's single logit with respect to a layer's output. */
    INDArray logitGradient(int layer) {
        return backwards(Nd4j.ones(rows, 1).mmul(outputWeights().transpose()), last() - 1, layer + 1);
    }

    /** The gradient of the sum of one filter's map with respect to the network's input. */
    INDArray inputGradient(int layer, int filter) {
        var gradient = Nd4j.zeros(output(layer).shape());
        gradient.get(NDArrayIndex.all(), NDArrayIndex.point(filter)).assign(1);
        return backwards(gradient, layer, 0);
    }

    /** From the output of one layer to the input of a lower one. */
    private INDArray backwards(INDArray start, int from, int to) {
        if (network.getGradientsViewArray() == null) {
            network.initGradientsView();
        }
        var gradient = start;
        for (int index = from; index >= to; index--) {
            var layer = network.getLayer(index);
            // Outside training, dropout passes all and has no mask to go back through.
            gradient = layer instanceof DropoutLayer
                    ? gradient
                    : layer.backpropGradient(gradient, memory).getSecond();
            var reshaping = network.getLayerWiseConfigurations().getInputPreProcess(index);
            gradient = reshaping == null ? gradient : reshaping.backprop(gradient, rows, memory);
        }
        return gradient;
    }

    private int last() {
        return network.getnLayers() - 1;
    }
}
