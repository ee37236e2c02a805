package burin.imaging.registration;

import burin.domain.Shape;
import burin.imaging.geometry.Grid;
import burin.imaging.geometry.UprightImage;
import burin.imaging.io.TiledImage;
import java.util.ArrayList;
import java.util.List;

/** The sizes, in scan pixels, that the engraving may have in a scan of one orientation. */
final class ScaleGuesses {
    private static final double LOWEST_SCALE = 0.25;
    private static final double HIGHEST_SCALE = 4;
    private static final double MOST_TURNS = 2.15;

    private final TiledImage engraving;
    private final UprightImage scan;
    private final boolean wraps;

    ScaleGuesses(TiledImage engraving, UprightImage scan, Shape shape) {
        this.engraving = engraving;
        this.scan = scan;
        this.wraps = shape == Shape.CYLINDER;
    }

    /** What the resolution tags say, then what is most common. */
    List<Grid> likely() {
        var sizes = new ArrayList<Grid>();
        if (engraving.resolution().isPresent() && scan.image().resolution().isPresent()) {
            var tags = scan.image().resolution().get();
            double along = scan.orientation().transposed() ? tags.yPerMm() : tags.xPerMm();
            // Formats round the same resolution differently, which must not change the findings.
            double scale = Math.rint(1e4 * along / engraving.resolution().get().xPerMm()) / 1e4;
            var tagged = ofWidth(engraving.width() * scale);
            boolean oneTurn = wraps && Math.abs(scan.height() / tagged.height() - 1) < 0.012;
            sizes.add(oneTurn ? new Grid(tagged.width(), scan.height()) : tagged);
        } else {
            sizes.add(new Grid(engraving.width(), engraving.height()));
            var filling = ofWidth(scan.height() / proportions());
            if (Math.abs(filling.height() / engraving.height() - 1) > 0.002) {
                sizes.add(filling);
            }
        }
        return possible(sizes, 0.6);
    }

    /** The likely sizes, each axis off by up to the 1 % that a scanner may be. */
    List<Grid> aroundLikely() {
        var sizes = new ArrayList<Grid>();
        for (var size : likely()) {
            for (int j = -1; j <= 1; j++) {
                for (int i = -1; i <= 1; i++) {
                    sizes.add(new Grid(size.width() * (1 + 0.007 * i), size.height() * (1 + 0.007 * j)));
                }
            }
        }
        return sizes;
    }

    /** Every size that fits the scan, for tags that are absent or wrong. */
    List<Grid> sweep(double step) {
        var sizes = new ArrayList<Grid>();
        double widest = scan.width() * (wraps ? 1.02 : 1.3);
        for (double width = widest; width > 0.6 * scan.width(); width /= 1 + step) {
            sizes.add(ofWidth(width));
            if (wraps) {
                // Exactly one turn, with pixels that are not square.
                sizes.add(new Grid(width, scan.height()));
            }
        }
        return possible(sizes, wraps ? 0.98 : 0.7);
    }

    private Grid ofWidth(double width) {
        return new Grid(width, width * proportions());
    }

    /** Height over width in scan pixels. A file without tags has square pixels. */
    private double proportions() {
        double scanAspect = aspect(scan.image());
        return (double) engraving.height()
                / engraving.width()
                / aspect(engraving)
                * (scan.orientation().transposed() ? 1 / scanAspect : scanAspect);
    }

    private static double aspect(TiledImage image) {
        return image.resolution().map(tags -> tags.yPerMm() / tags.xPerMm()).orElse(1.0);
    }

    private List<Grid> possible(List<Grid> sizes, double fewestTurns) {
        return sizes.stream()
                .filter(size -> within(size.width() / engraving.width(), LOWEST_SCALE, HIGHEST_SCALE)
                        && within(size.height() / engraving.height(), LOWEST_SCALE, HIGHEST_SCALE)
                        && within(scan.width() / size.width(), 0.7, 2.5)
                        && within(scan.height() / size.height(), fewestTurns, MOST_TURNS))
                .toList();
    }

    private static boolean within(double value, double low, double high) {
        return value >= low && value <= high;
    }
}
