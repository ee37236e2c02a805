package burin.imaging.detection;

import burin.domain.Patch;
import burin.domain.Region;
import burin.imaging.geometry.Point;
import burin.imaging.numeric.Mats;
import burin.imaging.tone.Recording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Follows a thin line beyond its ends, through engraving that hides it, to where it shows again. */
final class ScratchTracer {
    private static final int SHORTEST = 18;
    /** On flat parts, bridges and breaks look like short lines and often lie in a row. */
    private static final int SHORTEST_ON_FLAT = 48;
    /** The end direction is taken over this length, so that a curved scratch is followed along its tangent. */
    private static final int END_LENGTH = 160;

    /** The summed difference per unit length of a black line five pixels wide. */
    private static final int HEAVIEST = 1000;

    /** Fainter lines are mostly slivers along an edge. */
    private static final double FAINTEST = 1.3;

    /** A sliver must not claim the defect that it points at. A bold scratch still claims its faint sequel. */
    private static final double BOLDEST_SEQUEL = 2.5;

    private static final int STEP = 6;
    /** How far a scratch may vanish where it ought to show. */
    private static final int LONGEST_VISIBLE_GAP = 36;

    private static final int LONGEST_HIDDEN_GAP = 1600;
    /** A line shows only against a ground that is within this share of the opposite tone. */
    private static final double PLAIN_GROUND = 0.12;

    private final Recording recording;
    private final Wrap wrap;

    /** A straight line through fragments; direction is a unit vector, and width the RMS distance from it. */
    private record Line(Point centre, Point direction, double length, double width, double mass) {
        double across(Point point) {
            return Math.abs((point.y() - centre.y()) * direction.x() - (point.x() - centre.x()) * direction.y());
        }

        double along(Point point) {
            return (point.x() - centre.x()) * direction.x() + (point.y() - centre.y()) * direction.y();
        }
    }

    ScratchTracer(Recording recording, Wrap wrap) {
        this.recording = recording;
        this.wrap = wrap;
    }

    /** The indices of the clusters that continue this one, if it is a thin line. */
    List<Integer> continuations(Cluster cluster, List<Cluster> clusters, ClusterIndex index) {
        if (cluster.box().longerSide() < SHORTEST || cluster.strength() < FAINTEST || !cluster.isOneSided()) {
            return List.of();
        }
        var fragments = cluster.fragments().stream()
                .filter(fragment -> fragment.scale() <= 2)
                .toList();
        var found = new ArrayList<Integer>();
        if (fragments.size() >= 2) {
            var whole = lineThrough(fragments, cluster);
            for (int side : new int[] {-1, 1}) {
                var tip = fragments.stream()
                        .map(fragment -> centre(fragment, cluster))
                        .max(Comparator.comparingDouble(point -> side * whole.along(point)))
                        .orElseThrow();
                var last = fragments.stream()
                        .filter(part -> side * (whole.along(tip) - whole.along(centre(part, cluster))) < END_LENGTH)
                        .toList();
                var end = lineThrough(last, cluster);
                if (isThin(end)) {
                    follow(end, tip, cluster, clusters, index, found);
                }
            }
        }
        return found;
    }

    /** Whether a cluster goes all round the cylinder, if only out of sight for a stretch. */
    boolean closes(Cluster cluster) {
        var box = cluster.box();
        if (wrap.period() == 0 || box.height() < wrap.period() / 2) {
            return false;
        }
        var last = cluster.fragments().stream()
                .map(fragment -> centre(fragment, cluster))
                .max(Comparator.comparingDouble(Point::y))
                .orElseThrow();
        int visible = 0;
        for (int y = box.bottom(); y < box.y() + wrap.period() && visible <= LONGEST_VISIBLE_GAP; y += STEP) {
            visible += hides(new Region((int) last.x(), y, 1, 1), cluster.sign()) ? 0 : STEP;
        }
        return visible <= LONGEST_VISIBLE_GAP;
    }

    private boolean isThin(Line line) {

        double shortest = wrap.period() == 0 ? SHORTEST_ON_FLAT : SHORTEST / 2.0;
        return line.length >= shortest && line.width < 1.5 + 0.015 * line.length && line.mass / line.length < HEAVIEST;
    }

