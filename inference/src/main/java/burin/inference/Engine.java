package burin.inference;

import burin.inference.device.Device;
import java.util.List;

/** Computes one model's answers. Thread-safe, and an answer never depends on the other views. */
sealed interface Engine extends AutoCloseable permits Nd4jEngine, OpenCvEngine {
    /**
     * What the network makes of one view.
     *
     * @param features the input of its output layer
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Answer(Logits logits, float[] features, ActivationMap map) {}

    /** On the CPU, OpenCV starts and scores faster, but lacks the gradients for the paper's network's heatmaps. */
    static Engine of(Model model) {
        return model.blueprint().architecture() instanceof LeanNetwork
                        && !Device.inUse().gpu()
                ? new OpenCvEngine(model)
                : new Nd4jEngine(model);
    }

    List<Answer> answer(List<View> views);

    @Override
    void close();
}
