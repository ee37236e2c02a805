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
 * @param ground the mean intended darkness of the changed pixels
 * @param shownShare the share of the flaw's pieces with a strong change
 */
record Change(Region box, int area, int core, double peak, double ground, double shownShare) {
    private static final double FAINTEST = 0.04;
    private static final double SHARE_OF_PEAK = 0.18;
    private static final double STRONG = 0.3;

    static Optional<Change> of(List<Piece> pieces, Engraver engraver) {
        var tally = new Tally();
        var grounds = new ArrayList<Raster>();
        var changes = new ArrayList<Raster>();
        for (Piece piece : pieces) {
            Region bounds = piece.bounds();
            Raster intended = engraver.intended(bounds.grownBy(piece.inCells() ? Piece.REACH : 0));
            var change = new Raster(bounds.grownBy(1));
            double peak = 0;
            for (int y = bounds.y(); y < bounds.bottom(); y++) {
                for (int x = bounds.x(); x < bounds.right(); x++) {
                    double before = intended.get(x, y);
                    change.set(x, y, Math.abs(piece.effect().at(x + 0.5, y + 0.5, before, intended) - before));
                    peak = Math.max(peak, change.get(x, y));
                }
            }
            tally.peak = Math.max(tally.peak, peak);
            tally.shown += peak >= STRONG ? 1 : 0;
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
                        tally.ground / tally.area,
                        (double) tally.shown / pieces.size()));
    }

    /** Whether a careful person would see it, given the cells' pitch and the box that the flaw was meant to fill. */
    boolean shows(DefectKind kind, Box meant, double pitch) {
        double filled = area / (meant.width() * meant.height());
        // A spot no larger than the cells is lost among those of a tint.
        double lightEnough = box.longerSide() < 1.3 * pitch ? 0.1 : 0.3;
        return box.longerSide() >= 4
                && switch (kind) {
                    case DENT, HOLE, INCLUSION -> peak >= 0.35 && ground <= lightEnough && filled >= 0.35;
                    case MISSING -> ground >= 0.55 && core >= 4 && filled >= 0.25;
                    case SCRATCH -> shownShare >= 0.65 && ground <= 0.3 && box.longerSide() >= 20;
                    case SPRAY -> ground <= (pitch > 6 ? 0.1 : 0.2) && area >= 50 && box.longerSide() >= 22;
                    case PALE, EXCESS -> peak >= 0.095 && filled >= (peak < 0.25 ? 0.45 : 0.25);
                    case SMEAR, OFFSET, CURVE -> peak >= 0.5 && core >= 30 + 5 * pitch;
                };
    }

    private static final class Tally {
        private @Nullable Region box;
        private int area;
        private int core;
        private int shown;
        private double peak;
        private double ground;

        void add(Region bounds, Raster change, Raster intended) {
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
                    }
                }
            }
        }
    }
}
