package burin.domain;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A reason why a cylinder may be faulty although no finding is. It holds the verdict at review until acknowledged. */
public enum Doubt {
    /** Nobody has confirmed how this recipe's scanner shows a correct cylinder. */
    UNCONFIRMED_ORIENTATION,
    /** Handedness or polarity is not the confirmed one, so the engraving may be mirrored or negative. */
    DIFFERENT_ORIENTATION,
    UNVERIFIED_AREA,
    FLOOD,
    REJECTED_SCAN,
    /** The findings are real, but may lie on another copy of a repeated design. */
    AMBIGUOUS_POSITION,
    /** A defect of the cylinder's last inspection is not flagged now, and nothing shows that it is gone. */
    EARLIER_DEFECT;

    public static Set<Doubt> raisedBy(Comparison comparison, Recipe recipe, int findings) {
        var doubts = EnumSet.noneOf(Doubt.class);
        var confirmed = recipe.presentation();
        if (confirmed == null) {
            doubts.add(UNCONFIRMED_ORIENTATION);
        } else if (!comparison.presentations().equals(List.of(confirmed))) {
            doubts.add(DIFFERENT_ORIENTATION);
        }
        if (!comparison.coverage().unverified().isEmpty()
                || comparison.coverage().share() < 1) {
            doubts.add(UNVERIFIED_AREA);
        }
        if (comparison.flooded()) {
            doubts.add(FLOOD);
        }
        if (!comparison.rejectedScans().isEmpty()) {
            doubts.add(REJECTED_SCAN);
        }
        if (findings > 0 && comparison.alignments().stream().anyMatch(Alignment::ambiguous)) {
            doubts.add(AMBIGUOUS_POSITION);
        }
        return doubts;
    }
}
