package burin.domain;

import org.jspecify.annotations.Nullable;

/**
 * One version of a named set of settings for one scanner, as it applies to one design.
 *
 * @param tolerances with the zones of that design
 * @param presentation how the scanner shows a correct cylinder; null until a person has confirmed it
 */
public record Recipe(
        String name,
        int version,
        Tolerances tolerances,
        @Nullable Presentation presentation) {
    /** Every workspace starts with a recipe of this name. */
    public static final String DEFAULT_NAME = "default";

    public Recipe {
        if (name.isBlank()) {
            throw new InputException("The recipe has no name. Give it one.");
        }
    }
}
