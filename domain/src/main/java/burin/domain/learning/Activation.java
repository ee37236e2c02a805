package burin.domain.learning;

import burin.domain.Signature;
import burin.domain.Thresholds;
import org.jspecify.annotations.Nullable;

/**
 * A recorded change of the model that inspects, or of the trust in it. The newest one stands.
 *
 * @param model the name of the model that is active from then on
 * @param thresholds null while every finding goes to a person
 */
public record Activation(Step step, String model, @Nullable Thresholds thresholds, String note, Signature signature) {
    /** What was done. */
    public enum Step {
        PROMOTE,
        ROLLBACK,
        TRUST,
        DISTRUST
    }
}
