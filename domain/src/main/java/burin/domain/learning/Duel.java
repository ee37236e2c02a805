package burin.domain.learning;

import java.util.List;
import java.util.stream.IntStream;

/** A new model and the active one on the same findings, which neither has seen. */
public record Duel(Trial challenger, Trial active) {
    public long cylinders() {
        return active.cases().stream()
                .map(one -> one.judged().origin().cylinder())
                .distinct()
                .count();
    }

    /** The defects that the active model finds and the new one does not, as the new one sees them. */
    public List<Trial.Case> newlyMissed() {
        return missedOnlyBy(challenger, active);
    }

    public List<Trial.Case> newlyFound() {
        return missedOnlyBy(active, challenger);
    }

    private static List<Trial.Case> missedOnlyBy(Trial loser, Trial winner) {
        return IntStream.range(0, loser.cases().size())
                .filter(index -> winner.cases().get(index).called())
                .mapToObj(loser.cases()::get)
                .filter(one -> one.defect() && !one.called())
                .toList();
    }
}
