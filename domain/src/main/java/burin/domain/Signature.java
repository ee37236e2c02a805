package burin.domain;

import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** Who decided something, and when. */
public record Signature(String by, Instant at) {
    public static Signature now(String by) {
        if (by.isBlank()) {
            throw new InputException("A decision needs a name. Enter yours.");
        }
        return new Signature(by.strip(), Instant.now().truncatedTo(ChronoUnit.MILLIS));
    }
}
