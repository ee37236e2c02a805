package burin.domain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What became of a cylinder's findings between two inspections of the same design. */
public record Rescan(Review earlier, List<Change> changes) {
    /** How far, in engraving-file pixels, two boxes of one defect may lie apart. */
    private static final int SLACK = 6;

    /** In the order in which they need attention. */
    public enum Fate {
        STILL_THERE,
        NEW,
        /** The rescan cannot vouch for the spot: it was unverified or ignored, or the rescan is unreliable. */
        UNKNOWN,
        GONE
    }

    /** One spot, with its finding in each inspection that has one. */
    public record Change(
            Fate fate,
            Region region,
            @Nullable StoredFinding before,
            @Nullable StoredFinding now) {
        boolean wasDefect() {
            return before != null && before.standing() == Decision.NOT_OK;
        }
    }

    public Rescan {
        changes = List.copyOf(changes);
    }

    public static Rescan match(Review earlier, Review later) {
        var comparison = later.inspection().compared();
        var surface = comparison.surface();
        var changes = new ArrayList<Change>();
        var seenAgain = new HashSet<Integer>();
        for (var now : later.findings()) {
            var reach = now.region().grownBy(SLACK);
            StoredFinding first = null;
            for (var before : earlier.findings()) {
                if (touch(reach, before.region(), surface)) {
                    seenAgain.add(before.number());
                    first = first == null || before.standing() == Decision.NOT_OK ? before : first;
                }
            }
            changes.add(new Change(first == null ? Fate.NEW : Fate.STILL_THERE, now.region(), first, now));
        }
        boolean unreliable = !canShowGone(earlier.inspection(), later.inspection());
        var unseen = new ArrayList<>(comparison.coverage().unverified());
        var zones = later.inspection().recipe().tolerances().zones();
        zones.stream().filter(zone -> zone.kind() == Zone.Kind.IGNORE).forEach(zone -> unseen.add(zone.region()));
        earlier.inspection().recipe().tolerances().zones().stream()
                .filter(zone -> zone.kind() == Zone.Kind.STRICT && !zones.contains(zone))
                .forEach(zone -> unseen.add(zone.region()));
        for (var before : earlier.findings()) {
            if (!seenAgain.contains(before.number())) {
                // The comparison missed a marked defect once, so its silence proves nothing.
                boolean unknown = unreliable
                        || before.marked()
                        || unseen.stream().anyMatch(area -> touch(area, before.region(), surface));
                changes.add(new Change(unknown ? Fate.UNKNOWN : Fate.GONE, before.region(), before, null));
            }
        }
        changes.sort(Comparator.comparing(Change::fate));
        return new Rescan(earlier, changes);
    }

    public long count(Fate fate) {
        return changes.stream().filter(change -> change.fate() == fate).count();
    }

    /** The numbers of the findings that lie where a defect was confirmed before. */
    public Set<Integer> remainingDefects() {
        var numbers = new HashSet<Integer>();
        for (var change : changes) {
            if (change.now() != null && change.wasDefect()) {
                numbers.add(change.now().number());
            }
        }
        return numbers;
    }

    /** Whether a defect that a person confirmed, here or in an inspection before, has dropped out of sight. */
    public boolean losesDefect() {
        var signOff = earlier.signOff();
        if (signOff != null && signOff.outcome() == SignOff.Outcome.REMAKE) {
            return false;
        }
        return earlier.openDoubts().contains(Doubt.EARLIER_DEFECT)
                || changes.stream().anyMatch(change -> change.fate() == Fate.UNKNOWN && change.wasDefect());
    }

    /** It takes new scans, soundly compared, and tolerances that are no looser. */
    private static boolean canShowGone(Inspection earlier, Inspection later) {
        var before = earlier.recipe().tolerances();
        var now = later.recipe().tolerances();
        return later.hashes().stream().skip(1).noneMatch(earlier.hashes()::contains)
                && !later.compared().flooded()
                && !later.doubts().contains(Doubt.AMBIGUOUS_POSITION)
                && now.sensitivity() >= before.sensitivity()
                && now.smallestDefectMm() <= before.smallestDefectMm();
    }

    private static boolean touch(Region a, Region b, Surface surface) {
        if (a.x() >= b.right() || b.x() >= a.right()) {
            return false;
        }
        int turn = surface.shape() == Shape.CYLINDER ? surface.height() : 0;
        return a.intersects(b) || a.intersects(b.movedBy(0, turn)) || a.intersects(b.movedBy(0, -turn));
    }
}
