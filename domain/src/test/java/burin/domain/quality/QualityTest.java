package burin.domain.quality;

import static org.junit.jupiter.api.Assertions.assertEquals;

import burin.domain.Decision;
import burin.domain.Judgement;
import burin.domain.Region;
import burin.domain.Route;
import burin.domain.Signature;
import burin.domain.StoredFinding;
import burin.domain.Thresholds;
import burin.domain.learning.Rate;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QualityTest {
    private static final Instant MONDAY = Instant.parse("2024-03-04T09:00:00Z");

    private static Agreement judged(double probability, boolean marked, Route route, Decision decision) {
        var judgement = new Judgement(1, decision, null, new Signature("operator", MONDAY));
        return Agreement.of(
                new StoredFinding(1, new Region(0, 0, 1, 1), probability, "hole", false, marked, route, judgement),
                new Thresholds(0.2, 1, 0.1));
    }

    private static Pass pass(int day) {
        return new Pass(
                day,
                "c" + day,
                "",
                "",
                MONDAY.plusSeconds(86_400L * day),
                false,
                new Digest(Digest.Result.PASSED, "design", 2, 0, Agreement.NONE, List.of()));
    }

    @Test
    void anAuditedDefectStandsForThoseHiddenBesideIt() {
        var found = Stream.generate(() -> judged(0.9, false, Route.PERSON, Decision.NOT_OK))
                .limit(90)
                .reduce(Agreement.NONE, Agreement::plus);

        // One audited in ten stands for 10 of 100 defects, which is 9 of the 91 that were judged.
        assertEquals(
                new Rate(9, 91),
                found.plus(judged(0.1, false, Route.AUDIT, Decision.NOT_OK)).missedDefects());
    }

    @Test
    void aMarkedDefectWasMissedAndAnUnsureFindingCountsForNothing() {
        assertEquals(
                new Rate(1, 1), judged(1, true, Route.PERSON, Decision.NOT_OK).missedDefects());
        assertEquals(Agreement.NONE, judged(1, true, Route.PERSON, Decision.OK));
        assertEquals(Agreement.NONE, judged(0.9, false, Route.PERSON, Decision.UNSURE));
    }

    @Test
    void aLongPeriodGoesByWeeksFromMondayAndLimitsNarrowWithTheArea() {
        var weeks = new Quality(List.of(pass(0), pass(6), pass(7), pass(60))).overTime(ZoneId.of("UTC"));

        assertEquals("[2024-03-04, 2024-03-11, 2024-04-29]", weeks.keySet().toString());
        assertEquals(
                new Quality.Limits(10, 22), weeks.get(LocalDate.of(2024, 3, 4)).limits(16));
    }
}
