package burin.domain.learning;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SplitTest {
    private static Map<String, Part> byGroup(List<String> groups, List<Part> parts) {
        var byGroup = new HashMap<String, Part>();
        for (int index = 0; index < groups.size(); index++) {
            var part = parts.get(index);
            assertEquals(byGroup.computeIfAbsent(groups.get(index), group -> part), part);
        }
        return byGroup;
    }

    @Test
    void noGroupIsInTwoPartsAndNoPartIsEmpty() {
        var random = new Random(3);
        for (int trial = 0; trial < 200; trial++) {
            var groups = IntStream.range(0, random.nextInt(3, 30))
                    .boxed()
                    .flatMap(group -> Collections.nCopies(1 << random.nextInt(8), "g" + group).stream())
                    .toList();
            var parts = byGroup(groups, Split.of(groups, Map.of(), trial));
            assertEquals(Set.of(Part.values()), Set.copyOf(parts.values()));
        }
    }

    @Test
    void groupsKeepTheirPartsAsMoreArrive() {
        var all = IntStream.range(0, 1000).mapToObj(index -> "g" + index / 10).toList();
        var early = byGroup(all.subList(0, 300), Split.of(all.subList(0, 300), Map.of(), 1));

        var parts = Split.of(all, early, 2);

        var late = byGroup(all, parts);
        early.forEach((group, part) -> assertEquals(part, late.get(group)));
        assertEquals(100, Collections.frequency(parts, Part.TEST));
        assertEquals(100, Collections.frequency(parts, Part.VALIDATION));
    }

    @Test
    void aSharedDesignOrCylinderLinksExamples() {
        var groups = Origin.groups(List.of(
                new Origin("tea", "1"), new Origin("milk", "2"), new Origin("soap", "3"), new Origin("tea", "2")));
        assertEquals(groups.get(0), groups.get(1));
        assertEquals(groups.get(0), groups.get(3));
        assertNotEquals(groups.get(0), groups.get(2));
    }
}
