package burin.domain.learning;

import burin.domain.ModelCard;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A model that a workspace can use.
 *
 * @param name {@link #BUNDLED}, or else the card's id
 * @param added null for the bundled model
 * @param trainingSeconds NaN unless it was trained in this workspace
 */
public record KnownModel(
        String name, ModelCard card, @Nullable Instant added, double trainingSeconds) {
    /** The model that ships with the program, whichever that is in this release. */
    public static final String BUNDLED = "bundled";
}
