package burin.domain.learning;

import burin.domain.InputException;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Which findings to list. An empty text and a missing day match all.
 *
 * @param cylinder part of a cylinder's id or details
 * @param person whose judgement stands
 * @param from the first day of that judgement or, where there is none, of the inspection
 * @param to the last such day
 */
public record FindingFilter(
        Label label,
        String type,
        double leastProbability,
        double mostProbability,
        String cylinder,
        String person,
        @Nullable LocalDate from,
        @Nullable LocalDate to) {
    public static final FindingFilter ALL = new FindingFilter(Label.ANY, "", 0, 1, "", "", null, null);

    /** The decision that stands on a finding. */
    public enum Label {
        ANY,
        OK,
        NOT_OK,
        DUST,
        UNSURE,
        UNJUDGED
    }

    /** An order, and with it a choice among the findings. */
    public enum Queue {
        /** Newest first. */
        ALL,
        /** Checked labels, those that the second opinion doubts most first. */
        SUSPECT,
        /** Those on which two people's last judgements differ. */
        DISPUTED
    }

    public FindingFilter {
        if (!(leastProbability >= 0 && mostProbability <= 1)) {
            throw new InputException("A probability lies between 0 and 1.");
        }
    }
}
