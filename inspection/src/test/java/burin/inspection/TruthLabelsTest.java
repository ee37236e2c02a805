package burin.inspection;

import static org.junit.jupiter.api.Assertions.assertEquals;

import burin.domain.Candidate;
import burin.domain.Crops;
import burin.domain.KnownDefect;
import burin.domain.Patch;
import burin.domain.Region;
import java.util.List;
import org.junit.jupiter.api.Test;

class TruthLabelsTest {
    private static Candidate candidate(int x, int y, int width, int height, double strength) {
        var region = new Region(x, y, width, height);
        var dot = new Patch(1, 1, new byte[1]);
        return new Candidate(region, new Crops(region, dot, dot, null, 1), strength, false);
    }

    @Test
    void aLooseBoxCondemnsItsDefectButNotTheSliverBesideIt() {
        var lost = new KnownDefect(new Region(400, 400, 9, 9), "dent");
        var defects = List.of(
                new KnownDefect(new Region(100, 100, 40, 40), "spur"),
                new KnownDefect(new Region(200, 995, 10, 10), "hole"),
                new KnownDefect(new Region(600, 100, 200, 200), "scratch"),
                lost);
        var candidates = List.of(
                candidate(115, 115, 8, 8, 4),
                candidate(102, 102, 30, 2, 1.2),
                candidate(200, 0, 8, 5, 3),
                candidate(600, 100, 150, 150, 3),
                candidate(790, 290, 6, 6, 3),
                candidate(50, 700, 5, 5, 9));

        var labels = new TruthLabels(candidates, defects, 1000);

        assertEquals(
                List.of("spur", "ok", "hole", "scratch", "unsure", "ok"),
                candidates.stream().map(one -> labels.of(one).orElse("unsure")).toList());
        assertEquals(List.of(lost), labels.missed());
    }
}
