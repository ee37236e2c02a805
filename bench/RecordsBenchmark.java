import burin.domain.Decision;
import burin.domain.Judgement;
import burin.domain.SignOff;
import burin.domain.Signature;
import burin.domain.quality.Scope;
import burin.domain.records.Edition;
import burin.inspection.Workspace;
import burin.inspection.reports.Terms;
import burin.storage.Database;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** Times search, the quality view and a large report in a workspace of 40,000 cylinders and a million findings. */
public final class RecordsBenchmark {
    /** 140 months of cylinders, each with 25 judged findings and a sign-off. It leaves out the crops, which no timed query reads. */
    private static final String FILL = """
            BEGIN;
            WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < 40000),
            t AS (SELECT id, unixepoch() * 1000 - (40001 - id) * 9200000 AS at, 'Z' || (100000 + id) AS cylinder,
                'A-' || (id / 6) AS ordered, 'Customer ' || (id / 6 % 150) AS customer, 'Line ' || (1 + id % 4) AS engraver FROM n)
            INSERT INTO inspection SELECT at << 20, cylinder, at, 'cylinder', ordered, customer, 'cyan', engraver,
                lower(concat_ws(char(10), cylinder, ordered, customer, 'cyan', engraver)), 1, NULL FROM t;
            INSERT INTO input_file SELECT inspection.id, value, 'file-' || value || '.tif', lower(hex(randomblob(32))), 1 FROM inspection, json_each('[0, 1]');
            INSERT INTO comparison SELECT id, 65000, 31500, 50, 50, 1, 0, '', 'planted', 1, 'hole', NULL, NULL, NULL FROM inspection;
            WITH RECURSIVE n(number) AS (SELECT 1 UNION ALL SELECT number + 1 FROM n WHERE number < 25)
            INSERT INTO finding SELECT id, number, abs(random()) % 64000, abs(random()) % 31000, 9, 8,
                CASE WHEN number <= 2 * (at / 9200000 % 9 - 3) THEN 0.9 WHEN random() % 40 = 0 THEN 0.6 ELSE 0.1 END,
                json_extract('["hole","scratch","dent","missing","spray","pale","inclusion","smear"]', '$[' || min(abs(random()) % 8, abs(random()) % 8) || ']'),
                2, 0, 0, 'person' FROM inspection CROSS JOIN n;
            INSERT INTO judgement SELECT id + (number << 20), id, number, iif(probability = 0.9 OR random() % 400 = 0, 'not-ok', 'ok'), NULL,
                'operator', at + number * (2000 + at / 9200000 % 23 * 1000) FROM inspection CROSS JOIN finding ON inspection = id;
            INSERT INTO sign_off SELECT id, id, iif(EXISTS (SELECT 1 FROM judgement WHERE inspection = i.id AND decision = 'not-ok'), 'rework', 'release'),
                '', 'lead', (SELECT max(at) + 9000 FROM judgement WHERE inspection = i.id) FROM inspection i;
            COMMIT""";

    private static final Terms TERMS = new Terms("en");

    private RecordsBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        var folder = Path.of(arguments[1]);
        try (var workspace = Workspace.open(folder)) {
            switch (arguments[0]) {
                case "fill" -> fill(workspace);
                case "query" -> query(workspace);
                default -> report(workspace);
            }
        }
    }

    private static void fill(Workspace workspace) throws Exception {
        var file = workspace.folder().resolve("burin.db");
        try (var connection = DriverManager.getConnection("jdbc:sqlite:" + file.toUri());
                var statement = connection.createStatement()) {
            statement.executeUpdate(FILL);
        }
        // In use, each sign-off does this for its own cylinder.
        time(
                "Counting every inspection anew",
                1,
                () -> workspace
                                .statistics()
                                .view(Scope.ALL, TERMS)
                                .quality()
                                .agreement()
                                .agreed()
                                .cases() + " findings");
        try (var database = Database.open(file)) {
            PlantedCylinders.save(database, "usual", 25, 104, 104);
            var review = PlantedCylinders.save(database, "many", 500, 104, 320);
            workspace
                    .reviews()
                    .judge(
                            review,
                            review.findings().stream()
                                    .map(finding -> new Judgement(
                                            finding.number(), Decision.NOT_OK, null, Signature.now("operator")))
                                    .toList());
        }
    }

    private static void query(Workspace workspace) {
        for (var text : List.of("", "Z123456", "customer 77", "cyan")) {
            time(
                    "Search for \"" + text + "\"",
                    9,
                    () -> workspace.reviews().search(text, 300).size() + " rows");
        }
        time(
                "Trace of one cylinder",
                9,
                () -> workspace.trace(TERMS).of("Z123456").rows().size() + " events");
        var today = LocalDate.now();
        for (var scope : List.of(
                Scope.ALL,
                new Scope(null, null, "Customer 77", "", ""),
                new Scope(today.minusDays(29), today, "", "", ""))) {
            time(
                    "Quality view " + (scope.from() == null ? "of all time " : "of 30 days ") + scope.customer(),
                    9,
                    () -> {
                        var view = workspace.statistics().view(scope, TERMS);
                        return view.headline().get(0).rows().get(0).get(0) + " cylinders, "
                                + view.quality().defects() + " defects";
                    });
        }
    }

    private static void report(Workspace workspace) {
        var file = workspace.folder().resolve("many.pdf");
        var review = workspace.reviews().newest("many");
        time("PDF of " + review.tally().notOk() + " defects", 3, () -> {
            workspace.reports().saveCurrent(review.id(), Edition.FULL, TERMS, file, "lead");
            return file.toFile().length() / 1_000_000 + " MB";
        });
        time(
                "Signing it off, with all its reports",
                1,
                () -> workspace
                        .reviews()
                        .signOff(review, SignOff.Outcome.REMAKE, "", "lead", TERMS)
                        .cylinder());
        var usual = workspace.reviews().newest("usual");
        time(
                "Signing off one of 25 findings",
                3,
                () -> workspace
                        .reviews()
                        .signOff(usual, SignOff.Outcome.REMAKE, "", "lead", TERMS)
                        .cylinder());
    }

    private static void time(String name, int runs, Supplier<String> work) {
        var threads = ManagementFactory.getThreadMXBean();
        var wall = new long[runs];
        var cpu = new long[runs];
        var result = "";
        for (int run = 0; run < runs; run++) {
            long start = System.nanoTime();
            long cpuStart = threads.getCurrentThreadCpuTime();
            result = work.get();
            wall[run] = (System.nanoTime() - start) / 1_000_000;
            cpu[run] = (threads.getCurrentThreadCpuTime() - cpuStart) / 1_000_000;
        }
        System.out.printf("%-42s first %5d ms (CPU %5d)", name, wall[0], cpu[0]);
        Arrays.sort(wall);
        Arrays.sort(cpu);
        System.out.printf("   median %5d ms (CPU %5d)   %s%n", wall[runs / 2], cpu[runs / 2], result);
    }
}
