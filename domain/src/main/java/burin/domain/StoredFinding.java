package burin.domain;

import org.jspecify.annotations.Nullable;

/**
 * A finding without its pictures, and the judgement that stands on it.
 *
 * @param number counts from 1 within the inspection, most probable first; those that people marked come last
 * @param dust whether another recording is verified and clean at this spot
 * @param marked whether a person marked it where the model had flagged nothing
 */
public record StoredFinding(
        int number,
        Region region,
        double probability,
        String predictedType,
        boolean dust,
        boolean marked,
        Route route,
        @Nullable Judgement judgement) {

    /** From this probability on, the model takes a finding for a real defect. */
    public static final double PROBABLE = 0.5;

    /** One that no threshold has touched. */
    public StoredFinding(
            int number,
            Region region,
            double probability,
            String predictedType,
            boolean dust,
            boolean marked,
            @Nullable Judgement judgement) {
        this(number, region, probability, predictedType, dust, marked, Route.PERSON, judgement);
    }

    /** What counts for the verdict: a person's decision, or else that of a threshold. */
    public @Nullable Decision standing() {
        return route.settle(decision());
    }

    /** Whether a threshold keeps it from the operator. */
    public boolean hidden() {
        return route == Route.HIDDEN && decision() == null;
    }

    /** A person's. */
    public @Nullable Decision decision() {
        return judgement == null ? null : judgement.decision();
    }

    public @Nullable String judgedType() {
        return judgement == null ? null : judgement.type();
    }

    public String type() {
        var judged = judgedType();
        return judged == null ? predictedType : judged;
    }

    public boolean probable() {
        return probability >= PROBABLE;
    }

    /** Whether it still waits for a person. */
    public boolean open() {
        return Tally.isOpen(standing());
    }

    /** Whether a person marked it and then undid that. */
    public boolean withdrawn() {
        return marked && decision() == null;
    }

    public StoredFinding judged(Judgement newest) {
        return new StoredFinding(number, region, probability, predictedType, dust, marked, route, newest);
    }
}
