package burin.domain.learning;

import burin.domain.ModelCard;
import burin.domain.StoredFinding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How one model does on judged findings that it has never seen. */
public record Trial(KnownModel model, List<Case> cases) {
    private static final int BINS = 10;

    /** What people and the model make of one finding. */
    public record Case(ListedFinding judged, Opinion opinion) {
        public boolean defect() {
            return judged.defect();
        }

        public double probability() {
            return opinion.probability();
        }

        public boolean called() {
            return probability() >= StoredFinding.PROBABLE;
        }

        public String predicted() {
            return called() ? opinion.type() : ModelCard.OK;
        }
    }

    /** The shares of harmless findings and of defects at or above some probability. */
    public record RocPoint(double falseAlarms, double found) {}

    /** Findings of about one probability, and how many of them are defects. */
    public record Bin(double meanProbability, Rate defects) {}

    public Trial {
        cases = List.copyOf(cases);
    }

    public Rate missedDefects() {
        return rate(Case::defect, one -> !one.called());
    }

    public Rate falseAlarms() {
        return rate(one -> !one.defect(), Case::called);
    }

    /** Among the defects that it found. */
    public Rate typesRight() {
        return rate(
                one -> one.defect() && one.called(),
                one -> one.predicted().equals(one.judged().label()));
    }

    public Rate rate(Predicate<Case> among, Predicate<Case> counted) {
        return new Rate(
                cases.stream().filter(among.and(counted)).count(),
                cases.stream().filter(among).count());
    }

    /** The rows of the confusion matrix: ok, then the types that people gave. */
    public List<String> labels() {
        var given = cases.stream().map(one -> one.judged().label()).sorted();
        return Stream.concat(Stream.of(ModelCard.OK), given).distinct().toList();
    }

    /** Its columns: the rows that the model knows, then the types that only it named. */
    public List<String> predictions() {
        return Stream.concat(
                        labels().stream().filter(model.card().labels()::contains),
                        cases.stream().map(Case::predicted).sorted())
                .distinct()
                .toList();
    }

    public List<Case> cell(String label, String predicted) {
        return cases.stream()
                .filter(one ->
                        one.judged().label().equals(label) && one.predicted().equals(predicted))
                .toList();
    }

    /** From calling nothing to calling everything. Equal probabilities make one step. */
    public List<RocPoint> roc() {
        var sorted = cases.stream()
                .sorted(Comparator.comparingDouble(Case::probability).reversed())
                .toList();
        double defects = (double) missedDefects().cases();
        var points = new ArrayList<>(List.of(new RocPoint(0, 0)));
        for (int called = 1, found = 0; called <= sorted.size(); called++) {
            var last = sorted.get(called - 1);
            found += last.defect() ? 1 : 0;
            if (called == sorted.size() || sorted.get(called).probability() < last.probability()) {
                points.add(new RocPoint((called - found) / (sorted.size() - defects), found / defects));
            }
        }
        return points;
    }

    /** NaN unless there are both defects and harmless findings. */
    public double areaUnderRoc() {
        var points = roc();
        return IntStream.range(1, points.size())
                .mapToDouble(index -> (points.get(index).falseAlarms()
                                - points.get(index - 1).falseAlarms())
                        * (points.get(index).found() + points.get(index - 1).found())
                        / 2)
                .sum();
    }

    /** The tenths of the probability scale that hold a finding. */
    public List<Bin> reliability() {
        var bins = new ArrayList<Bin>();
        for (int tenth = 0; tenth < BINS; tenth++) {
            int bin = tenth;
            Predicate<Case> inside = one -> Math.min(BINS - 1, (int) (one.probability() * BINS)) == bin;
            cases.stream()
                    .filter(inside)
                    .mapToDouble(Case::probability)
                    .average()
                    .ifPresent(mean -> bins.add(new Bin(mean, rate(inside, Case::defect))));
        }
        return bins;
    }
}
