package burin.imaging.registration;

import static org.bytedeco.opencv.global.opencv_core.BORDER_REPLICATE;
import static org.bytedeco.opencv.global.opencv_core.BORDER_WRAP;
import static org.bytedeco.opencv.global.opencv_core.NORM_INF;
import static org.bytedeco.opencv.global.opencv_core.copyMakeBorder;
import static org.bytedeco.opencv.global.opencv_core.countNonZero;
import static org.bytedeco.opencv.global.opencv_core.max;
import static org.bytedeco.opencv.global.opencv_core.norm;
import static org.bytedeco.opencv.global.opencv_core.subtract;
import static org.bytedeco.opencv.global.opencv_imgproc.INTER_AREA;
import static org.bytedeco.opencv.global.opencv_imgproc.THRESH_BINARY;
import static org.bytedeco.opencv.global.opencv_imgproc.boundingRect;
import static org.bytedeco.opencv.global.opencv_imgproc.dilate;
import static org.bytedeco.opencv.global.opencv_imgproc.erode;
import static org.bytedeco.opencv.global.opencv_imgproc.resize;
import static org.bytedeco.opencv.global.opencv_imgproc.sepFilter2D;
import static org.bytedeco.opencv.global.opencv_imgproc.threshold;

import burin.domain.Orientation;
import burin.domain.Polarity;
import burin.domain.Region;
import burin.imaging.geometry.Grid;
import burin.imaging.geometry.Sampler;
import burin.imaging.geometry.UprightImage;
import burin.imaging.geometry.Warp;
import burin.imaging.io.Heartbeat;
import burin.imaging.numeric.Mats;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Size;

/**
 * Tells the copies of a step-and-repeat, and the mirror images of a symmetric design, apart. Each rival that correlates
 * about as well as the present placement is judged only where the engraving differs between the two, so that a small
 * mark outweighs any amount of repeated content.
 */
final class CopyCheck {
    private static final int MOST_RIVALS = 64;
    /** Grey levels by which two overviews must differ, beyond a shift of one pixel. */
    private static final int TELLING_DIFFERENCE = 20;
    /** And this share of their starkest difference, or traces of fine repeated content would outvote the mark. */
    private static final double TELLING_SHARE = 0.5;

    /** Enough to place a rival within a fraction of an overview pixel. */
    private static final double SEARCH_PIXELS = 5e5;

    private final Refinement present;
    private final boolean wraps;
    private final Grid grid;
    private final Mat design;
    private final Mat seen;
    private final float[] designOutline;
    private final float[] seenOutline;
    private final double gain;

    /** A placement that the scan favours, if any, and whether some rival cannot be told from the present one. */
    record Outcome(Optional<Placement> better, boolean ambiguous) {}

    /** The flipped engraving's first pixel would lie at (dx, dy) of the aligned scan. */
    private record Rival(Orientation flips, double dx, double dy) {}

    /** Support runs from -1, when the scan shows the present placement, to 1; weight is how much there is to see. */
    private record Duel(Rival rival, double support, double weight) {}

    private CopyCheck(Sampler engraving, Refinement present) {
        this.present = present;
        wraps = engraving.wraps();
        var full = present.fit().warp().grid();
        grid = Correlator.gridFor(full, Math.min(full.area() / 25, Math.max(2.5e5, Math.min(2e6, full.area() / 500))));
        design = Mats.blurred(engraving.read(grid, grid.bounds()), 0.7);
        var scan = Registration.turnOf(present.sampler(), wraps, false);
        seen = Correlator.outline(Mats.blurred(scan.read(grid, grid.bounds()), 0.7));
        seen.convertTo(seen, -1, present.placement().polarity() == Polarity.BRIGHT_FIELD ? 1 : -1, 0);
        var outline = Correlator.outline(design);
        gain = outline.dot(seen) / (outline.dot(outline) + 1e-6);
        designOutline = Mats.floats(outline);
        seenOutline = Mats.floats(seen);
    }

    static Outcome of(Sampler engraving, Refinement present, Heartbeat heartbeat) {
        return Mats.scoped(() -> new CopyCheck(engraving, present).decide(heartbeat));
    }

    private Outcome decide(Heartbeat heartbeat) {
        var duels = rivals().parallelStream()
                .map(rival -> {
                    heartbeat.beat();
                    return Mats.scoped(() -> duel(rival));
                })
                .toList();
        var better = duels.stream()
                .filter(duel -> duel.support > 0.25)
                .max(Comparator.comparingDouble(duel -> duel.support * duel.weight))
                .map(duel -> placementOf(duel.rival));
        return new Outcome(better, duels.stream().anyMatch(duel -> duel.support > -0.25));
    }

    private List<Rival> rivals() {
        var search = grid.area() > 2 * SEARCH_PIXELS ? Correlator.gridFor(grid, SEARCH_PIXELS) : grid;
        var outline = on(search, Mats.of(grid.columns(), grid.rows(), designOutline));
        var scan = on(search, seen);
        double presentScore = outline.dot(scan) / Math.sqrt(outline.dot(outline) * scan.dot(scan) + 1e-6);
        return List.of(Orientation.values()).subList(0, 4).parallelStream()
                .flatMap(flips -> Mats.scoped(
                                () -> new Correlator(flipped(outline, flips), search.columns(), search.rows(), wraps)
                                        .peaks(scan, 0.85, MOST_RIVALS))
                        .stream()
                        .filter(peak -> peak.score() > 0.85 * presentScore)
                        .map(peak -> new Rival(
                                flips,
                                peak.dx() * grid.width() / search.width(),
                                peak.dy() * grid.height() / search.height())))
                .filter(rival -> !isPresent(rival))
                .toList();
    }

