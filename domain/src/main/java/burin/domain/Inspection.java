package burin.domain;

import java.time.Instant;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One run of a job. It has either a comparison or the reason why there is none.
 *
 * @param hashes the SHA-256 of each of the job's files; empty when they could not all be read
 * @param pages how many each of those files has; the first was used
 */
public record Inspection(
        Job job,
        Instant at,
        List<String> hashes,
        List<Integer> pages,
        Recipe recipe,
        @Nullable Comparison comparison,
        @Nullable String failure,
        Set<Doubt> doubts) {

    public Inspection {
        if ((comparison == null) == (failure == null)) {
            throw new IllegalArgumentException("An inspection has a comparison or a failure, and not both");
        }
        hashes = List.copyOf(hashes);
        pages = List.copyOf(pages);
        doubts = Set.copyOf(doubts);
    }

    /** Of files with one page each. */
    public Inspection(
            Job job,
            Instant at,
            List<String> hashes,
            Recipe recipe,
            @Nullable Comparison comparison,
            @Nullable String failure,
            Set<Doubt> doubts) {
        this(job, at, hashes, Collections.nCopies(hashes.size(), 1), recipe, comparison, failure, doubts);
    }

    /** How many pages the job's file of this index has; 1 if it could not be read. */
    public int pagesOf(int file) {
        return pages.isEmpty() ? 1 : pages.get(file);
    }

    /** The engraving file's hash, under which zones are kept; empty when the file could not be read. */
    public String design() {
        return hashes.isEmpty() ? "" : hashes.get(0);
    }

    public Inspection withDoubt(Doubt doubt) {
        var more = EnumSet.of(doubt);
        more.addAll(doubts);
        return new Inspection(job, at, hashes, pages, recipe, comparison, failure, more);
    }

    /** The comparison, for a step that makes no sense without one. */
    public Comparison compared() {
        if (comparison == null) {
            throw new InputException("Cylinder " + job.cylinder() + " was not inspected. Inspect it again first.");
        }
        return comparison;
    }
}
