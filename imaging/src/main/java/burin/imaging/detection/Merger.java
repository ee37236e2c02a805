package burin.imaging.detection;

import burin.domain.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Decides which differences are one defect. */
final class Merger {
    private static final int TOUCHING = 3;
    /** Parts this much weaker than the strongest, and barely beyond the tolerance, do not widen a defect's box. */
    private static final double MINOR_SHARE = 0.4;

    private static final double MINOR_STRENGTH = 1.6;

    private final Wrap wrap;
    private final int pairGap;
    private final int crowdGap;
    private final int smallestCrowd;

    /** Flat parts carry fine patterns with defects close together, so less is merged there. */
    Merger(Wrap wrap) {
        this.wrap = wrap;
        boolean flat = wrap.period() == 0;
        pairGap = flat ? 9 : 22;
        crowdGap = flat ? 20 : 40;
        smallestCrowd = flat ? 5 : 3;
    }

    /** Joins fragments that touch, also across tile borders and the seam. */
    List<Cluster> touching(List<Fragment> fragments) {
        var singles = fragments.stream()
                .map(fragment -> new Cluster(List.of(fragment), wrap))
                .toList();
        var index = new ClusterIndex(singles, wrap);
        var groups = new Groups(singles.size());
        for (int i = 0; i < singles.size(); i++) {
            for (int other : index.near(singles.get(i), TOUCHING).keySet()) {
                groups.join(i, other);
            }
        }
        return groups.of(singles).stream().map(parts -> Cluster.of(parts, wrap)).toList();
    }

    /** Joins neighbours, crowds such as the dots of a spray, and the pieces of a scratch. */
    List<Cluster> defects(List<Cluster> clusters, ScratchTracer tracer) {
        var groups = new Groups(clusters.size());
        var crowds = new Groups(clusters.size());
        var index = new ClusterIndex(clusters, wrap);
        for (int i = 0; i < clusters.size(); i++) {
            var cluster = clusters.get(i);
            for (var neighbour : index.near(cluster, crowdGap).entrySet()) {
                if (neighbour.getValue() <= reach(cluster)) {
                    groups.join(i, neighbour.getKey());
                }
                if (!isMinor(cluster, clusters.get(neighbour.getKey()).strength())
                        && !isMinor(clusters.get(neighbour.getKey()), cluster.strength())) {
                    crowds.join(i, neighbour.getKey());
                }
            }
        }
        var indices = IntStream.range(0, clusters.size()).boxed().toList();
        for (var crowd : crowds.of(indices)) {
            if (crowd.size() >= smallestCrowd) {
                crowd.forEach(member -> groups.join(crowd.get(0), member));
            }
        }
        // Single pieces show their direction best; chains of specks show it only together.
        var lines = new ArrayList<>(indices.stream().map(List::of).toList());
        groups.of(indices).stream().filter(group -> group.size() > 1).forEach(lines::add);
        for (var line : lines) {
            var whole = Cluster.of(line.stream().map(clusters::get).toList(), wrap);
            tracer.continuations(whole, clusters, index).forEach(other -> groups.join(line.get(0), other));
        }
        return groups.of(clusters).stream().map(this::withoutMinorParts).toList();
    }

    /** Lettering cuts a wide fault into islands, so a wide one reaches further. */
    private double reach(Cluster cluster) {
        double area = cluster.fragments().stream()
                .map(Fragment::box)
                .mapToLong(Region::areaPixels)
                .sum();
        return Math.max(pairGap, Math.min(crowdGap, 0.6 * Math.sqrt(area)));
    }

    private Cluster withoutMinorParts(List<Cluster> parts) {
        double strongest = parts.stream().mapToDouble(Cluster::strength).max().orElseThrow();
        double heaviest = parts.stream().mapToDouble(Cluster::mass).max().orElseThrow();
        return Cluster.of(
                parts.stream()
                        .filter(part -> !isMinor(part, strongest) || part.mass() > MINOR_SHARE * heaviest)
                        .toList(),
                wrap);
    }

    private static boolean isMinor(Cluster part, double strongest) {
        return part.strength() < Math.min(MINOR_STRENGTH, MINOR_SHARE * strongest);
    }
}
