package burin.imaging.registration;

import burin.domain.MatchingPoint;
import burin.domain.Orientation;
import burin.domain.Polarity;
import burin.imaging.geometry.Point;
import burin.imaging.geometry.Sampler;
import burin.imaging.geometry.UprightImage;
import burin.imaging.geometry.Warp;
import burin.imaging.io.TiledImage;
import burin.imaging.numeric.LeastSquares;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Placements from points that a person marked in both files. */
final class MarkedPlacement {
    private static final int ORIENTATIONS_TRIED = 4;

    private record Line(double offset, double slope, double squaredMiss) {}

    private record Fit(UprightImage scan, Warp warp, double squaredMiss) {}

    private MarkedPlacement() {}

    /** The best fits first, in both polarities. A few points may fit in more than one way. */
    static List<Placement> from(Sampler engraving, TiledImage scan, List<MatchingPoint> points) {
        double[] us = points.stream()
                .mapToDouble(point -> point.engravingX() / engraving.image().width())
                .toArray();
        double[] vs = points.stream()
                .mapToDouble(point -> point.engravingY() / engraving.image().height())
                .toArray();
        var fits = new ArrayList<Fit>();
        for (var orientation : Orientation.values()) {
            var upright = new UprightImage(scan, orientation);
            var marks = points.stream()
                    .map(point -> upright.fromFile(new Point(point.scanX(), point.scanY())))
                    .toList();
            var along = line(us, marks.stream().mapToDouble(Point::x).toArray());
            // The scan may begin between any two points; those before its start appear a turn later.
            for (double first : engraving.wraps() ? vs : new double[] {0}) {
                var unrolled = vs.clone();
                for (int i = 0; i < vs.length; i++) {
                    unrolled[i] += vs[i] < first ? 1 : 0;
                }
                var around = line(unrolled, marks.stream().mapToDouble(Point::y).toArray());
                if (fills(along, upright.width()) && fills(around, upright.height())) {
                    var warp = Warp.plain(along.offset, along.slope, around.slope, -around.offset / around.slope);
                    fits.add(new Fit(upright, warp, along.squaredMiss + around.squaredMiss));
                }
            }
        }
        fits.sort(Comparator.comparingDouble(Fit::squaredMiss));
        var placements = new ArrayList<Placement>();
        for (var fit : fits.subList(0, Math.min(ORIENTATIONS_TRIED, fits.size()))) {
            for (var polarity : Polarity.values()) {
                placements.add(new Placement(
                        fit.scan, polarity, fit.warp, Math.sqrt(fit.warp.grid().area()) / 200));
            }
        }
        return placements;
    }

    private static boolean fills(Line line, int pixels) {
        return line.slope > pixels / 3.0 && line.slope < 2.0 * pixels;
    }

    private static Line line(double[] from, double[] to) {
        var fit = new LeastSquares(2);
        fit.expect(0, 0, 1e4);
        fit.expect(1, 0, 1e4);
        for (int i = 0; i < from.length; i++) {
            fit.observe(new int[] {0, 1}, new double[] {1, from[i]}, to[i], 1);
        }
        double[] line = fit.solve();
        double squaredMiss = 0;
        for (int i = 0; i < from.length; i++) {
            squaredMiss += Math.pow(line[0] + line[1] * from[i] - to[i], 2);
        }
        return new Line(line[0], line[1], squaredMiss);
    }
}
