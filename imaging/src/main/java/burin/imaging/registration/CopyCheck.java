package burin.imaging.registration;

import static org.bytedeco.opencv.global.opencv_core.BORDER_REPLICATE;
import static org.bytedeco.opencv.global.opencv_core.BORDER_WRAP;
import static org.bytedeco.opencv.global.opencv_core.NORM_INF;
import static org.bytedeco.opencv.global.opencv_core.copyMakeBorder;
import static org.bytedeco.opencv.global.opencv_core.countNonZero;
import static org.bytedeco.opencv.global.opencv_core.max;
import static org.bytedeco.opencv.global.opencv_core.norm;
import static org.bytedeco.opencv.global.opencv_core.subtract;
import static org.bytedeco.opencv.global.opencv_imgproc.INTER_CUBIC;
import static org.bytedeco.opencv.global.opencv_imgproc.THRESH_BINARY;
import static org.bytedeco.opencv.global.opencv_imgproc.dilate;
import static org.bytedeco.opencv.global.opencv_imgproc.erode;
import static org.bytedeco.opencv.global.opencv_imgproc.threshold;
import static org.bytedeco.opencv.global.opencv_imgproc.warpAffine;

import burin.domain.Orientation;
import burin.domain.Polarity;
import burin.imaging.geometry.Grid;
import burin.imaging.geometry.Sampler;
import burin.imaging.geometry.UprightImage;
import burin.imaging.geometry.Warp;
import burin.imaging.io.Heartbeat;
import burin.imaging.numeric.Mats;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Scalar;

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
        var outline = Mats.of(grid.columns(), grid.rows(), designOutline);
        double presentScore = outline.dot(seen) / Math.sqrt(outline.dot(outline) * seen.dot(seen) + 1e-6);
        var rivals = new ArrayList<Rival>();
        for (var flips : List.of(Orientation.values()).subList(0, 4)) {
            var correlator = new Correlator(flipped(outline, flips), grid.columns(), grid.rows(), wraps);
            for (var peak : correlator.peaks(seen, 0.85, MOST_RIVALS)) {
                var rival = new Rival(flips, peak.dx(), peak.dy());
                double around = Math.min(Math.abs(rival.dy), Math.abs(rival.dy - grid.rows()));
                boolean same = flips == Orientation.UPRIGHT && Math.max(Math.abs(rival.dx), around) <= 2.5;
                if (!same && peak.score() > 0.85 * presentScore) {
                    rivals.add(rival);
                }
            }
        }
        return rivals;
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
        byte[] mask = Mats.bytes(telling);
        float[] otherOutline = Mats.floats(Correlator.outline(other));
        double favour = 0;
        double weight = 1e-6;
        for (int i = 0; i < mask.length; i++) {
            if (mask[i] != 0) {
                double change = otherOutline[i] - designOutline[i];
                favour += change * (2 * seenOutline[i] / gain - otherOutline[i] - designOutline[i]);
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
        int margin = wraps ? (int) Math.abs(dy) + 3 : 0;
        var padded = new Mat();
        copyMakeBorder(picture, padded, margin, margin, 0, 0, BORDER_WRAP);
        var move = Mats.of(3, 2, new float[] {1, 0, (float) dx, 0, 1, (float) (dy - margin)});
        var moved = new Mat();
        warpAffine(padded, moved, move, picture.size(), INTER_CUBIC, BORDER_REPLICATE, new Scalar());
        return moved;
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
