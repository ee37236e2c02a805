package burin.domain;

import static burin.domain.Examples.SIGNED;
import static burin.domain.Examples.WHOLE;
import static burin.domain.Examples.finding;
import static burin.domain.Examples.review;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class VerdictTest {
    private static final Region SPOT = new Region(10, 10, 5, 5);

    @ParameterizedTest
    @CsvSource({
        "OK,OK,OK",
        "OK,DUST,OK",
        "OK,,REVIEW",
        "DUST,UNSURE,REVIEW",
        "NOT_OK,,NOT_OK",
        "UNSURE,NOT_OK,NOT_OK",
        ",,REVIEW"
    })
    void theGravestJudgementDecides(Decision first, Decision second, Verdict expected) {
        assertEquals(
                expected,
                review(finding(1, SPOT, 0.9, first), finding(2, SPOT, 0.001, second))
                        .verdict());
    }

    /** The rule is written out again as the manual's table gives it. */
    @Test
    void anyMixOfRoutesJudgementsAndDoubtsGivesTheFirstRowThatApplies() {
        var random = new Random(1);
        var seen = EnumSet.noneOf(Verdict.class);
        for (int trial = 0; trial < 2000; trial++) {
            var findings = new ArrayList<StoredFinding>();
            boolean faulty = false;
            boolean waiting = false;
            for (int number = random.nextInt(4); number > 0; number--) {
                var route = Route.values()[random.nextInt(Route.values().length)];
                var decision =
                        random.nextBoolean() ? null : Decision.values()[random.nextInt(Decision.values().length)];
                var judgement =
                        decision == null && random.nextBoolean() ? null : new Judgement(number, decision, null, SIGNED);
                findings.add(new StoredFinding(
                        number, SPOT, random.nextDouble(), "hole", random.nextBoolean(), false, route, judgement));
                faulty |= decision == Decision.NOT_OK || (decision == null && route == Route.CONFIRMED);
                waiting |= decision == Decision.UNSURE || (decision == null && route != Route.HIDDEN);
            }
            var doubts = EnumSet.noneOf(Doubt.class);
            var acknowledged = new HashMap<Doubt, Signature>();
            for (var doubt : Doubt.values()) {
                if (random.nextInt(8) == 0) {
                    doubts.add(doubt);
                }
                if (random.nextBoolean()) {
                    acknowledged.put(doubt, SIGNED);
                }
            }
            waiting |= !acknowledged.keySet().containsAll(doubts);
            var verdict = review(WHOLE, doubts, acknowledged, findings).verdict();
            assertEquals(faulty ? Verdict.NOT_OK : waiting ? Verdict.REVIEW : Verdict.OK, verdict, "Trial " + trial);
            seen.add(verdict);
        }
        assertEquals(3, seen.size());
    }

    @ParameterizedTest
    @EnumSource(Doubt.class)
    void everyDoubtHoldsACleanCylinderUntilAcknowledged(Doubt doubt) {
        assertEquals(
                Verdict.REVIEW,
                review(WHOLE, Set.of(doubt), Map.of(), List.of()).verdict());
        assertEquals(
                Verdict.OK,
                review(WHOLE, Set.of(doubt), Map.of(doubt, SIGNED), List.of()).verdict());
    }

    @Test
    void aFailureIsNeverCleanAlthoughItHasNoFindings() {
        var job = Job.of("4711", List.of(), Shape.CYLINDER);
        var failed = new Inspection(job, Instant.EPOCH, List.of(), Examples.CONFIRMED, null, "blank", Set.of());

        assertEquals(Verdict.NOT_INSPECTED, new Review(1, failed, List.of(), Map.of(), null).verdict());
    }

    @Test
    void judgementsReplaceProbabilitiesInTheExpectedDefects() {
        var review = review(
                finding(1, SPOT, 0.9, Decision.OK),
                finding(2, SPOT, 0.1, Decision.NOT_OK),
                finding(3, SPOT, 0.25, Decision.UNSURE),
                finding(4, SPOT, 0.5, null));

        assertEquals(new Tally(true, 0, 4, 2, 1, 1.75), review.tally());
    }

    @Test
    void undoingReopensAFlaggedFindingButWithdrawsAMarkedOne() {
        var marked =
                new StoredFinding(2, SPOT, 1, "other", false, true, new Judgement(2, Decision.NOT_OK, null, SIGNED));
        var review = review(finding(1, SPOT, 0.9, Decision.OK), marked);

        assertEquals(
                Verdict.OK,
                review.judged(List.of(new Judgement(2, null, null, SIGNED))).verdict());
        assertEquals(
                1,
                review.judged(List.of(new Judgement(1, null, null, SIGNED)))
                        .tally()
                        .open());
    }
}
