package burin.storage;

import burin.domain.Alignment;
import burin.domain.Candidate;
import burin.domain.Comparison;
import burin.domain.Coverage;
import burin.domain.Crops;
import burin.domain.Doubt;
import burin.domain.Finding;
import burin.domain.Inspection;
import burin.domain.Job;
import burin.domain.JobDetails;
import burin.domain.MatchingPoint;
import burin.domain.ModelStamp;
import burin.domain.Orientation;
import burin.domain.Patch;
import burin.domain.Polarity;
import burin.domain.Recipe;
import burin.domain.Region;
import burin.domain.Resolution;
import burin.domain.Shape;
import burin.domain.Signature;
import burin.domain.Surface;
import burin.domain.Tolerances;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** Records in which no two fields are alike, so that a mixed-up column shows. */
final class Examples {
    static final Signature SIGNED = new Signature("O'Tester; --", Instant.ofEpochMilli(1234));
    static final Recipe FIRST_RECIPE = new Recipe(Recipe.DEFAULT_NAME, 1, Tolerances.DEFAULT, null);

    private Examples() {}

    static Inspection inspection(String cylinder) {
        return inspection(cylinder, Polarity.DARK_FIELD, FIRST_RECIPE);
    }

    static Inspection inspection(String cylinder, Polarity polarity, Recipe recipe) {
        var job = new Job(
                cylinder,
                List.of(Path.of("engraving.tif"), Path.of("scan.tif")),
                Shape.CYLINDER,
                new JobDetails("A-17", "Öl & 100%", "cyan", "E2"),
                recipe.name(),
                List.of(new MatchingPoint(0, 1.5, 2.5, 3.5, 4.5)));
        var stretch = new Alignment.Stretch(12, 240, List.of(1, 2, 3), List.of(4, 5));
        var comparison = new Comparison(
                new Surface(Shape.CYLINDER, 2000, 1000, new Resolution(40, 50)),
                List.of(new Alignment(0, Orientation.HALF_TURN, polarity, 1.01, 0.99, 33, 0.2, 0.9, true, stretch)),
                new Coverage(0.95, List.of(new Region(1, 2, 3, 4))),
                true,
                List.of("scan-2.tif is blank"),
                new ModelStamp("abc", true, List.of("hole", "dent")));
        var doubts = Set.of(Doubt.UNCONFIRMED_ORIENTATION, Doubt.FLOOD);
        return new Inspection(
                job, Instant.ofEpochMilli(99), List.of("design", "scan"), recipe, comparison, null, doubts);
    }

    /** The most probable comes last. */
    static List<Finding> findings(int count) {
        var random = new Random(7);
        return IntStream.range(0, count)
                .mapToObj(i -> {
                    var crops = new Crops(
                            new Region(-5, i, 30, 31),
                            noise(random),
                            noise(random),
                            i % 2 == 0 ? null : noise(random),
                            9);
                    var candidate = new Candidate(new Region(10 + i, 20, 3, 4), crops, 2.5, i % 2 == 1);
                    return new Finding(candidate, (i + 1.0) / (count + 1), "hole", noise(random));
                })
                .toList();
    }

    private static Patch noise(Random random) {
        var pixels = new byte[32 * 32];
        random.nextBytes(pixels);
        return new Patch(32, 32, pixels);
    }
}
