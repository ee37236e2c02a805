package burin.inference;

import burin.domain.Crops;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A defect network together with the one way in which training and scoring feed it. */
sealed interface Architecture permits LeanNetwork, PaperNetwork {
    /** Stored on the card. Any change to the input or the layers needs a new name, and old names must keep working. */
    String preprocessing();

    int side();

    int channels();

    default int inputSize() {
        return channels() * side() * side();
    }

    /** Whether it tells defect types apart, or has a single output for all. */
    boolean namesTypes();

    /** What the network looks at; the most suspicious view decides. */
    List<View> views(Crops crops);

    /** A label holds for the whole candidate, and most surely for the part that differs most. */
    default View strongestView(Crops crops) {
        return Collections.max(views(crops), Comparator.comparingLong(View::squaredDifference));
    }

    /** The view that the candidate would give if it were so distorted. The paper only mirrors. */
    default View distorted(View view, Distortion distortion) {
        return view;
    }

    /** Writes one input, channels first. */
    void encode(View view, Augmentation augmentation, float[] input, int offset);

    /** All but the output layer. */
    List<Operation> operations();

    /** The default for a training part of this size. */
    int epochsFor(int examples);

    double peakLearningRate();

    /** For each input of the pass, where it shows a defect. */
    List<ActivationMap> explain(ForwardPass pass);
}
