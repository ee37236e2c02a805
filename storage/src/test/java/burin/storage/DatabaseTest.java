package burin.storage;

import static burin.storage.Examples.SIGNED;
import static burin.storage.Examples.findings;
import static burin.storage.Examples.inspection;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.Decision;
import burin.domain.InputException;
import burin.domain.Judgement;
import burin.domain.Progress;
import burin.domain.SignOff;
import burin.domain.records.Edition;
import burin.domain.records.Format;
import burin.domain.records.ReportFile;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class DatabaseTest {
    private static final int FINDINGS = 20;

    private final Path file;

    DatabaseTest(@TempDir Path folder) {
        file = folder.resolve("burin 50% #1.db");
    }

    /** Another process: saves and judges so many cylinders, and prints each judgement once it is acknowledged. */
    static final class Writer {
        public static void main(String[] arguments) {
            try (var database = Database.open(Path.of(arguments[0]))) {
                for (int i = 0; i < Integer.parseInt(arguments[1]); i++) {
                    long id = new InspectionStore(database)
                            .save(inspection("4711"), findings(FINDINGS))
                            .id();
                    for (int number = 1; number <= FINDINGS; number++) {
                        new DecisionStore(database)
                                .judge(id, List.of(new Judgement(number, Decision.OK, null, SIGNED)));
                        System.out.println(id + " " + number);
                    }
                }
            }
        }
    }

    @Test
    void aNewerDatabaseIsRefusedAndLeftUntouched() throws IOException {
        try (var database = Database.open(file)) {
            database.write(sql -> sql.update("PRAGMA user_version = " + (Migrations.NEWEST + 1)));
        }
        var before = Files.readAllBytes(file);

        var refusal = assertThrows(InputException.class, () -> Database.open(file));

        assertTrue(refusal.getMessage().contains("newer Burin"), refusal.getMessage());
        assertArrayEquals(before, Files.readAllBytes(file));
    }

    @Test
    void anOlderDatabaseIsBackedUpBeforeItIsMigrated() throws Exception {
        try (var sql = new Sql(DriverManager.getConnection("jdbc:sqlite:" + file.toUri()));
                var first = Migrations.class.getResourceAsStream("migrations/1.sql")) {
            sql.script(new String(first.readAllBytes(), UTF_8)
                    + "INSERT INTO setting VALUES ('kept', 'yes'); PRAGMA user_version = 1;");
        }

        Database.open(file).close();

        var backup = file.resolveSibling(file.getFileName() + ".schema-1.backup");
        try (var sql = new Sql(DriverManager.getConnection("jdbc:sqlite:" + backup.toUri()))) {
            assertEquals(1, sql.number("PRAGMA user_version"));
            assertEquals(1, sql.number("SELECT count(*) FROM setting"));
        }
    }

    @Test
    void aSignedReportThatWasAlteredIsNoticed() {
        try (var database = Database.open(file)) {
            long id = new InspectionStore(database)
                    .save(inspection("4711"), List.of())
                    .id();
            var report = new ReportFile(Edition.FULL, Format.CSV, new byte[] {1});
            new DecisionStore(database)
                    .signOff(
                            id,
                            new SignOff(SignOff.Outcome.REMAKE, "", SIGNED),
                            List.of(report),
                            (review, newest) -> {});
            assertEquals(1, Soundness.check(database));

            database.write(sql -> sql.update("DROP TRIGGER signed_report_no_update")
                    + sql.update("UPDATE signed_report SET content = x'02'"));

            assertThrows(InputException.class, () -> Soundness.check(database));
        }
    }

    @Test
    void aFullDiskIsExplainedAndLeavesTheDatabaseWhole() {
        try (var database = Database.open(file)) {
            var store = new InspectionStore(database);
            store.save(inspection("before"), findings(FINDINGS));
            // The limit belongs to the one pooled connection, which the failure closes.
            database.read(sql -> sql.number("PRAGMA max_page_count = " + (sql.number("PRAGMA page_count") + 5)));

            var refusal = assertThrows(InputException.class, () -> store.save(inspection("full"), findings(FINDINGS)));

            assertTrue(refusal.getMessage().contains("Free some disk space"), refusal.getMessage());
            assertEquals(1, Soundness.check(database));
            store.save(inspection("after"), findings(FINDINGS));
        }
    }

    /** Another process: merges one database into another, and says when it has stored its first part. */
    static final class Merger {
        public static void main(String[] arguments) {
            Transfer.copy(
                    Database.open(Path.of(arguments[1])),
                    Database.open(Path.of(arguments[0])),
                    Instant.EPOCH,
                    (stage, fraction) -> {
                        if (fraction > 0) {
                            System.out.println(fraction);
                        }
                    });
        }
    }

    @Test
    void aKilledMergeLeavesWholeInspectionsAndIsFinishedByMergingAgain() throws Exception {
        var bundle = file.resolveSibling("bundle.db");
        try (var source = Database.open(bundle)) {
            for (int count = 0; count < 100; count++) {
                new InspectionStore(source).save(inspection("4711"), findings(3));
            }
            var merger = start(Merger.class, bundle.toString());
            merger.inputReader().readLine();
            merger.destroyForcibly().waitFor();

            try (var database = Database.open(file)) {
                long merged = Soundness.check(database);
                assertTrue(merged > 0);
                assertEquals(
                        100 - merged,
                        Transfer.copy(source, database, Instant.EPOCH, Progress.SILENT)
                                .inspections());
                assertEquals(new SummaryStore(source).history("4711"), new SummaryStore(database).history("4711"));
            }
        }
    }

    @Test
    void anEmptiedDatabaseDoesNotPassForANewOne() throws IOException {
        Database.open(file).close();
        Files.write(file, new byte[0]);
        assertTrue(assertThrows(InputException.class, () -> Database.open(file))
                .getMessage()
                .contains("is empty"));
        Files.delete(file);
        Database.open(file).close();
    }

    @Test
    void anotherProgramsDatabaseIsLeftUntouched() throws Exception {
        try (var sql = new Sql(DriverManager.getConnection("jdbc:sqlite:" + file.toUri()))) {
            sql.script("CREATE TABLE orders (id)");
        }
        var before = Files.readAllBytes(file);
        assertTrue(assertThrows(InputException.class, () -> Database.open(file))
                .getMessage()
                .contains("another program"));
        assertArrayEquals(before, Files.readAllBytes(file));
    }

    @Test
    void aWindowsShareIsRefusedButADriveIsNot() {
        Database.requireLocal(URI.create("file:///C:/Burin/burin.db"));
        var refusal = assertThrows(
                InputException.class, () -> Database.requireLocal(URI.create("file://plant_nas/qa/burin.db")));
        assertTrue(refusal.getMessage().contains("share of plant_nas"), refusal.getMessage());
    }

    @Test
    void aDamagedCropRowOrTableIsTheDatabasesFault() {
        try (var database = Database.open(file)) {
            var store = new InspectionStore(database);
            long id = store.save(inspection("4711"), findings(1)).id();
            database.write(sql -> sql.update("UPDATE crop SET scan = zeroblob(length(scan))"));
            var refusal = assertThrows(InputException.class, () -> store.pictures(id, 1));
            assertTrue(refusal.getMessage().contains(file + " is damaged"), refusal.getMessage());
            database.write(sql -> sql.update("UPDATE finding SET width = 0"));
            assertThrows(InputException.class, () -> store.load(id));
            database.write(sql -> sql.update("DROP TABLE input_file"));
            assertThrows(InputException.class, () -> store.load(id));
        }
    }

    @Test
    void aFileThatIsNoDatabaseIsNamed() throws IOException {
        Files.writeString(file, "not a database ".repeat(100));

        var refusal = assertThrows(InputException.class, () -> Database.open(file));

        assertTrue(refusal.getMessage().startsWith(file + " is damaged"), refusal.getMessage());
    }

    @Test
    void processesCreateAndWriteOneDatabaseAtOnce() throws Exception {
        var writers = List.of(writer(4), writer(4), writer(4));

        for (var writer : writers) {
            assertEquals(4 * FINDINGS, writer.inputReader().lines().count());
            assertEquals(0, writer.waitFor());
        }

        try (var database = Database.open(file)) {
            var history = new SummaryStore(database).history("4711");
            assertEquals(12, history.size());
            history.forEach(summary -> assertEquals(0, summary.tally().open()));
        }
    }

    @Test
    void killingAWriterLosesNothingAcknowledgedAndLeavesNoHalfInspection() throws Exception {
        var acknowledged = new ArrayList<String>();
        // After a whole cylinder the writer is saving the next; otherwise it is judging.
        for (int killAfter : new int[] {FINDINGS, 27, 2 * FINDINGS}) {
            var writer = writer(1000);
            var lines = writer.inputReader();
            for (int i = 0; i < killAfter; i++) {
                acknowledged.add(lines.readLine());
            }
            writer.toHandle().destroyForcibly();
            writer.waitFor();
            lines.lines().forEach(acknowledged::add);
        }

        try (var database = Database.open(file)) {
            var stored = database.read(
                    sql -> sql.list("SELECT * FROM judgement", row -> row.id("inspection") + " " + row.id("finding")));
            assertTrue(stored.containsAll(acknowledged));
            new SummaryStore(database)
                    .history("4711")
                    .forEach(summary -> assertEquals(FINDINGS, summary.tally().findings()));
            assertEquals(
                    List.of("ok"),
                    database.read(sql -> sql.list("PRAGMA integrity_check", row -> row.text("integrity_check"))));
        }
    }

    private Process writer(int cylinders) throws IOException {
        return start(Writer.class, Integer.toString(cylinders));
    }

    private Process start(Class<?> main, String argument) throws IOException {
        var java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new ProcessBuilder(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-Djava.io.tmpdir=" + file.getParent(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        main.getName(),
                        file.toString(),
                        argument)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}
