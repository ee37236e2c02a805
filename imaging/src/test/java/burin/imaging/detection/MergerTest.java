package burin.imaging.detection;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.Region;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MergerTest {
    private static final int ROWS = 1000;

    /** Bars in separate lanes, cut into pieces at random places and at the seam, come back whole. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void piecesJoinToTheirBarsInAnyOrder(long seed) {
        var random = new Random(seed);
        var bars = new HashSet<Region>();
        var pieces = new ArrayList<Fragment>();
        for (int lane = 0; lane < 40; lane++) {
            var bar = new Region(30 * lane, random.nextInt(ROWS), 1 + random.nextInt(16), 1 + random.nextInt(900));
            bars.add(bar);
            for (int y = bar.y(); y < bar.bottom(); ) {
                int height = Math.min(1 + random.nextInt(16), Math.min(bar.bottom() - y, ROWS - y % ROWS));
                pieces.add(new Fragment(0, 0, new Region(bar.x(), y % ROWS, bar.width(), height), 3, -100));
                y += height;
            }
        }
        Collections.shuffle(pieces, random);

        var clusters = new Merger(new Wrap(ROWS), true).touching(pieces);

        assertEquals(bars.size(), clusters.size());
        assertEquals(bars, clusters.stream().map(Cluster::box).collect(Collectors.toSet()));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void noPieceIsLostOrDoubledAndTheSeamMakesNoDifference(long seed) {
        var random = new Random(seed);
        var pieces = new ArrayList<Fragment>();
        for (int index = 0; index < 600; index++) {
            var box = new Region(
                    random.nextInt(300), random.nextInt(ROWS), 1 + random.nextInt(16), 1 + random.nextInt(16));
            pieces.add(new Fragment(0, 0, box, 1 + 4 * random.nextDouble(), index));
        }
        var groups = massesByCluster(pieces, 0, seed % 2 == 0);

        assertEquals(pieces.size(), groups.stream().mapToInt(Set::size).sum());
        assertTrue(groups.size() > 10 && groups.size() < pieces.size());
        Collections.shuffle(pieces, random);
        assertEquals(groups, massesByCluster(pieces, random.nextInt(ROWS), seed % 2 == 0));
    }

    private static Set<Set<Double>> massesByCluster(List<Fragment> pieces, int turn, boolean printed) {
        var turned = pieces.stream()
                .map(piece -> {
                    var box = piece.box();
                    return new Fragment(
                            0, 0, box.movedBy(0, (box.y() + turn) % ROWS - box.y()), piece.strength(), piece.mass());
                })
                .toList();
        return new Merger(new Wrap(ROWS), printed)
                .touching(turned).stream()
                        .map(cluster ->
                                cluster.fragments().stream().map(Fragment::mass).collect(Collectors.toSet()))
                        .collect(Collectors.toSet());
    }
}
