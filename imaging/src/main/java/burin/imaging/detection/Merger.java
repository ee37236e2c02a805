package burin.imaging.detection;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides which differences are one defect. */
final class Merger {
    private static final int TOUCHING = 3;
    /** A piece is minor beside another if it is this much weaker, and either lighter or barely beyond the tolerance. */
    private static final double MINOR_SHARE = 0.4;

    private static final double MINOR_STRENGTH = 2;
    private static final double BARELY = 1.3;

    private final Wrap wrap;
    private final boolean printed;
    private final int faintGap;
    /** Lettering cuts a wide fault into islands, and a spray may have only a few dots. */
    private final int boldGap;

    private final int crowdGap;
    private final int smallestCrowd;

    /** Parts that are not printed carry fine patterns with defects close together, so less is merged there. */
    Merger(Wrap wrap, boolean printed) {
        this.wrap = wrap;
        this.printed = printed;
        faintGap = printed ? 22 : 9;
        boldGap = printed ? 40 : 11;
        crowdGap = printed ? 40 : 18;
        smallestCrowd = printed ? 3 : 5;
    }

    /** Joins fragments that touch, also across tile borders and the seam. */
    List<Cluster> touching(List<Fragment> fragments) {
        var clusters = connected(fragments);
        return printed
                ? clusters
                : clusters.stream().flatMap(this::withSliversApart).toList();
    }

    /** On a ragged part, a faint sliver along an edge would pull a defect's box away or tie it to the next one. */
    private Stream<Cluster> withSliversApart(Cluster cluster) {
        return cluster.fragments().stream()
                .collect(Collectors.partitioningBy(part -> isFaint(part.strength(), cluster)))
                .values()
                .stream()
                .flatMap(parts -> connected(parts).stream());
    }

    private List<Cluster> connected(List<Fragment> fragments) {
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
    List<Cluster> defects(List<Cluster> pieces, ScratchTracer tracer) {
        var clusters = withoutFringes(pieces);
        var groups = new Groups(clusters.size());
        var crowds = new Groups(clusters.size());
        var index = new ClusterIndex(clusters, wrap);
        for (int i = 0; i < clusters.size(); i++) {
            var cluster = clusters.get(i);
            for (var neighbour : index.near(cluster, crowdGap).entrySet()) {
                var other = clusters.get(neighbour.getKey());
                if (!printed && (isFaint(cluster.strength(), other) || isFaint(other.strength(), cluster))) {
                    continue;
                }
                if (neighbour.getValue()
                        <= (Math.min(cluster.strength(), other.strength()) < MINOR_STRENGTH ? faintGap : boldGap)) {
                    groups.join(i, neighbour.getKey());
                }
                if (!isMinor(cluster, other) && !isMinor(other, cluster)) {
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
        for (var line : groups.of(indices)) {
            var whole = Cluster.of(line.stream().map(clusters::get).toList(), wrap);
            tracer.continuations(whole, clusters, index).forEach(other -> groups.join(line.get(0), other));
        }
        return groups.of(clusters).stream()
                .map(parts -> Cluster.of(parts, wrap))
                .toList();
    }

    /** A minor piece beside a strong one is shown with it. It neither widens its box nor bridges to another defect. */
    private List<Cluster> withoutFringes(List<Cluster> pieces) {
        var index = new ClusterIndex(pieces, wrap);
        return pieces.stream()
                .filter(piece -> (printed && piece.strength() >= MINOR_STRENGTH)
                        || index.near(piece, faintGap).keySet().stream()
                                .noneMatch(other -> isMinor(piece, pieces.get(other))))
                .toList();
    }

    private boolean isMinor(Cluster part, Cluster beside) {
        return isFaint(part.strength(), beside) && (part.strength() < BARELY || part.mass() < beside.mass());
    }

    private boolean isFaint(double strength, Cluster beside) {
        return strength < MINOR_SHARE * beside.strength() && (!printed || strength < MINOR_STRENGTH);
    }
}
