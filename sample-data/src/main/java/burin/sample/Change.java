package burin.sample;

import burin.domain.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a flaw visibly does to the intended engraving, measured pixel by pixel.
 *
 * @param box the surface pixels that hold every visible change
 * @param area how many pixels change visibly
 * @param core how many lie inside a strong change that is at least three pixels thick
 * @param peak the largest change of darkness
 * @param clearPeak the largest change that survives the lens, away from edges whose saw teeth could explain it
 * @param ground the mean intended darkness of the changed pixels
 * @param shownShare the share of a mark on the surface that the engraving does not hide
 */
record Change(Region box, int area, int core, double peak, double clearPeak, double ground, double shownShare) {
    private static final double FAINTEST = 0.04;
    private static final double SHARE_OF_PEAK = 0.18;
    private static final double STRONG = 0.3;
    /** A lens worse than this spoils the scan; it does not make its defects harmless. */
    private static final double WORST_BLUR = 1.4;

    static Optional<Change> of(List<Piece> pieces, Engraver engraver, double blur) {
        var tally = new Tally(Math.min(blur, WORST_BLUR));
        var grounds = new ArrayList<Raster>();
        var changes = new ArrayList<Raster>();
        for (Piece piece : pieces) {
            Region bounds = piece.bounds();
            Raster intended = engraver.intended(bounds.grownBy(piece.inCells() ? Piece.REACH : Engraver.REACH));
            var change = new Raster(bounds.grownBy(Raster.blurReach(WORST_BLUR)));
            for (int y = bounds.y(); y < bounds.bottom(); y++) {
                for (int x = bounds.x(); x < bounds.right(); x++) {
                    double before = intended.get(x, y);
                    change.set(x, y, Math.abs(piece.effect().at(x + 0.5, y + 0.5, before, intended) - before));
                    tally.peak = Math.max(tally.peak, change.get(x, y));
                    if (!piece.inCells() && piece.effect().at(x + 0.5, y + 0.5, 0, intended) >= STRONG) {
                        tally.marked++;
                        tally.shown += before < STRONG ? 1 : 0;
                    }
                }
            }
            grounds.add(intended);
            changes.add(change);
        }
        for (int i = 0; i < pieces.size(); i++) {
            tally.add(pieces.get(i).bounds(), changes.get(i), grounds.get(i));
        }
        return Optional.ofNullable(tally.box)
                .map(box -> new Change(
                        box,
                        tally.area,
                        tally.core,
                        tally.peak,
                        tally.clearPeak,
                        tally.ground / tally.area,
                        (double) tally.shown / Math.max(1, tally.marked)));
    }

    /** Whether a careful person would see it, given the cells' pitch and the box that the flaw was meant to fill. */
    boolean shows(DefectKind kind, Box meant, double pitch) {
        double filled = area / (meant.width() * meant.height());
        // A spot no larger than the cells is lost among those of a tint.
        boolean cellSized = box.longerSide() < 1.5 * pitch;
        boolean standsOut = clearPeak >= 0.22 + 0.5 * ground;
        return box.longerSide() >= 4
                && switch (kind) {
                    case DENT, HOLE, INCLUSION -> standsOut && ground <= (cellSized ? 0.1 : 0.3) && filled >= 0.35;
                    case MISSING ->
                        ground >= (cellSized ? 0.8 : 0.55)
                                && filled >= 0.25
                                && (clearPeak >= 0.4 || core >= 16 + 2 * pitch);
                    case SCRATCH -> shownShare >= 0.6 && clearPeak >= 0.17 && ground <= 0.3 && box.longerSide() >= 20;
                    case SPRAY ->
                        standsOut
                                && shownShare >= 0.7
                                && ground <= (pitch > 6 ? 0.1 : 0.2)
                                && area >= 50
                                && box.longerSide() >= 22;
                    case PALE, EXCESS ->
                        peak >= 0.095 && box.longerSide() >= 32 && filled >= (peak < 0.25 ? 0.45 : 0.25);
                    case SMEAR, OFFSET, CURVE -> peak >= 0.5 && core >= 30 + 5 * pitch;
                };
    }

    private static final class Tally {
        private final double blur;
        private @Nullable Region box;
        private int area;
        private int core;
        private int marked;
        private int shown;
        private double peak;
        private double clearPeak;
        private double ground;

        Tally(double blur) {
            this.blur = blur;
        }

        void add(Region bounds, Raster change, Raster intended) {
            Raster throughLens = change.blurred(blur, bounds);
            double visible = Math.max(FAINTEST, SHARE_OF_PEAK * peak);
            for (int y = bounds.y(); y < bounds.bottom(); y++) {
                for (int x = bounds.x(); x < bounds.right(); x++) {
                    if (change.get(x, y) >= visible) {
                        var pixel = new Region(x, y, 1, 1);
                        box = box == null ? pixel : box.union(pixel);
                        area++;
                        ground += intended.get(x, y);
                        double across = Math.min(change.get(x - 1, y), change.get(x + 1, y));
                        double down = Math.min(change.get(x, y - 1), change.get(x, y + 1));
                        core += Math.min(across, down) >= STRONG ? 1 : 0;
                        if (throughLens.get(x, y) > clearPeak && isEven(intended, x, y)) {
                            clearPeak = throughLens.get(x, y);
                        }
                    }
                }
            }
        }

        private static boolean isEven(Raster intended, int x, int y) {
            for (int dy = -2; dy <= 2; dy++) {
                for (int dx = -2; dx <= 2; dx++) {
                    if (Math.abs(intended.get(x + dx, y + dy) - intended.get(x, y)) > 0.2) {
                        return false;
                    }
                }
            }
            return true;
        }
    }
}
