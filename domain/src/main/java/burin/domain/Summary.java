package burin.domain;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One line about a stored inspection, for the queue and a cylinder's history. */
public record Summary(
        long id, String cylinder, JobDetails details, Instant at, Tally tally, SignOff.@Nullable Outcome outcome) {

    /** Whether it has a sign-off that still stands. */
    public boolean settled() {
        return outcome != null && !outcome.lapsesAt(tally.verdict());
    }
}
