package burin.imaging.detection;

import burin.domain.Region;
import java.util.Comparator;
import java.util.List;

/**
 * Distances and boxes on a surface whose rows may close to a ring.
 *
 * @param period the rows of a turn, or 0 for a flat surface
 */
record Wrap(int period) {
    /** The copy of a box, whole turns away, that lies nearest a row. */
    Region nearest(Region box, double row) {
        return period == 0 ? box : box.movedBy(0, period * (int) Math.rint((row - box.centreY()) / period));
    }

    double gap(Region first, Region second) {
        var other = nearest(second, first.centreY());
        int dx = Math.max(0, Math.max(first.x() - other.right(), other.x() - first.right()));
        int dy = Math.max(0, Math.max(first.y() - other.bottom(), other.y() - first.bottom()));
        return Math.sqrt((double) dx * dx + (double) dy * dy);
    }

    /** The smallest box around all; on a ring it leaves out the longest empty stretch and may run past the seam. */
    Region around(List<Region> boxes) {
        var plain = boxes.stream().reduce(Region::union).orElseThrow();
        if (period == 0 || plain.height() < period / 2) {
            return plain;
        }
        var sorted = boxes.stream().sorted(Comparator.comparingInt(Region::y)).toList();
        int top = plain.y();
        int longestGap = period - plain.height();
        int reached = plain.y();
        for (var box : sorted) {
            if (box.y() - reached > longestGap) {
                longestGap = box.y() - reached;
                top = box.y();
            }
            reached = Math.max(reached, box.bottom());
        }
        return new Region(plain.x(), top, plain.width(), period - Math.max(0, longestGap));
    }
}
