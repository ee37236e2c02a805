package burin.domain;

import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One run of a job. It has either a comparison or the reason why there is none.
 *
 * @param hashes the SHA-256 of each of the job's files; empty when they could not all be read
 */
public record Inspection(
        Job job,
        Instant at,
        List<String> hashes,
        Recipe recipe,
        @Nullable Comparison comparison,
        @Nullable String failure,
        Set<Doubt> doubts) {

    public Inspection {
        if ((comparison == null) == (failure == null)) {
            throw new IllegalArgumentException("An inspection has a comparison or a failure, and not both");
        }
        hashes = List.copyOf(hashes);
        doubts = Set.copyOf(doubts);
    }

    /** The engraving file's hash, under which zones are kept; empty when the file could not be read. */
    public String design() {
        return hashes.isEmpty() ? "" : hashes.get(0);
    }

    public Inspection withDoubt(Doubt doubt) {
        var more = EnumSet.of(doubt);
        more.addAll(doubts);
        return new Inspection(job, at, hashes, recipe, comparison, failure, more);
    }

    /** The comparison, for a step that makes no sense without one. */
    public Comparison compared() {
        if (comparison == null) {
            throw new InputException("Cylinder " + job.cylinder() + " was not inspected. Inspect it again first.");
        }
        return comparison;
    }
}
