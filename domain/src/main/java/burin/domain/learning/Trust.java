package burin.domain.learning;

import burin.domain.InputException;
import burin.domain.StoredFinding;
import burin.domain.Thresholds;
import burin.domain.learning.Trial.Case;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** How far a model may decide alone, going by its trial. An audited finding stands for all those hidden beside it. */
public record Trust(Trial trial) {
    public static final int FEWEST_OF_A_CLASS = 50;
    private static final int CURVE_POINTS = 120;
    private static final double LOWEST_PLOTTED = 1e-6;

    /** What keeps a model from being trusted. */
    public enum Obstacle {
        SIMULATED,
        TOO_FEW_JUDGEMENTS
    }

    /** In any one unit, such as seconds or euros. A harmless finding that is confirmed costs as much as a miss. */
    public record Costs(double check, double miss) {
        public Costs {
            if (!(check > 0 && miss > check && Double.isFinite(miss))) {
                throw new InputException("A check must cost more than nothing, and a miss more than a check.");
            }
        }
    }

    /**
     * What some thresholds would have done in the trial.
     *
     * @param workload the share of the findings that go to a person, audits included
     * @param hiddenDefects among all defects, before any audit
     * @param confirmedHarmless among all harmless findings
     */
    public record Outcome(Thresholds thresholds, double workload, Rate hiddenDefects, Rate confirmedHarmless) {}

    public Optional<Obstacle> obstacle() {
        if (trial.model().card().simulated()) {
            return Optional.of(Obstacle.SIMULATED);
        }
        long fewest =
                Math.min(trial.missedDefects().cases(), trial.falseAlarms().cases());
        return fewest < FEWEST_OF_A_CLASS ? Optional.of(Obstacle.TOO_FEW_JUDGEMENTS) : Optional.empty();
    }

    /** Each threshold is the more careful of the one that the costs imply and the one that was cheapest in the trial. */
    public Thresholds proposal(Costs costs, double auditShare) {
        return new Thresholds(
                reach(costs, Case::probability, Case::defect),
                1 - reach(costs, one -> 1 - one.probability(), one -> !one.defect()),
                auditShare);
    }

    /** Up to which risk of being wrong the model may decide alone. */
    private double reach(Costs costs, ToDoubleFunction<Case> risk, Predicate<Case> wrong) {
        double limit = Math.min(StoredFinding.PROBABLE, costs.check() / costs.miss());
        var cases = trial.cases().stream()
                .filter(one -> risk.applyAsDouble(one) < limit)
                .sorted(Comparator.comparingDouble(risk))
                .toList();
        double saved = 0;
        double mostSaved = 0;
        double reach = 0;
        for (int index = 0; index < cases.size(); index++) {
            var one = cases.get(index);
            saved += one.judged().weight() * (costs.check() - (wrong.test(one) ? costs.miss() : 0));
            double next = index + 1 < cases.size() ? risk.applyAsDouble(cases.get(index + 1)) : limit;
            if (saved > mostSaved && next > risk.applyAsDouble(one)) {
                mostSaved = saved;
                reach = index + 1 < cases.size() ? (risk.applyAsDouble(one) + next) / 2 : limit;
            }
        }
        return reach;
    }

    public Outcome outcome(Thresholds thresholds) {
        Predicate<Case> hidden = one -> one.probability() < thresholds.hideBelow();
        Predicate<Case> confirmed = one -> one.probability() > thresholds.confirmAbove();
        double spared = (1 - thresholds.auditShare()) * weight(hidden) + weight(confirmed);
        Predicate<Case> harmless = one -> !one.defect();
        return new Outcome(
                thresholds,
                1 - spared / weight(one -> true),
                weighted(Case::defect, hidden),
                weighted(harmless, confirmed));
    }

    /** The outcomes as the lower threshold rises from nothing to one half. */
    public List<Outcome> curve(Thresholds around) {
        double top = StoredFinding.PROBABLE;
        return IntStream.rangeClosed(0, CURVE_POINTS)
                .mapToDouble(step -> step == 0 ? 0 : top * Math.pow(LOWEST_PLOTTED, 1 - (double) step / CURVE_POINTS))
                .mapToObj(below -> outcome(new Thresholds(below, around.confirmAbove(), around.auditShare())))
                .toList();
    }

    /** The weighted share, over no more cases than were really judged, which keeps its interval honest. */
    private Rate weighted(Predicate<Case> among, Predicate<Case> counted) {
        var plain = trial.rate(among, counted);
        double share = weight(among.and(counted)) / weight(among);
        return new Rate(Math.max(plain.count(), Math.round(share * plain.cases())), plain.cases());
    }

    private double weight(Predicate<Case> which) {
        return trial.cases().stream()
                .filter(which)
                .mapToDouble(one -> one.judged().weight())
                .sum();
    }
}
