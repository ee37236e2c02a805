package burin.imaging.registration;

import burin.domain.Polarity;
import burin.imaging.geometry.Sampler;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Maps the engraving to one turn of a scan, and states how well and where.
 *
 * @param residual the RMS distance, in scan pixels, between probes and warp
 * @param blur the Gaussian sigma, in scan pixels, by which the scan is softer than the file
 * @param ambiguous whether another copy or a mirror image fits as well
 */
public record Registration(
        Sampler scan,
        Polarity polarity,
        double residual,
        double blur,
        boolean ambiguous,
        List<Probe> probes,
        Verification verification) {

    /** A file that repeats at least this much of the circumference holds a second recording. */
    private static final double SECOND_TURN = 0.1;

    static List<Registration> perTurn(Refinement refinement, boolean wraps, boolean ambiguous) {
        var whole = refinement.sampler();
        boolean twice = wraps && whole.image().height() / whole.warp().period() > 1 + SECOND_TURN;
        var turns = twice
                ? List.of(turnOf(whole, true, false), turnOf(whole, true, true))
                : List.of(turnOf(whole, wraps, false));
        return turns.stream()
                .map(turn -> new Registration(
                        turn,
                        refinement.placement().polarity(),
                        refinement.residual(),
                        refinement.blur(),
                        ambiguous,
                        refinement.probes().stream().filter(refinement::agrees).toList(),
                        new Verification(turn, refinement)))
                .toList();
    }

    /** The first or last turn of a scan. It keeps clear of the file's ends where there are rows to spare. */
    static Sampler turnOf(Sampler whole, boolean wraps, boolean last) {
        if (!wraps) {
            return whole;
        }
        double spare = whole.image().height() - whole.warp().period();
        double clearance = Math.min(spare / 2, 32);
        double firstTurn = whole.warp().turnAt(last ? spare - clearance : clearance);
        return new Sampler(whole.image(), whole.warp(), OptionalDouble.of(firstTurn));
    }
}
