package burin.inspection;

import burin.domain.Candidate;
import burin.domain.KnownDefect;
import burin.domain.ModelCard;
import burin.domain.Region;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Labels candidates from defects that are known beforehand. */
final class TruthLabels {
    /** How many pixels a box may be off. */
    private static final int SLACK = 6;
    /** The share of their union that two boxes must have in common to be the same thing. */
    private static final double SAME = 0.15;

    private TruthLabels() {}

    /** Empty for a candidate that is near a defect but not clearly it, which would teach the wrong thing either way. */
    static Optional<String> of(Candidate candidate, List<KnownDefect> defects, int rowsPerTurn) {
        var box = candidate.region();
        var nearest = defects.stream().max(Comparator.comparingDouble(defect -> share(box, defect, rowsPerTurn)));
        double share = nearest.map(defect -> share(box, defect, rowsPerTurn)).orElse(0.0);
        if (share == 0) {
            return Optional.of(ModelCard.OK);
        }
        return nearest.filter(defect -> share >= SAME).map(KnownDefect::type);
    }

    private static double share(Region candidate, KnownDefect defect, int rowsPerTurn) {
        var first = candidate.grownBy(SLACK);
        double best = 0;
        for (int turn = -1; turn <= 1; turn++) {
            var second = defect.region().grownBy(SLACK).movedBy(0, turn * rowsPerTurn);
            double common = first.overlap(second).map(Region::areaPixels).orElse(0L);
            best = Math.max(best, common / (first.areaPixels() + second.areaPixels() - common));
        }
        return best;
    }
}
