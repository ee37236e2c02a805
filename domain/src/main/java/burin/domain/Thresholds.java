package burin.domain;

import java.util.random.RandomGenerator;

/**
 * The probabilities beyond which a model decides alone.
 *
 * @param confirmAbove 1 confirms nothing, as {@code hideBelow} 0 hides nothing
 * @param auditShare of the findings that would be hidden
 */
public record Thresholds(double hideBelow, double confirmAbove, double auditShare) {
    public static final double USUAL_AUDIT_SHARE = 0.05;
    private static final double LEAST_AUDIT_SHARE = 0.01;

    public Thresholds {
        double middle = StoredFinding.PROBABLE;
        if (!(hideBelow >= 0 && hideBelow <= middle && confirmAbove >= middle && confirmAbove <= 1)) {
            throw new InputException("Hide below a probability of 0 to 0.5, and confirm above one of 0.5 to 1.");
        }
        if (!(auditShare >= LEAST_AUDIT_SHARE && auditShare <= 1)) {
            throw new InputException("Audit 1 to 100 percent of the hidden findings.");
        }
    }

    public Route route(double probability, RandomGenerator random) {
        if (probability < hideBelow) {
            return random.nextDouble() < auditShare ? Route.AUDIT : Route.HIDDEN;
        }
        return probability > confirmAbove ? Route.CONFIRMED : Route.PERSON;
    }

    public Thresholds hidingNothing() {
        return new Thresholds(0, confirmAbove, auditShare);
    }
}
