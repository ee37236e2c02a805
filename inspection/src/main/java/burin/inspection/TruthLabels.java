package burin.inspection;

import burin.domain.Candidate;
import burin.domain.KnownDefect;
import burin.domain.ModelCard;
import burin.domain.Region;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Labels candidates from defects that are known beforehand. Boxes that people draw are loose and take in harmless
 * neighbours, so each defect is first given the one candidate that is most likely it.
 */
final class TruthLabels {
    /** How many pixels a box may be off. */
    private static final int SLACK = 6;
    /** The share of their union that two boxes must have in common to be the same thing. */
    private static final double SAME = 0.15;
    /** The same for a defect's best candidate, which may be a speck in a loose box. */
    private static final double SAME_IF_BEST = 0.04;
    /** Beside a defect's best candidate, one with less than this share of its strength is no part of it. */
    private static final double FAINT = 0.6;

    private final List<KnownDefect> defects;
    private final int rowsPerTurn;
    private final Map<KnownDefect, Pair> bestOfDefect = new HashMap<>();
    private final Map<Region, Pair> bestAt = new HashMap<>();

    /** {@code inside} is the share of the candidate that lies in the defect's box. */
    private record Pair(Region region, double strength, KnownDefect defect, double share, double inside) {}

    /** {@code rowsPerTurn} is 0 for a flat part. */
    TruthLabels(List<Candidate> candidates, List<KnownDefect> defects, int rowsPerTurn) {
        this.defects = defects;
        this.rowsPerTurn = rowsPerTurn;
        candidates.stream()
                .filter(candidate -> !candidate.dust())
                .flatMap(candidate -> pairs(candidate).stream())
                .filter(pair -> pair.share() >= (pair.inside() >= 0.5 ? SAME_IF_BEST : SAME))
                .sorted(Comparator.comparingDouble(pair -> -pair.share() * pair.strength()))
                .forEach(pair -> {
                    if (!bestOfDefect.containsKey(pair.defect()) && !bestAt.containsKey(pair.region())) {
                        bestOfDefect.put(pair.defect(), pair);
                        bestAt.put(pair.region(), pair);
                    }
                });
    }

    /** Empty for a candidate that may or may not be part of a defect, which could teach the wrong thing either way. */
    Optional<String> of(Candidate candidate) {
        var own = bestAt.get(candidate.region());
        if (own != null) {
            return Optional.of(own.defect().type());
        }
        var nearest = pairs(candidate).stream()
                .filter(pair -> {
                    var best = bestOfDefect.get(pair.defect());
                    return best == null || (pair.inside() >= 0.5 && pair.strength() >= FAINT * best.strength());
                })
                .max(Comparator.comparingDouble(Pair::share));
        return nearest.isEmpty()
                ? Optional.of(ModelCard.OK)
                : nearest.filter(pair -> pair.share() >= SAME && pair.inside() >= 0.5)
                        .map(pair -> pair.defect().type());
    }

    /** The defects that no candidate stands for. */
    List<KnownDefect> missed() {
        return defects.stream()
                .filter(defect -> !bestOfDefect.containsKey(defect))
                .toList();
    }

    private List<Pair> pairs(Candidate candidate) {
        var region = candidate.region();
        var reach = region.grownBy(SLACK);
        var pairs = new ArrayList<Pair>();
        for (var defect : defects) {
            for (int turn = rowsPerTurn == 0 ? 0 : -1; turn <= (rowsPerTurn == 0 ? 0 : 1); turn++) {
                var box = defect.region().movedBy(0, turn * rowsPerTurn);
                var other = box.grownBy(SLACK);
                if (reach.intersects(other)) {
                    double common = common(reach, other);
                    double share = common / (reach.areaPixels() + other.areaPixels() - common);
                    double inside = common(region, box.grownBy(SLACK / 2)) / region.areaPixels();
                    pairs.add(new Pair(region, candidate.strength(), defect, share, inside));
                }
            }
        }
        return pairs;
    }

    private static double common(Region first, Region second) {
        return first.overlap(second).map(Region::areaPixels).orElse(0L);
    }
}
