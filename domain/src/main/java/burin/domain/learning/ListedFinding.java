package burin.domain.learning;

import burin.domain.Decision;
import burin.domain.ModelCard;
import burin.domain.StoredFinding;
import org.jspecify.annotations.Nullable;

/**
 * A finding outside its inspection.
 *
 * @param weight how many findings it stands for: more than 1 if it was drawn for an audit
 * @param secondOpinion from the last check of the labels, by a model that had not seen its design
 */
public record ListedFinding(
        long inspection,
        Origin origin,
        StoredFinding finding,
        double weight,
        @Nullable Opinion secondOpinion) {
    public FindingKey key() {
        return new FindingKey(inspection, finding.number());
    }

    /** Whether a person has judged it not OK. */
    public boolean defect() {
        return finding.decision() == Decision.NOT_OK;
    }

    /** The class of a judged finding. A defect whose type would read as harmless gets a plain one. */
    public String label() {
        if (!defect()) {
            return ModelCard.OK;
        }
        return finding.type().equals(ModelCard.OK) || finding.type().equals("dust") ? "other" : finding.type();
    }
}
