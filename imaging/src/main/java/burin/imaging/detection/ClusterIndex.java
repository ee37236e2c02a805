package burin.imaging.detection;

import burin.domain.Region;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Finds the clusters near a place, by their shape and not by their box, in time independent of their number. */
final class ClusterIndex {
    private static final int CELL = 32;
    /** No fragment reaches further than this from its centre. */
    private static final int FRAGMENT_RADIUS = 17;

    private final Wrap wrap;
    private final double cellHeight;
    private final int cellRows;
    private final Map<Cell, List<Entry>> cells = new HashMap<>();

    private record Cell(int column, int row) {}

    private record Entry(int cluster, Region box) {}

    ClusterIndex(List<Cluster> clusters, Wrap wrap) {
        this.wrap = wrap;
        cellRows = wrap.period() == 0 ? Integer.MAX_VALUE : Math.max(1, wrap.period() / CELL);
        cellHeight = wrap.period() == 0 ? CELL : (double) wrap.period() / cellRows;
        for (int i = 0; i < clusters.size(); i++) {
            for (var fragment : clusters.get(i).fragments()) {
                var box = fragment.box();
                cells.computeIfAbsent(cell(column(box.centreX()), row(box.centreY())), key -> new ArrayList<>())
                        .add(new Entry(i, box));
            }
        }
    }

    /** The gap to each cluster within reach, by the cluster's index. */
    SortedMap<Integer, Double> near(Cluster cluster, double reach) {
        var gaps = new TreeMap<Integer, Double>();
        cluster.fragments().forEach(fragment -> collect(fragment.box(), reach, gaps));
        return gaps;
    }

    SortedMap<Integer, Double> near(Region box, double reach) {
        var gaps = new TreeMap<Integer, Double>();
        collect(box, reach, gaps);
        return gaps;
    }

    private void collect(Region box, double reach, Map<Integer, Double> gaps) {
        var searched = box.grownBy((int) Math.ceil(reach) + FRAGMENT_RADIUS);
        for (int row = row(searched.y()); row <= row(searched.bottom()); row++) {
            for (int column = column(searched.x()); column <= column(searched.right()); column++) {
                for (var entry : cells.getOrDefault(cell(column, row), List.of())) {
                    double gap = wrap.gap(box, entry.box);
                    if (gap <= reach) {
                        gaps.merge(entry.cluster, gap, Math::min);
                    }
                }
            }
        }
    }

    private Cell cell(int column, int row) {
        return new Cell(column, Math.floorMod(row, cellRows));
    }

    private static int column(double x) {
        return (int) Math.floor(x / CELL);
    }

    private int row(double y) {
        return (int) Math.floor(y / cellHeight);
    }
}
