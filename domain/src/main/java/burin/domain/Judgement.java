package burin.domain;

import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * Who decided what about a finding. Judgements are only ever added, and the newest one stands.
 *
 * @param finding the finding's number within its inspection
 * @param decision null leaves the finding unjudged, which is how a first judgement is undone
 * @param type the person's name for the defect; null keeps the model's
 */
public record Judgement(
        int finding, @Nullable Decision decision, @Nullable String type, Signature signature) {
    /** A type as a person typed it, spelled as a known one where only the letter case differs. */
    public static String typeNamed(String typed, Collection<String> known) {
        var type = typed.strip();
        if (type.isEmpty()
                || type.equalsIgnoreCase(ModelCard.OK)
                || type.lines().count() > 1) {
            throw new InputException("\"" + type + "\" cannot be a type of defect. Choose another name.");
        }
        return known.stream().filter(type::equalsIgnoreCase).findFirst().orElse(type);
    }
}
