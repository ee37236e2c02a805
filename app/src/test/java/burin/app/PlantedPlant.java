package burin.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import burin.app.cli.BurinCommand;
import burin.domain.Alignment;
import burin.domain.Candidate;
import burin.domain.Comparison;
import burin.domain.Coverage;
import burin.domain.Crops;
import burin.domain.Decision;
import burin.domain.Finding;
import burin.domain.Inspection;
import burin.domain.Job;
import burin.domain.Judgement;
import burin.domain.ModelStamp;
import burin.domain.Orientation;
import burin.domain.Patch;
import burin.domain.Polarity;
import burin.domain.Recipe;
import burin.domain.Region;
import burin.domain.Review;
import burin.domain.Shape;
import burin.domain.Signature;
import burin.domain.Surface;
import burin.domain.Thresholds;
import burin.domain.Tolerances;
import burin.storage.Database;
import burin.storage.DecisionStore;
import burin.storage.InspectionStore;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A workspace with planted findings: dark spots are holes, light ones dents, and plain noise is harmless. In each
 * cylinder the first five are holes, the next five dents and the last ten harmless. A cylinder named "dusty" has a second recording that is clean.
 */
public final class PlantedPlant {
    public static final int FINDINGS = 20;
    private static final int SIDE = 48;

    /** The files of a workspace that has a trained model, which is made once for all tests. */
    private static final Map<Path, byte[]> TRAINED = new HashMap<>();

    private static String trainedModel;

    private final Path workspace;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    public PlantedPlant(Path workspace) throws IOException {
        this.workspace = Files.createDirectories(workspace);
    }

    /** Judges cylinders c0 to c19, trains on them, then judges c20 to c25. Returns the model's id. */
    public String train() throws IOException {
        if (TRAINED.isEmpty()) {
            judge(0, 20);
            trainedModel = says("train", "--epochs", 8).strip();
            judge(20, 26);
            try (var files = Files.walk(workspace)) {
                for (var file : files.filter(Files::isRegularFile).toList()) {
                    TRAINED.put(workspace.relativize(file), Files.readAllBytes(file));
                }
            }
        }
        for (var file : TRAINED.entrySet()) {
            Files.createDirectories(workspace.resolve(file.getKey()).getParent());
            Files.write(workspace.resolve(file.getKey()), file.getValue());
        }
        return trainedModel;
    }

    /** Stores cylinders of different designs, judged rightly by "operator". */
    public void judge(int from, int to) {
        try (var database = Database.open(workspace.resolve("burin.db"))) {
            for (int number = from; number < to; number++) {
                var review = store(database, "c" + number, "design " + number, null);
                var signature = Signature.now("operator");
                new DecisionStore(database)
                        .judge(
                                review.id(),
                                IntStream.rangeClosed(1, FINDINGS)
                                        .mapToObj(finding -> finding > 10
                                                ? new Judgement(finding, Decision.OK, null, signature)
                                                : new Judgement(
                                                        finding,
                                                        Decision.NOT_OK,
                                                        finding > 5 ? "dent" : null,
                                                        signature))
                                        .toList());
            }
        }
    }

    /** Stores an unjudged cylinder whose probabilities fall from 0.95 to 0 in even steps. */
    public Review inspect(String cylinder, String design, Thresholds thresholds) {
        try (var database = Database.open(workspace.resolve("burin.db"))) {
            return store(database, cylinder, design, thresholds);
        }
    }

    private static Review store(Database database, String cylinder, String design, Thresholds thresholds) {
        var stretch = new Alignment.Stretch(0, 255, List.of(1), List.of(1));
        var comparison = new Comparison(
                new Surface(Shape.FLAT, 1000, 500, null),
                List.of(new Alignment(0, Orientation.UPRIGHT, Polarity.BRIGHT_FIELD, 1, 1, 0, 0, 1, false, stretch)),
                new Coverage(1, List.of()),
                false,
                List.of(),
                new ModelStamp("earlier", true, List.of("hole", "dent"), thresholds));
        var inspection = new Inspection(
                Job.of(cylinder, List.of(Path.of("engraving.png"), Path.of("scan.png")), Shape.FLAT),
                Instant.now(),
                List.of(design, "scan of " + cylinder),
                new Recipe(Recipe.DEFAULT_NAME, 1, Tolerances.DEFAULT, null),
                comparison,
                null,
                Set.of());
        var random = new Random(cylinder.hashCode());
        return new InspectionStore(database)
                .save(
                        inspection,
                        IntStream.range(0, FINDINGS)
                                .mapToObj(index -> finding(index, cylinder.equals("dusty"), random))
                                .toList());
    }

    private static Finding finding(int index, boolean dust, Random random) {
        int contrast = (index < 5 ? -1 : index < 10 ? 1 : 0) * random.nextInt(60, 100);
        var engraving = new byte[SIDE * SIDE];
        var scan = new byte[SIDE * SIDE];
        Arrays.fill(engraving, (byte) 130);
        for (int at = 0; at < scan.length; at++) {
            boolean inside = Math.hypot(at % SIDE - 23.5, Math.floorDiv(at, SIDE) - 23.5) < 5;
            scan[at] = (byte) (130 + (inside ? contrast : 0) + random.nextInt(-6, 7));
        }
        var area = new Region(SIDE * index, 100, SIDE, SIDE);
        var clean = new Patch(SIDE, SIDE, engraving);
        var crops = new Crops(area, clean, new Patch(SIDE, SIDE, scan), dust ? clean : null, 10);
        var cold = new Patch(SIDE, SIDE, new byte[SIDE * SIDE]);
        return new Finding(new Candidate(area.grownBy(-19), crops, 2, dust), (19 - index) / 20.0, "hole", cold);
    }

    /** What a command that must succeed prints. */
    public String says(Object... arguments) {
        assertEquals(0, run(arguments), err::toString);
        return out.toString(UTF_8);
    }

    /** Why a command refuses its input. */
    public String refuses(Object... arguments) {
        assertEquals(3, run(arguments), err::toString);
        return err.toString(UTF_8);
    }

    private int run(Object... arguments) {
        out.reset();
        err.reset();
        var all = Stream.concat(Stream.of(arguments), Stream.of("--workspace", workspace));
        return BurinCommand.run(all.map(String::valueOf).toArray(String[]::new), out, err, folder -> {});
    }
}
