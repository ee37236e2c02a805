package burin.domain;

import org.jspecify.annotations.Nullable;

/** Where the thresholds sent a finding when it was inspected. A person's decision always overrides it. */
public enum Route {
    PERSON,
    HIDDEN,
    /** Improbable enough to be hidden, but drawn for a person to check. */
    AUDIT,
    CONFIRMED;

    /** What counts for a verdict, given what a person has decided. */
    public @Nullable Decision settle(@Nullable Decision decision) {
        if (decision != null) {
            return decision;
        }
        return switch (this) {
            case HIDDEN -> Decision.OK;
            case CONFIRMED -> Decision.NOT_OK;
            case PERSON, AUDIT -> null;
        };
    }
}
