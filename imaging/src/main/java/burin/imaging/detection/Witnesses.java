package burin.imaging.detection;

import burin.domain.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Sets what each recording shows against the others: a defect is on all of them, dust on one. */
final class Witnesses {
    /** Anything larger is no speck of dust or fibre, and the network judges it. */
    private static final int LARGEST_DUST = 64;
    /** The other recording is clean if it shows less than this share of the spot, and nothing beyond tolerance. */
    private static final double CLEAN_SHARE = 0.5;
    /** Beside a stark spot, this share of it is cells and saw teeth even beyond tolerance. */
    private static final double FAINT_SHARE = 0.2;

    private final List<Spotter> spotters;
    private final Wrap wrap;

    /** Each defect once, and the dust. */
    record Sorted(List<Cluster> lasting, List<Cluster> dust) {}

    Witnesses(List<Spotter> spotters, Wrap wrap) {
        this.spotters = spotters;
        this.wrap = wrap;
    }

    /** Takes the clusters of each recording. */
    Sorted sort(List<List<Cluster>> byRecording) {
        var lasting = new ArrayList<Cluster>();
        var dust = new ArrayList<Cluster>();
        for (int recording = 0; recording < byRecording.size(); recording++) {
            int own = recording;
            var earlier = List.copyOf(lasting);
            var index = new ClusterIndex(earlier, wrap);
            var clusters = byRecording.get(own).parallelStream()
                    .filter(cluster -> !betterSeenElsewhere(own, cluster) && !isKnown(own, cluster, earlier, index))
                    .toList();
            var isDust = clusters.parallelStream()
                    .map(cluster -> isDust(own, cluster))
                    .toList();
            for (int i = 0; i < clusters.size(); i++) {
                (isDust.get(i) ? dust : lasting).add(clusters.get(i));
            }
        }
        return new Sorted(lasting, dust);
    }

    /** A blurred or misaligned stretch is full of differences; a recording that is sound there speaks for it. */
    private boolean betterSeenElsewhere(int own, Cluster cluster) {
        return others(own)
                .anyMatch(other -> cluster.fragments().stream()
                        .allMatch(part -> !verifies(own, part.box()) && verifies(other, part.box())));
    }

    private boolean isKnown(int own, Cluster cluster, List<Cluster> earlier, ClusterIndex index) {
        double known = index.near(cluster, slack(own, 0, cluster.box())).keySet().stream()
                .mapToDouble(other -> earlier.get(other).mass())
                .sum();
        return known > 0.4 * cluster.mass();
    }

    private boolean isDust(int own, Cluster cluster) {
        if (cluster.box().longerSide() > LARGEST_DUST) {
            return false;
        }
        double cleanBelow = Math.max(FAINT_SHARE * cluster.strength(), Math.min(1, CLEAN_SHARE * cluster.strength()));
        int scale = Math.max(1, cluster.core().scale());
        return others(own).anyMatch(other -> {
            var searched = cluster.box().grownBy(slack(own, other, cluster.box()));
            return isSameCopy(own, other)
                    && verifies(other, searched)
                    && spotters.get(other).strongest(searched, cluster.sign(), scale) < cleanBelow;
        });
    }

    /** Where nothing tells copies apart, two files may lie on different ones, and every defect would pass for dust. */
    private boolean isSameCopy(int own, int other) {
        var first = spotters.get(own).recording().registration();
        var second = spotters.get(other).recording().registration();
        return first.scan().image().equals(second.scan().image()) || !(first.ambiguous() || second.ambiguous());
    }

    private int slack(int own, int other, Region box) {
        var grid = spotters.get(own).recording().grid();
        return (int) IntStream.of(own, other)
                .mapToDouble(recording -> spotters.get(recording)
                        .recording()
                        .registration()
                        .verification()
                        .slack(box.centreX() / grid.width(), box.centreY() / grid.height()))
                .sum();
    }

    private boolean verifies(int index, Region region) {
        var recording = spotters.get(index).recording();
        return recording.registration().verification().verifies(recording.grid(), region);
    }

    private IntStream others(int own) {
        return IntStream.range(0, spotters.size()).filter(other -> other != own);
    }
}
