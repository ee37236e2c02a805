package burin.domain.quality;

import java.time.Instant;

/**
 * One inspection in the quality view.
 *
 * @param repeated whether an earlier inspection of this cylinder and design has passed or failed
 */
public record Pass(
        long inspection,
        String cylinder,
        String customer,
        String engraver,
        Instant at,
        boolean repeated,
        Digest digest) {
    /** Whether it is the one by which the cylinder counts. */
    public boolean first() {
        return !repeated && digest.result() != Digest.Result.OPEN;
    }
}
