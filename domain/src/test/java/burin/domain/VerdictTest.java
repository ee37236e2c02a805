package burin.domain;

import static burin.domain.Examples.SIGNED;
import static burin.domain.Examples.WHOLE;
import static burin.domain.Examples.finding;
import static burin.domain.Examples.review;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.time.Instant;
import java.util.List;
import java.util.Map;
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
