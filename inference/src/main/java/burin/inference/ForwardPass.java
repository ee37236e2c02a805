package burin.inference;

import burin.inference.training.Floats;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.deeplearning4j.nn.workspace.LayerWorkspaceMgr;
import org.nd4j.linalg.api.memory.conf.WorkspaceConfiguration;
import org.nd4j.linalg.api.memory.enums.LearningPolicy;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** One batch sent through a network, with every layer's output kept in a workspace that the next batch reuses. */
final class ForwardPass {
    /** Short batches are padded, so that the native kernels and their rounding never depend on a batch's size. */
    static final int BATCH = 16;

    private static final String WORKSPACE = "burin-scoring";
    private static final WorkspaceConfiguration MEMORY = WorkspaceConfiguration.builder()
            .policyLearning(LearningPolicy.FIRST_LOOP)
            .build();

    private final LayerWorkspaceMgr memory =
            LayerWorkspaceMgr.builder().defaultWorkspace(WORKSPACE, MEMORY).build();
    private final MultiLayerNetwork network;
    private final List<INDArray> outputs = new ArrayList<>();
    private final List<Logits> logits;

    private ForwardPass(MultiLayerNetwork network, INDArray input, int views) {
        this.network = network;
        var signal = input;
        for (int layer = 0; layer < last(); layer++) {
            var reshaping = network.getLayerWiseConfigurations().getInputPreProcess(layer);
            signal = reshaping == null ? signal : reshaping.preProcess(signal, BATCH, memory);
            signal = network.getLayer(layer).activate(signal, false, memory);
            outputs.add(signal);
        }
        var raw = signal.mmul(outputWeights())
                .addiRowVector(network.getLayer(last()).getParam("b"));
        logits =
                Arrays.stream(raw.toFloatMatrix()).limit(views).map(Logits::new).toList();
    }

    /** The pass and its arrays are valid only inside {@code reader}. */
    static <T> T run(
            MultiLayerNetwork network, Architecture architecture, List<View> views, Function<ForwardPass, T> reader) {
        var workspace = Nd4j.getWorkspaceManager().getAndActivateWorkspace(MEMORY, WORKSPACE);
        try (workspace) {
            var input = input(architecture, views, Collections.nCopies(views.size(), Augmentation.NONE), BATCH);
            return reader.apply(new ForwardPass(network, input, views.size()));
        } finally {
            network.clear();
        }
    }

    /** Rows beyond the views are zero. */
    static INDArray input(Architecture architecture, List<View> views, List<Augmentation> augmentations, int rows) {
        return Floats.toArray(
                encode(architecture, views, augmentations, rows),
                rows,
                architecture.channels(),
                architecture.side(),
                architecture.side());
    }

    static float[] encode(Architecture architecture, List<View> views, List<Augmentation> augmentations, int rows) {
        int size = architecture.channels() * architecture.side() * architecture.side();
        var values = new float[rows * size];
        for (int row = 0; row < views.size(); row++) {
            architecture.encode(views.get(row), augmentations.get(row), values, row * size);
        }
        return values;
    }

    List<Logits> logits() {
        return logits;
    }

    INDArray output(int layer) {
        return outputs.get(layer);
    }

    /** One row for each input of the output layer, one column for each of its outputs. */
    INDArray outputWeights() {
        return network.getLayer(last()).getParam("W");
    }

    /** The gradient of a network's single logit with respect to a layer's output. */
    INDArray logitGradient(int layer) {
        if (network.getGradientsViewArray() == null) {
            network.initGradientsView();
        }
        var gradient = Nd4j.ones(BATCH, 1).mmul(outputWeights().transpose());
        for (int above = last() - 1; above > layer; above--) {
            gradient =
                    network.getLayer(above).backpropGradient(gradient, memory).getSecond();
            var reshaping = network.getLayerWiseConfigurations().getInputPreProcess(above);
            gradient = reshaping == null ? gradient : reshaping.backprop(gradient, BATCH, memory);
        }
        return gradient;
    }

    private int last() {
        return network.getnLayers() - 1;
    }
}
