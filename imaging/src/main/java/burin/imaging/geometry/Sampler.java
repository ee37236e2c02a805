package burin.imaging.geometry;

import static org.bytedeco.opencv.global.opencv_core.CV_8U;
import static org.bytedeco.opencv.global.opencv_core.bitwise_and;
import static org.bytedeco.opencv.global.opencv_core.bitwise_not;
import static org.bytedeco.opencv.global.opencv_core.inRange;

import burin.domain.Orientation;
import burin.domain.Region;
import burin.domain.Shape;
import burin.imaging.io.TiledImage;
import burin.imaging.numeric.Mats;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.bytedeco.opencv.opencv_core.Mat;

/**
 * Reads an image in the engraving file's frame, on any grid, from the fitting pyramid level.
 *
 * @param firstTurn the t where the one turn that is read begins, so that rows wrap; empty reads on without wrapping
 */
public record Sampler(UprightImage image, Warp warp, OptionalDouble firstTurn) {
    /** A scan may miss the surface by this many pixels, less than the smallest defect, and still count as whole. */
    private static final double SLACK = 2.5;

    public static Sampler ofEngraving(TiledImage engraving, Shape shape) {
        return new Sampler(
                new UprightImage(engraving, Orientation.UPRIGHT),
                Warp.plain(0, engraving.width(), engraving.height(), 0),
                shape == Shape.CYLINDER ? OptionalDouble.of(0) : OptionalDouble.empty());
    }

    public static Sampler unrolled(UprightImage image, Warp warp) {
        return new Sampler(image, warp, OptionalDouble.empty());
    }

    public boolean wraps() {
        return firstTurn.isPresent();
    }

    /** The t at which this sampler reads the engraving's v. */
    public double turnOf(double v) {
        double t = v - warp.phase();
        return wraps() ? t - Math.floor(t - firstTurn.getAsDouble()) : t;
    }

    /** The upright image position of a point of the engraving. */
    public Point at(double u, double v) {
        return warp.at(u, turnOf(v));
    }