    private void follow(
            Line end, Point tip, Cluster cluster, List<Cluster> clusters, ClusterIndex index, List<Integer> found) {
        double side = Math.signum(end.along(tip));
        double spread = 0.03 + 1.5 / end.length;
        double longest = Math.min(LONGEST_HIDDEN_GAP, 60 + 9 * end.length);
        double visible = 0;
        for (int distance = STEP; distance < longest && visible <= LONGEST_VISIBLE_GAP; distance += STEP) {
            double along = end.along(tip) + side * distance;
            var spot = new Region(
                    (int) (end.centre.x() + along * end.direction.x()),
                    (int) (end.centre.y() + along * end.direction.y()),
                    1,
                    1);
            boolean joined = false;
            for (int other : index.near(spot, Math.min(40, STEP / 2.0 + spread * distance))
                    .keySet()) {
                var piece = clusters.get(other);
                if (!cluster.fragments().contains(piece.fragments().get(0)) && continues(end, along, cluster, piece)) {
                    found.add(other);
                    joined |= piece.box().longerSide() >= SHORTEST;
                    visible = 0;
                }
            }
            if (joined) {
                return;
            }
            visible += hides(spot, cluster.sign()) ? 0 : STEP;
        }
    }

    /** A longer piece must run the same way. A speck has no direction, so it must lie right on the line and be no bolder. */
    private boolean continues(Line end, double along, Cluster cluster, Cluster piece) {
        if (piece.sign() != cluster.sign() || piece.strength() > BOLDEST_SEQUEL * cluster.strength()) {
            return false;
        }
        if (piece.box().longerSide() < SHORTEST || piece.fragments().size() < 2) {
            var box = wrap.nearest(piece.box(), end.centre.y() + end.direction.y() * along);
            return end.across(new Point(box.centreX(), box.centreY())) < 5 + Math.abs(along) * (0.02 + 1 / end.length)
                    && piece.strength() < 1.3 * cluster.strength()
                    && piece.mass() < 1.5 * end.mass / end.length * box.longerSide();
        }
        var line = lineThrough(piece.fragments(), piece);
        double cosine = line.direction.x() * end.direction.x() + line.direction.y() * end.direction.y();
        return Math.abs(cosine) > 0.85 && line.width < 3 + 0.08 * line.length;
    }

    private boolean hides(Region spot, int sign) {
        Patch ground = Mats.scoped(() -> Mats.toPatch(recording.expected(recording.grid(), spot.grownBy(5))));
        double contrast = recording.contrast();
        double plain = sign < 0 ? recording.blankGrey() : recording.solidGrey();
        for (byte grey : ground.pixels()) {
            if (Math.abs((grey & 0xff) - plain) > PLAIN_GROUND * contrast) {
                return true;
            }
        }
        return false;
    }

    private Line lineThrough(List<Fragment> fragments, Cluster cluster) {
        var origin = centre(fragments.get(0), cluster);
        double total = 1e-9;
        double x = 0;
        double y = 0;
        double xx = 0;
        double xy = 0;
        double yy = 0;
        for (var fragment : fragments) {
            var point = centre(fragment, cluster);
            double weight = Math.abs(fragment.mass());
            double dx = point.x() - origin.x();
            double dy = point.y() - origin.y();
            total += weight;
            x += weight * dx;
            y += weight * dy;
            xx += weight * dx * dx;
            xy += weight * dx * dy;
            yy += weight * dy * dy;
        }
        x /= total;
        y /= total;
        xx = xx / total - x * x;
        xy = xy / total - x * y;
        yy = yy / total - y * y;
        double angle = Math.atan2(2 * xy, xx - yy) / 2;
        double unevenness = Math.hypot((xx - yy) / 2, xy);
        return new Line(
                new Point(origin.x() + x, origin.y() + y),
                new Point(Math.cos(angle), Math.sin(angle)),
                Math.sqrt(12 * ((xx + yy) / 2 + unevenness)),
                Math.sqrt(Math.max(0, (xx + yy) / 2 - unevenness)),
                total);
    }

    private Point centre(Fragment fragment, Cluster cluster) {
        var box = wrap.nearest(fragment.box(), cluster.box().centreY());
        return new Point(box.centreX(), box.centreY());
    }
}
