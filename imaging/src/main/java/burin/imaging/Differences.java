package burin.imaging;

import burin.domain.Candidate;
import java.util.List;

/**
 * The candidates of one job, in reading order.
 *
 * @param flooded whether there are too many to trust the comparison; the weakest may then be left out
 */
public record Differences(List<Candidate> candidates, boolean flooded) {
    public Differences {
        candidates = List.copyOf(candidates);
    }
}
