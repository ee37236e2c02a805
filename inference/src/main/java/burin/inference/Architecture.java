package burin.inference;

import burin.domain.Crops;
import java.util.List;
import org.deeplearning4j.nn.conf.layers.Layer;

/** A defect network together with the one way in which training and scoring feed it. */
sealed interface Architecture permits LeanNetwork, PaperNetwork {
    /** Stored on the card. Any change to the input or the layers needs a new name, and old names must keep working. */
    String preprocessing();

    int side();

    int channels();

    /** Whether it tells defect types apart, or has a single output for all. */
    boolean namesTypes();

    /** What the network looks at; the most suspicious view decides. */
    List<View> views(Crops crops);

    /** Writes one input, channels first. */
    void encode(View view, Augmentation augmentation, float[] input, int offset);

    List<Layer> layers(int labels);

    /** Known without the native libraries, so that a model file is checked at once. */
    int parameterCount(int labels);

    double peakLearningRate();

    /** For each input of the pass, where it shows a defect. */
    List<ActivationMap> explain(ForwardPass pass);
}