    private boolean isPresent(Rival rival) {
        double around = Math.min(Math.abs(rival.dy), Math.abs(rival.dy - grid.rows()));
        return rival.flips == Orientation.UPRIGHT && Math.max(Math.abs(rival.dx), around) <= 2.5;
    }

    private static Mat on(Grid size, Mat picture) {
        var result = new Mat();
        resize(picture, result, new Size(size.columns(), size.rows()), 0, 0, INTER_AREA);
        return result;
    }

    private Duel duel(Rival rival) {
        var other = shifted(flipped(design, rival.flips), rival.dx, rival.dy);
        var telling = new Mat();
        max(beyond(design, other), beyond(other, design), telling);
        double least = Math.max(TELLING_DIFFERENCE, TELLING_SHARE * norm(telling, NORM_INF, null));
        threshold(telling, telling, least, 255, THRESH_BINARY);
        if (countNonZero(telling) == 0) {
            return new Duel(rival, 0, 0);
        }
        dilate(telling, telling, Mats.square(3));
        var marks = boundingRect(telling);
        var area = new Region(marks.x(), marks.y(), marks.width(), marks.height())
                .grownBy(Correlator.OUTLINE_REACH)
                .overlap(grid.bounds())
                .orElseThrow();
        byte[] mask = Mats.bytes(Mats.part(telling, area));
        float[] otherOutline = Mats.floats(Correlator.outline(Mats.part(other, area)));
        double favour = 0;
        double weight = 1e-6;
        for (int i = 0; i < mask.length; i++) {
            if (mask[i] != 0) {
                int at = (area.y() + i / area.width()) * grid.columns() + area.x() + i % area.width();
                double change = otherOutline[i] - designOutline[at];
                favour += change * (2 * seenOutline[at] / gain - otherOutline[i] - designOutline[at]);
                weight += change * change;
            }
        }
        return new Duel(rival, favour / weight, weight);
    }

    /** By how much each pixel of the first lies outside the range of its neighbours in the second. */
    private static Mat beyond(Mat first, Mat second) {
        var above = new Mat();
        var below = new Mat();
        dilate(second, above, Mats.square(3));
        erode(second, below, Mats.square(3));
        subtract(first, above, above);
        subtract(below, first, below);
        max(above, below, above);
        return above;
    }

    private static Mat flipped(Mat picture, Orientation flips) {
        return Mats.flipped(picture, flips.flipsX(), flips.flipsY());
    }

    /** By fractions of a pixel too, since copies seldom lie a whole number of overview pixels apart. */
    private Mat shifted(Mat picture, double dx, double dy) {
        int right = (int) Math.floor(dx);
        int down = (int) Math.floor(dy);
        int marginX = Math.abs(right) + 2;
        int marginY = Math.abs(down) + 2;
        var padded = new Mat();
        copyMakeBorder(picture, padded, marginY, marginY, 0, 0, wraps ? BORDER_WRAP : BORDER_REPLICATE);
        copyMakeBorder(padded, padded, 0, 0, marginX, marginX, BORDER_REPLICATE);
        // A filter reads beyond a view's edges, and its anchor is the third of four taps.
        var whole = Mats.part(padded, marginX - right, marginY - down, picture.cols(), picture.rows());
        var moved = new Mat();
        sepFilter2D(whole, moved, -1, cubic(dx - right), cubic(dy - down));
        return moved;
    }

    /** Keys' kernel for the pixels from two before to one after, to read this fraction of a pixel earlier. */
    private static Mat cubic(double fraction) {
        var taps = new float[4];
        for (int tap = 0; tap < taps.length; tap++) {
            double d = Math.abs(tap - 2 + fraction);
            taps[tap] = (float) (d < 1 ? (1.25 * d - 2.25) * d * d + 1 : -0.75 * (d - 1) * (d - 2) * (d - 2));
        }
        return Mats.of(taps.length, 1, taps);
    }

    private Placement placementOf(Rival rival) {
        var warp = present.fit().warp();
        var scan = present.placement().scan();
        double middle = present.placement().turns() / 2;
        var centre = warp.at(0.5, middle);
        double left = centre.x() + (rival.dx / grid.width() - 0.5) * warp.width();
        double top = centre.y() + (rival.dy / grid.height() - warp.phase() - middle) * warp.period();
        left = rival.flips.flipsX() ? scan.width() - left - warp.width() : left;
        top = rival.flips.flipsY() ? scan.height() - top - warp.period() : top;
        var orientation = Orientation.of(
                scan.orientation().transposed(),
                scan.orientation().flipsX() ^ rival.flips.flipsX(),
                scan.orientation().flipsY() ^ rival.flips.flipsY());
        return new Placement(
                new UprightImage(scan.image(), orientation),
                present.placement().polarity(),
                Warp.plain(left, warp.width(), warp.period(), -top / warp.period()),
                present.placement().accuracy());
    }
}