    /** Whether the image holds a small region of the grid. */
    public boolean covers(Grid grid, Region region) {
        for (var piece : pieces(grid, region)) {
            for (int x : new int[] {piece.region.x(), piece.region.right()}) {
                for (int y : new int[] {piece.region.y(), piece.region.bottom()}) {
                    var corner = warp.at(x / grid.width(), y / grid.height() - piece.turnOffset);
                    if (!holds(corner.x(), corner.y())) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** Eight-bit pixels; where the image ends, its edge repeats. */
    public Mat read(Grid grid, Region region) {
        if (image.orientation() == Orientation.UPRIGHT && isIdentityOn(grid)) {
            return window(0, region);
        }
        double reductionX = warp.width() / grid.width();
        double reductionY = warp.period() / grid.height();
        int level = Math.getExponent(1.05 * Math.min(reductionX, reductionY));
        level = Math.max(0, Math.min(image.image().levels() - 1, level));
        double scale = 1.0 / (1 << level);
        double blurX = againstAliasing(reductionX * scale);
        double blurY = againstAliasing(reductionY * scale);
        var origin = image.origin(level);
        var result = new Mat(region.height(), region.width(), CV_8U);
        for (var piece : pieces(grid, region)) {
            var nodes = new WarpNodes(warp, grid, piece.region, piece.turnOffset);
            var source = nodes.span(scale, origin).grownBy(1 + Mats.blurReach(Math.max(blurX, blurY)));
            nodes.resample(
                    Mats.blurred(window(level, source), blurX, blurY),
                    scale,
                    shiftInto(source, origin),
                    Mats.part(result, 0, piece.region.y() - region.y(), region.width(), piece.region.height()));
        }
        return result;
    }

    /** A region of even size at half detail. */
    public Mat readHalf(Grid grid, Region region) {
        var pieces = pieces(grid, region);
        var nodes = new WarpNodes(warp, grid, region, pieces.get(0).turnOffset);
        if (pieces.size() > 1
                || !nodes.slides(1)
                || Math.abs(warp.period() / grid.height() - 1) > Slide.MOST_DISTORTION) {
            return Mats.halved(read(grid, region));
        }
        // Smoothing first leaves only a quarter of the pixels to resample.
        var source = nodes.span(1, image.origin(0)).grownBy(1);
        return nodes.slid(Mats.smoothed(window(0, source)), 1, shiftInto(source, image.origin(0)), Detail.HALF);
    }

    /** A mask of the region's pixels that the image does not hold, if there may be any. */
    public Optional<Mat> absent(Grid grid, Region region) {
        // The warp bends far less than this between a region's corners.
        if (covers(grid, region.grownBy(32))) {
            return Optional.empty();
        }
        var mask = new Mat(region.height(), region.width(), CV_8U);
        for (var piece : pieces(grid, region)) {
            var nodes = new WarpNodes(warp, grid, piece.region, piece.turnOffset);
            var held = within(nodes.mapX(1, 0), image.width());
            if (!closes()) {
                bitwise_and(held, within(nodes.mapY(1, 0), image.height()), held);
            }
            bitwise_not(held, Mats.part(mask, piece.region.movedBy(-region.x(), -region.y())));
        }
        return Optional.of(mask);
    }

    private static Mat within(Mat positions, int size) {
        var mask = new Mat();
        inRange(positions, new Mat(0.0), new Mat((double) size), mask);
        return mask;
    }

    /** OpenCV puts a pixel's centre on whole numbers. */
    private static Point shiftInto(Region source, Point origin) {
        return new Point(origin.x() - source.x() - 0.5, origin.y() - source.y() - 0.5);
    }

    private boolean isIdentityOn(Grid grid) {
        return grid.equals(warp.grid())
                && warp.phase() == 0
                && warp.at(0, 0).equals(new Point(0, 0))
                && warp.at(1, 1).equals(new Point(image.width(), image.height()));
    }

    private boolean holds(double x, double y) {
        return x >= -SLACK && x <= image.width() + SLACK && (closes() || (y >= -SLACK && y <= image.height() + SLACK));
    }

    /** Whether the image has a full turn, so that what lies before its first row is found a turn later. */
    private boolean closes() {
        return wraps() && warp.period() <= image.height() + SLACK;
    }

    private static double againstAliasing(double reduction) {
        return 0.42 * Math.sqrt(Math.max(0, reduction * reduction - 1));
    }

    private Mat window(int level, Region region) {
        int rows = image.height(level);
        if (!closes() || (region.y() >= 0 && region.bottom() <= rows)) {
            return image.read(level, region);
        }
        int period = (int) Math.max(1, Math.min(rows, Math.round(warp.period() / (1 << level))));
        var result = new Mat(region.height(), region.width(), CV_8U);
        int y = region.y();
        while (y < region.bottom()) {
            int from = y < 0 ? Math.floorMod(y, period) : y < rows ? y : rows - period + (y - rows) % period;
            int count = Math.min(region.bottom() - y, (y < 0 ? period : rows) - from);
            image.read(level, new Region(region.x(), from, region.width(), count))
                    .copyTo(Mats.part(result, 0, y - region.y(), region.width(), count));
            y += count;
        }
        return result;
    }

    /** Cuts a region where the turn begins again. */
    private List<Piece> pieces(Grid grid, Region region) {
        if (!wraps()) {
            return List.of(new Piece(region, warp.phase()));
        }
        var pieces = new ArrayList<Piece>();
        double seam = warp.phase() + firstTurn.getAsDouble();
        int y = region.y();
        while (y < region.bottom()) {
            double turn = Math.floor((y + 0.5) / grid.height() - seam);
            int next = (int) Math.ceil((turn + 1 + seam) * grid.height() - 0.5);
            int end = Math.max(y + 1, Math.min(region.bottom(), next));
            pieces.add(new Piece(new Region(region.x(), y, region.width(), end - y), warp.phase() + turn));
            y = end;
        }
        return pieces;
    }

    private record Piece(Region region, double turnOffset) {}
}
