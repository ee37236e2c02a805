package burin.domain.quality;

import burin.domain.Decision;
import burin.domain.Route;
import burin.domain.StoredFinding;
import burin.domain.Thresholds;
import burin.domain.learning.Rate;
import org.jspecify.annotations.Nullable;

/**
 * The model against people, over the findings that they judged OK, dust or not OK.
 *
 * @param missed defects that the model thought improbable, or that a person had to mark
 * @param unseenMissed how many hidden findings the audited ones among the missed stand for, besides themselves
 */
public record Agreement(
        long found, long missed, long falseAlarms, long cleared, double unseenMissed, double unseenCleared) {
    public static final Agreement NONE = new Agreement(0, 0, 0, 0, 0, 0);

    static Agreement of(StoredFinding finding, @Nullable Thresholds thresholds) {
        boolean alarm = finding.probable() && !finding.marked();
        double unseen = finding.route() == Route.AUDIT && thresholds != null ? 1 / thresholds.auditShare() - 1 : 0;
        var decision = finding.decision();
        if (decision == Decision.NOT_OK) {
            return alarm ? new Agreement(1, 0, 0, 0, 0, 0) : new Agreement(0, 1, 0, 0, unseen, 0);
        }
        if (decision == null || decision == Decision.UNSURE || finding.marked()) {
            return NONE;
        }
        return alarm ? new Agreement(0, 0, 1, 0, 0, 0) : new Agreement(0, 0, 0, 1, 0, unseen);
    }

    Agreement plus(Agreement other) {
        return new Agreement(
                found + other.found,
                missed + other.missed,
                falseAlarms + other.falseAlarms,
                cleared + other.cleared,
                unseenMissed + other.unseenMissed,
                unseenCleared + other.unseenCleared);
    }

    public Rate agreed() {
        return new Rate(found + cleared, found + missed + falseAlarms + cleared);
    }

    /** Among all defects. */
    public Rate missedDefects() {
        return weighted(missed + unseenMissed, (double) found, found + missed);
    }

    /** Among all harmless findings. */
    public Rate falseAlarmRate() {
        return weighted((double) falseAlarms, cleared + unseenCleared, falseAlarms + cleared);
    }

    /** Over no more cases than were really judged, which keeps the interval honest. An error never rounds to none. */
    private static Rate weighted(double wrong, double right, long cases) {
        return new Rate(wrong == 0 ? 0 : Math.max(1, Math.round(cases * wrong / (wrong + right))), cases);
    }
}
