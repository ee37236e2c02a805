package burin.domain;

import static burin.domain.Examples.finding;
import static burin.domain.Examples.review;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.Rescan.Change;
import burin.domain.Rescan.Fate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RescanTest {
    private static final StoredFinding HOLE = finding(1, new Region(100, 100, 6, 6), 0.9, Decision.NOT_OK);

    @Test
    void findingsAreMatchedByPlaceAndAcrossTheSeam() {
        var onSeam = finding(2, new Region(500, 996, 6, 8), 0.9, Decision.NOT_OK);
        var sameJustPastSeam = finding(1, new Region(502, 0, 5, 4), 0.9, null);
        var fresh = finding(2, new Region(130, 100, 6, 6), 0.8, null);

        var changes = Rescan.match(review(HOLE, onSeam), review(sameJustPastSeam, fresh))
                .changes();

        assertEquals(
                List.of(
                        new Change(Fate.STILL_THERE, sameJustPastSeam.region(), onSeam, sameJustPastSeam),
                        new Change(Fate.NEW, fresh.region(), null, fresh),
                        new Change(Fate.GONE, HOLE.region(), HOLE, null)),
                changes);
    }

    @Test
    void aDefectIsNotGoneWhereTheRescanCouldNotSee() {
        var blind = review(new Coverage(0.9, List.of(new Region(0, 0, 2000, 200))), Set.of(), Map.of(), List.of());

        assertEquals(1, Rescan.match(review(HOLE), blind).count(Fate.UNKNOWN));
    }

    @Test
    void aMarkedDefectIsNotGoneBecauseItIsMissedAgain() {
        var marked = new StoredFinding(1, HOLE.region(), 1, "other", false, true, HOLE.judgement());

        assertEquals(1, Rescan.match(review(marked), review()).count(Fate.UNKNOWN));
        assertTrue(Rescan.match(review(marked), review()).losesDefect());
        assertFalse(Rescan.match(review(HOLE), review()).losesDefect());
    }
}
