package burin.imaging.registration;

import burin.domain.Orientation;
import burin.domain.Polarity;
import burin.imaging.geometry.Grid;
import burin.imaging.geometry.Sampler;
import burin.imaging.io.Heartbeat;
import burin.imaging.numeric.Mats;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.bytedeco.opencv.opencv_core.Mat;

/**
 * Tells the copies of a step-and-repeat, and the mirror images of a symmetric design, apart. Each rival that correlates
 * about as well as the present placement gets a {@link CopyDuel} with it.
 */
final class CopyCheck {
    private static final int MOST_RIVALS = 64;
    private static final double RIVAL_SHARE = 0.85;
    private static final double CLEAR_SUPPORT = 0.25;

    /** A placement that the scan favours, if any, and whether some rival cannot be told from the present one. */
    record Outcome(Optional<Placement> better, boolean ambiguous) {}

    private CopyCheck() {}

    static Outcome of(Sampler engraving, Refinement present, Heartbeat heartbeat) {
        var full = present.fit().warp().grid();
        var grid =
                Correlator.gridFor(full, Math.min(full.area() / 25, Math.max(2.5e5, Math.min(5e5, full.area() / 500))));
        var scan = Registration.turnOf(present.sampler(), engraving.wraps(), false);
        var results = Mats.scoped(() -> {
            var design = outline(engraving, grid);
            var seen = outline(scan, grid);
            double gain = design.dot(seen) / (design.dot(design) + 1e-6);
            seen.convertTo(seen, -1, present.placement().polarity() == Polarity.BRIGHT_FIELD ? 1 : -1, 0);
            var rivals = rivals(design, seen, engraving.wraps());
            if (rivals.isEmpty()) {
                return List.<CopyDuel.Result>of();
            }
            var duel = new CopyDuel(engraving, scan, full, gain);
            return rivals.parallelStream()
                    .map(rival -> {
                        heartbeat.beat();
                        return duel.with(rival);
                    })
                    .toList();
        });
        var better = results.stream()
                .filter(result -> result.support() > CLEAR_SUPPORT)
                .max(Comparator.comparingDouble(result -> result.support() * result.weight()))
                .map(result -> result.rival().placement(present));
        return new Outcome(better, results.stream().anyMatch(result -> result.support() > -CLEAR_SUPPORT));
    }

    private static Mat outline(Sampler image, Grid grid) {
        return Correlator.outline(Mats.blurred(image.read(grid, grid.bounds()), 0.7));
    }

    private static List<Rival> rivals(Mat design, Mat seen, boolean wraps) {
        int columns = design.cols();
        int rows = design.rows();
        double presentScore = design.dot(seen) / Math.sqrt(design.dot(design) * seen.dot(seen) + 1e-6);
        return List.of(Orientation.values()).subList(0, 4).parallelStream()
                .flatMap(flips -> Mats.scoped(() -> new Correlator(
                                        Mats.flipped(design, flips.flipsX(), flips.flipsY()), columns, rows, wraps)
                                .peaks(seen, RIVAL_SHARE, MOST_RIVALS))
                        .stream()
                        .filter(peak -> peak.score() > RIVAL_SHARE * presentScore)
                        .filter(peak -> flips != Orientation.UPRIGHT || !isUnshifted(peak, rows))
                        .map(peak -> new Rival(flips, peak.dx() / columns, peak.dy() / rows)))
                .toList();
    }

    private static boolean isUnshifted(Correlator.Peak peak, int rows) {
        double around = Math.min(Math.abs(peak.dy()), Math.abs(peak.dy() - rows));
        return Math.max(Math.abs(peak.dx()), around) <= 2.5;
    }
}
