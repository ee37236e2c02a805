package burin.lab.diagnosis;

import java.util.List;
import java.util.stream.IntStream;

/** A trained way of labelling windows. */
interface Classifier extends AutoCloseable {
    /** For each window, a probability for each label. */
    List<float[]> probabilities(List<Window> windows);

    /** What the decision is based on, for a map of the windows. */
    List<float[]> features(List<Window> windows);

    /** All that was learned. */
    float[] weights();

    @Override
    default void close() {}

    static int likeliest(float[] probabilities) {
        return IntStream.range(0, probabilities.length)
                .reduce((best, label) -> probabilities[label] > probabilities[best] ? label : best)
                .orElseThrow();
    }
}
