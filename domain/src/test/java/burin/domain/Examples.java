package burin.domain;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Small records of a cylinder that is 2000 by 1000 pixels at 40 pixels a millimetre. */
final class Examples {
    static final Surface SURFACE = new Surface(Shape.CYLINDER, 2000, 1000, new Resolution(40, 40));
    static final Coverage WHOLE = new Coverage(1, List.of());
    static final Signature SIGNED = new Signature("tester", Instant.EPOCH);
    static final Recipe CONFIRMED =
            new Recipe("r", 1, Tolerances.DEFAULT, new Presentation(false, Polarity.BRIGHT_FIELD));

    private Examples() {}

    static Alignment alignment(Orientation orientation, Polarity polarity, boolean ambiguous) {
        return new Alignment(
                0,
                orientation,
                polarity,
                1,
                1,
                0,
                0.1,
                1,
                ambiguous,
                new Alignment.Stretch(0, 255, List.of(), List.of()));
    }

    static Comparison comparison(Coverage coverage, boolean flooded, List<String> rejected, Alignment... alignments) {
        return new Comparison(
                SURFACE, List.of(alignments), coverage, flooded, rejected, new ModelStamp("m", true, List.of()));
    }

    static StoredFinding finding(int number, Region region, double probability, @Nullable Decision decision) {
        var judgement = decision == null ? null : new Judgement(number, decision, null, SIGNED);
        return new StoredFinding(number, region, probability, "hole", false, false, judgement);
    }

    static Review review(
            Coverage coverage, Set<Doubt> doubts, Map<Doubt, Signature> acknowledged, List<StoredFinding> findings) {
        var comparison =
                comparison(coverage, false, List.of(), alignment(Orientation.UPRIGHT, Polarity.BRIGHT_FIELD, false));
        var inspection = new Inspection(
                Job.of("4711", List.of(), Shape.CYLINDER),
                Instant.EPOCH,
                List.of(),
                CONFIRMED,
                comparison,
                null,
                doubts);
        return new Review(1, inspection, findings, acknowledged, null);
    }

    static Review review(StoredFinding... findings) {
        return review(WHOLE, Set.of(), Map.of(), List.of(findings));
    }
}
