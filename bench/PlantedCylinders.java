import burin.domain.Alignment;
import burin.domain.Candidate;
import burin.domain.Comparison;
import burin.domain.Coverage;
import burin.domain.Crops;
import burin.domain.Finding;
import burin.domain.Inspection;
import burin.domain.Job;
import burin.domain.ModelStamp;
import burin.domain.Orientation;
import burin.domain.Patch;
import burin.domain.Polarity;
import burin.domain.Recipe;
import burin.domain.Region;
import burin.domain.Resolution;
import burin.domain.Review;
import burin.domain.Shape;
import burin.domain.Surface;
import burin.domain.Tolerances;
import burin.storage.Database;
import burin.storage.InspectionStore;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Inspections with made-up findings, stored as real ones are. */
final class PlantedCylinders {
    private PlantedCylinders() {}

    /** The crops are noise, which compresses no better than a scan, with sides from {@code smallest} to {@code largest}. */
    static Review save(Database database, String cylinder, int findings, int smallest, int largest) {
        var random = new Random(cylinder.hashCode());
        var stretch = new Alignment.Stretch(0, 255, List.of(1), List.of(1));
        var comparison = new Comparison(
                new Surface(Shape.CYLINDER, 65_000, 31_500, new Resolution(50, 50)),
                List.of(new Alignment(0, Orientation.UPRIGHT, Polarity.BRIGHT_FIELD, 1, 1, 0, 0.2, 1, false, stretch)),
                new Coverage(1, List.of()),
                false,
                List.of(),
                new ModelStamp("planted", true, List.of("hole")));
        var inspection = new Inspection(
                Job.of(cylinder, List.of(Path.of("engraving.tif"), Path.of("scan.tif")), Shape.CYLINDER),
                Instant.now(),
                List.of("e".repeat(64), "5".repeat(64)),
                new Recipe(Recipe.DEFAULT_NAME, 1, Tolerances.DEFAULT, null),
                comparison,
                null,
                Set.of());
        return new InspectionStore(database)
                .save(
                        inspection,
                        Stream.generate(() -> finding(random, random.nextInt(smallest, largest + 1)))
                                .limit(findings)
                                .toList());
    }

    private static Finding finding(Random random, int side) {
        var pixels = new byte[side * side];
        for (int at = 0; at < pixels.length; at++) {
            pixels[at] = (byte) random.nextInt(100, 160);
        }
        var noise = new Patch(side, side, pixels);
        var area = new Region(random.nextInt(64_000), random.nextInt(31_000), side, side);
        var crops = new Crops(area, noise, noise, null, side / 3);
        return new Finding(
                new Candidate(area.grownBy(-side / 3), crops, 2, false),
                random.nextDouble(),
                "hole",
                new Patch(side, side, new byte[side * side]));
    }
}
