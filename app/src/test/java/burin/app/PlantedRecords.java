package burin.app;

import burin.domain.Alignment;
import burin.domain.Candidate;
import burin.domain.Comparison;
import burin.domain.Coverage;
import burin.domain.Crops;
import burin.domain.Decision;
import burin.domain.Finding;
import burin.domain.Inspection;
import burin.domain.Job;
import burin.domain.JobDetails;
import burin.domain.Judgement;
import burin.domain.ModelStamp;
import burin.domain.Orientation;
import burin.domain.Patch;
import burin.domain.Polarity;
import burin.domain.Recipe;
import burin.domain.Region;
import burin.domain.Resolution;
import burin.domain.Shape;
import burin.domain.SignOff;
import burin.domain.Signature;
import burin.domain.Surface;
import burin.storage.Database;
import burin.storage.DecisionStore;
import burin.storage.InspectionStore;
import burin.storage.RecipeStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A week of four cylinders whose figures can be worked out by hand. Each is 1,000 mm long and 400 mm around, so 0.4 m².
 *
 * <pre>
 * A  Monday   Müller  90 % hole not OK, 80 % hole not OK, 70 % dust, 20 % dent not OK, 10 % OK; rework; 4 minutes
 * B  Monday   Müller  60 % OK, 10 % OK; released; 1 minute, and a break
 * C  Tuesday  other   90 % hole not OK, where A has its first; remake; 2 minutes
 * A  Tuesday  Müller  10 % OK: the rescan
 * D  Tuesday  other   90 %, unjudged
 * </pre>
 */
public final class PlantedRecords {
    public static final String CUSTOMER = "Müller Ωμέγα Живопись";
    public static final String ODD_CUSTOMER = "=1+1 中文 😀";

    private static final int SIDE = 32;

    private final Path workspace;

    public PlantedRecords(Path workspace) throws IOException {
        this.workspace = Files.createDirectories(workspace);
    }

    public PlantedRecords week() {
        var monday = LocalDateTime.of(2024, 3, 4, 9, 0)
                .atZone(ZoneId.systemDefault())
                .toInstant();
        var tuesday = monday.plusSeconds(86_400);
        long first = inspect("A", CUSTOMER, monday, 0.9, 0.8, 0.7, 0.2, 0.1);
        judge(first, 1, Decision.NOT_OK, null, monday.plusSeconds(600));
        judge(first, 2, Decision.NOT_OK, null, monday.plusSeconds(660));
        judge(first, 3, Decision.DUST, null, monday.plusSeconds(720));
        judge(first, 4, Decision.NOT_OK, "dent", monday.plusSeconds(780));
        judge(first, 5, Decision.OK, null, monday.plusSeconds(810));
        signOff(first, SignOff.Outcome.REWORK, monday.plusSeconds(840));
        long second = inspect("B", CUSTOMER, monday.plusSeconds(900), 0.6, 0.1);
        judge(second, 1, Decision.OK, null, monday.plusSeconds(1000));
        judge(second, 2, Decision.OK, null, monday.plusSeconds(5000));
        signOff(second, SignOff.Outcome.RELEASE, monday.plusSeconds(5060));
        long third = inspect("C", ODD_CUSTOMER, tuesday, 0.9);
        judge(third, 1, Decision.NOT_OK, null, tuesday.plusSeconds(10));
        signOff(third, SignOff.Outcome.REMAKE, tuesday.plusSeconds(130));
        judge(inspect("A", CUSTOMER, tuesday.plusSeconds(200), 0.1), 1, Decision.OK, null, tuesday.plusSeconds(210));
        inspect("D", ODD_CUSTOMER, tuesday.plusSeconds(300), 0.9);
        return this;
    }

    /** Finding n is 200 by 400 µm, and lies 125 n mm along and 45 n degrees around, while that is on the cylinder. */
    public long inspect(String cylinder, String customer, Instant at, double... probabilities) {
        var stretch = new Alignment.Stretch(0, 255, List.of(1), List.of(1));
        var comparison = new Comparison(
                new Surface(Shape.CYLINDER, 50_000, 20_000, new Resolution(50, 50)),
                List.of(new Alignment(0, Orientation.UPRIGHT, Polarity.BRIGHT_FIELD, 1, 1, 0, 0.25, 1, false, stretch)),
                new Coverage(1, List.of()),
                false,
                List.of(),
                new ModelStamp("model-7", false, List.of("hole", "dent")));
        var job = new Job(
                cylinder,
                List.of(Path.of("home-of-operator", "engraving.tif"), Path.of("scan.tif")),
                Shape.CYLINDER,
                new JobDetails("A-17", customer, "cyan", "Line 2"),
                Recipe.DEFAULT_NAME,
                List.of());
        try (var database = open()) {
            var design = "e".repeat(63) + cylinder.hashCode() % 10;
            var inspection = new Inspection(
                    job,
                    at,
                    List.of(design, "5".repeat(64)),
                    new RecipeStore(database).newest(job.recipe(), design).orElseThrow(),
                    comparison,
                    null,
                    Set.of());
            return new InspectionStore(database)
                    .save(
                            inspection,
                            IntStream.range(0, probabilities.length)
                                    .mapToObj(index -> finding(index + 1, probabilities[index]))
                                    .toList())
                    .id();
        }
    }

    public static Finding finding(int place, double probability) {
        var pixels = new byte[SIDE * SIDE];
        Arrays.fill(pixels, (byte) place);
        var patch = new Patch(SIDE, SIDE, pixels);
        var region = new Region(6250 * place % 49_999 - 5, 2500 * place % 19_999 - 10, 10, 20);
        return new Finding(
                new Candidate(region, new Crops(region.grownBy(11), patch, patch, null, 20), 2, false),
                probability,
                "hole",
                patch);
    }

    private void judge(long inspection, int finding, Decision decision, String type, Instant at) {
        try (var database = open()) {
            new DecisionStore(database)
                    .judge(inspection, List.of(new Judgement(finding, decision, type, new Signature("operator", at))));
        }
    }

    private void signOff(long inspection, SignOff.Outcome outcome, Instant at) {
        try (var database = open()) {
            new DecisionStore(database)
                    .signOff(
                            inspection,
                            new SignOff(outcome, "", new Signature("lead", at)),
                            List.of(),
                            (review, newest) -> {});
        }
    }

    private Database open() {
        return Database.open(workspace.resolve("burin.db"));
    }
}
