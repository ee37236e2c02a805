import burin.domain.Decision;
import burin.domain.Progress;
import burin.domain.Recipe;
import burin.domain.Review;
import burin.domain.Shape;
import burin.domain.SignOff;
import burin.domain.records.Edition;
import burin.domain.records.Format;
import burin.inspection.Inspector;
import burin.inspection.JobFolder;
import burin.inspection.Workspace;
import burin.inspection.reports.Terms;
import burin.storage.Database;
import burin.storage.InspectionStore;
import burin.storage.ReportStore;
import burin.storage.Soundness;
import burin.storage.SummaryStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Kills processes at random moments while they inspect, judge, sign off and merge, and checks the workspace after each. */
public final class Kills {
    private static final int FINDINGS = 20;
    private static final int BUNDLED = 200;
    private static final Terms TERMS = new Terms("en");

    /** Of every ten rounds. */
    private static final List<String> WORK =
            List.of("inspect", "judge", "merge", "judge", "merge", "inspect", "sign-off", "merge", "judge", "merge");

    /** The kill comes within so many milliseconds of the first acknowledgement: about one inspection, sign-off or merge. */
    private static final Map<String, Integer> WINDOW =
            Map.of("inspect", 800, "judge", 200, "sign-off", 600, "merge", 250);

    private final Path folder;
    private final Path workspace;
    private final Path bundle;
    private final Random random = new Random(1);
    private final Map<String, Integer> counts = new TreeMap<>();

    /** Lines of a kind, an inspection's id and a number. */
    private final List<String> acknowledged = new ArrayList<>();

    private Kills(Path folder) {
        this.folder = folder;
        workspace = folder.resolve("workspace");
        bundle = folder.resolve("bundle.zip");
    }

    public static void main(String[] arguments) throws Exception {
        var kills = new Kills(Path.of(arguments[0]));
        if (arguments.length > 2) {
            kills.work(arguments[1], arguments[2]);
            return;
        }
        for (int round = 0; round < Integer.parseInt(arguments[1]); round++) {
            kills.round(WORK.get(round % WORK.size()), "round-" + round);
        }
        kills.acknowledged.forEach(line -> kills.count("acknowledged and kept: " + line.split(" ")[0]));
        kills.counts.forEach((name, count) -> System.out.printf("%6d  %s%n", count, name));
    }

    private void count(String name) {
        counts.merge(name, 1, Integer::sum);
    }

    /** In the process that is killed. */
    private void work(String work, String cylinder) throws InterruptedException {
        var opened = Workspace.open(workspace);
        if (work.equals("merge")) {
            opened.bundles().merge(bundle, "lead", (stage, fraction) -> System.out.println("merging"));
            Thread.sleep(Long.MAX_VALUE);
        }
        if (work.equals("inspect")) {
            var inspector = new Inspector(opened, null);
            while (true) {
                var review = inspector
                        .inspect(new JobFolder(folder.resolve("job")), Shape.FLAT, Recipe.DEFAULT_NAME, Progress.SILENT)
                        .review();
                review.inspection().compared();
                System.out.println(
                        "inspections " + review.id() + " " + review.findings().size());
            }
        }
        var database = Database.open(workspace.resolve("burin.db"));
        for (int next = 0; true; next++) {
            var review = PlantedCylinders.save(database, cylinder + "-" + next, FINDINGS, 12, 12);
            if (work.equals("sign-off")) {
                opened.reviews().signOff(review, SignOff.Outcome.REMAKE, "", "lead", TERMS);
                System.out.println("sign-offs " + review.id() + " 0");
                continue;
            }
            for (int number = 1; number <= FINDINGS; number++) {
                opened.reviews().judge(review, number, Decision.NOT_OK, null, "operator");
                System.out.println("judgements " + review.id() + " " + number);
            }
        }
    }

    private void round(String work, String name) throws Exception {
        if (work.equals("merge")) {
            makeBundle(name);
        }
        var process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-Djava.io.tmpdir=" + folder,
                        "-cp",
                        System.getProperty("java.class.path"),
                        "Kills",
                        folder.toString(),
                        work,
                        name)
                .redirectError(folder.resolve("errors.txt").toFile())
                .start();
        var lines = process.inputReader();
        var first = lines.readLine();
        Thread.sleep(random.nextInt(WINDOW.get(work)));
        require(first != null && process.isAlive(), "The process ended by itself; see errors.txt");
        process.toHandle().destroyForcibly();
        process.waitFor();
        count("kills during: " + work);
        var said = Stream.concat(Stream.of(first), lines.lines())
                .filter(line -> !line.equals("merging"))
                .toList();
        acknowledged.addAll(said);
        verify();
        if (work.equals("merge")) {
            finishMerge(name);
        }
    }

    private void makeBundle(String name) {
        try (var station = Workspace.open(folder.resolve(name));
                var database = Database.open(folder.resolve(name).resolve("burin.db"))) {
            for (int index = 0; index < BUNDLED; index++) {
                station.reviews()
                        .judge(
                                PlantedCylinders.save(database, name + "-" + index, 2, 12, 12),
                                1,
                                Decision.OK,
                                null,
                                "operator");
            }
            station.bundles().save(bundle, null, Progress.SILENT);
        }
    }

    private void finishMerge(String name) {
        try (var opened = Workspace.open(workspace)) {
            int missing =
                    opened.bundles().merge(bundle, "lead", Progress.SILENT).inspections();
            count(missing == 0 ? "merges that had stored all when killed" : "merges cut short and finished");
            var merged = opened.reviews().search(name + "-", 2 * BUNDLED);
            require(merged.size() == BUNDLED, "The merge has " + merged.size() + " cylinders");
            for (var summary : merged) {
                require(
                        summary.tally().findings() == 2
                                && summary.tally().open() == 1
                                && opened.trace(TERMS)
                                                .of(summary.cylinder())
                                                .rows()
                                                .size()
                                        == 2,
                        summary + " is not whole, or doubled");
            }
        }
    }

    /** Everything that was acknowledged in any round so far. */
    private void verify() {
        try (var database = Database.open(workspace.resolve("burin.db"))) {
            Soundness.check(database);
            var inspections = new InspectionStore(database);
            var reports = new ReportStore(database);
            var reviews = new HashMap<Long, Review>();
            for (var line : acknowledged) {
                var parts = line.split(" ");
                var review = reviews.computeIfAbsent(Long.parseLong(parts[1]), inspections::load);
                int number = Integer.parseInt(parts[2]);
                require(
                        switch (parts[0]) {
                            case "inspections" -> review.findings().size() == number;
                            case "judgements" ->
                                review.findings().size() == FINDINGS
                                        && review.numbered(number).decision() == Decision.NOT_OK;
                            default ->
                                reports.signOffs(review.cylinder()).stream()
                                        .anyMatch(signOff -> reports.signed(signOff.id(), Edition.REPAIR, Format.PDF)
                                                .isPresent());
                        },
                        "Lost: " + line);
            }
            // Also those that were stored and never acknowledged.
            require(
                    new SummaryStore(database)
                                    .history("job").stream()
                                            .map(summary -> summary.tally().findings())
                                            .distinct()
                                            .count()
                            <= 1,
                    "An inspection is stored in part");
        }
        count("integrity checks passed");
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalStateException(otherwise);
        }
    }
}
