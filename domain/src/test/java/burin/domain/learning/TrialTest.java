package burin.domain.learning;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import burin.domain.Decision;
import burin.domain.InputException;
import burin.domain.Judgement;
import burin.domain.ModelCard;
import burin.domain.Region;
import burin.domain.Route;
import burin.domain.Signature;
import burin.domain.StoredFinding;
import burin.domain.Thresholds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TrialTest {
    private static Trial.Case of(Decision decision, double probability, double weight) {
        var judgement = new Judgement(1, decision, null, Signature.now("operator"));
        var finding = new StoredFinding(1, new Region(0, 0, 1, 1), 0.5, "hole", false, false, judgement);
        return new Trial.Case(
                new ListedFinding(1, new Origin("design", "4711"), finding, weight, null),
                new Opinion(probability, "hole", 1));
    }

    private static Trial.Case defect(double probability) {
        return of(Decision.NOT_OK, probability, 1);
    }

    private static Trial.Case harmless(double probability) {
        return of(Decision.OK, probability, 1);
    }

    private static Trial trial(List<Trial.Case> cases) {
        var none = new ModelCard.Metrics(0, 0, 0, 0, 0);
        var training = new ModelCard.Training("", false, "", 0, 0, 0, "adam", "", List.of());
        var card = new ModelCard("m", "lean", List.of("ok", "hole"), "", 1, 0.5, training, none, none);
        return new Trial(new KnownModel("m", card, null, 0), cases);
    }

    @Test
    void intervalsAreWilsons() {
        // Newcombe (1998), table 2.
        assertEquals(0.2553, new Rate(81, 263).low(), 1e-4);
        assertEquals(0.3662, new Rate(81, 263).high(), 1e-4);
        assertEquals(0.1611, new Rate(0, 20).high(), 1e-4);
    }

    @Test
    void ratesCurvesAndNewlyMissedDefects() {
        var challenger = trial(List.of(defect(0.9), defect(0.3), harmless(0.3), harmless(0.6), harmless(0.1)));
        var active = trial(List.of(defect(0.2), defect(0.8), harmless(0.9), harmless(0.1), harmless(0.1)));

        assertEquals(new Rate(1, 2), challenger.missedDefects());
        assertEquals(new Rate(1, 3), challenger.falseAlarms());
        // Of six pairs, four are in the right order and one is tied.
        assertEquals(4.5 / 6, challenger.areaUnderRoc(), 1e-12);
        assertEquals(
                new Trial.Bin(0.3, new Rate(1, 2)), challenger.reliability().get(1));
        assertEquals(List.of(challenger.cases().get(3)), challenger.cell("ok", "hole"));
        assertEquals(List.of(challenger.cases().get(1)), new Duel(challenger, active).newlyMissed());
    }

    @Test
    void theProposalStopsShortOfADefectThatTheModelUnderrates() {
        var cases = new ArrayList<>(Collections.nCopies(60, harmless(0.001)));
        cases.addAll(Collections.nCopies(40, harmless(0.008)));
        cases.addAll(Collections.nCopies(99, defect(0.999)));
        var costs = new Trust.Costs(1, 100);
        assertEquals(new Thresholds(0.01, 0.99, 0.1), new Trust(trial(cases)).proposal(costs, 0.1));

        cases.add(defect(0.005));
        var trust = new Trust(trial(cases));
        var thresholds = trust.proposal(costs, 0.1);

        assertEquals(0.003, thresholds.hideBelow(), 1e-12);
        assertEquals(new Rate(0, 100), trust.outcome(thresholds).hiddenDefects());
        assertEquals((41 + 6) / 200.0, trust.outcome(thresholds).workload(), 1e-12);
        assertEquals(Optional.empty(), trust.obstacle());
        assertEquals(
                Optional.of(Trust.Obstacle.TOO_FEW_JUDGEMENTS), new Trust(trial(cases.subList(51, 200))).obstacle());
    }

    @Test
    void anAuditedDefectStandsForThoseHiddenBesideIt() {
        var cases = new ArrayList<>(Collections.nCopies(80, defect(0.9)));
        cases.add(of(Decision.NOT_OK, 0.001, 20));
        assertEquals(
                0.2,
                new Trust(trial(cases))
                        .outcome(new Thresholds(0.01, 1, 0.05))
                        .hiddenDefects()
                        .share(),
                0.01);
    }

    @Test
    void theAuditDrawsItsShareAndCannotBeSwitchedOff() {
        var random = new Random(1);
        var routes = Stream.generate(() -> new Thresholds(0.1, 0.9, 0.05).route(0.01, random))
                .limit(10_000)
                .toList();
        assertEquals(500, Collections.frequency(routes, Route.AUDIT), 70);
        assertThrows(InputException.class, () -> new Thresholds(0.1, 0.9, 0));
    }
}
