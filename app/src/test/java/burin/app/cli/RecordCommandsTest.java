package burin.app.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import burin.app.PlantedPlant;
import burin.app.PlantedRecords;
import burin.domain.Decision;
import burin.domain.Region;
import burin.domain.StoredFinding;
import burin.domain.Tolerances;
import burin.domain.Zone;
import burin.domain.learning.FindingKey;
import burin.inspection.Workspace;
import burin.storage.Database;
import burin.storage.FeatureStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordCommandsTest {
    private final Path folder;
    private final PlantedRecords records;
    private final PlantedPlant here;
    private final PlantedPlant there;

    RecordCommandsTest(@TempDir Path folder) throws IOException {
        this.folder = folder;
        records = new PlantedRecords(folder.resolve("here"));
        here = new PlantedPlant(folder.resolve("here"));
        there = new PlantedPlant(folder.resolve("there"));
    }

    private String carry(PlantedPlant from, PlantedPlant to) {
        from.says("bundle", "export", "--out", folder.resolve("bundle.zip"));
        return to.says("bundle", "import", folder.resolve("bundle.zip"));
    }

    private <T> T in(String station, Function<Workspace, T> work) {
        try (var workspace = Workspace.open(folder.resolve(station))) {
            return work.apply(workspace);
        }
    }

    @Test
    void theLockHoldsForCommandsAndOnlyAHashIsStored() throws IOException {
        records.inspect("4711", "", Instant.now(), 0.9);
        var right = Files.writeString(folder.resolve("right"), "geheim über\n");
        var notepads = Files.writeString(folder.resolve("notepad"), "\uFEFFgeheim über\r\n");
        here.says("bundle", "export", "--out", folder.resolve("bundle.zip"));
        assertEquals(
                "locked",
                here.says("lock", "on", "--new-password-file", right, "--by", "lead")
                        .strip());

        var none = Files.writeString(folder.resolve("none"), "");
        for (var command : List.of(
                "sign-off 4711 rework",
                "recipe --sensitivity 2",
                "confirm 4711",
                "trust off",
                "models rollback",
                "lock off")) {
            var words = Stream.concat(Stream.of(command.split(" ")), Stream.of("--password-file", none));
            ReadBack.assertHolds(here.refuses(words.toArray()), "is locked");
        }
        ReadBack.assertHolds(
                here.refuses("bundle", "import", folder.resolve("bundle.zip"), "--password-file", none), "is locked");
        ReadBack.assertHolds(
                here.refuses(
                        "lock",
                        "on",
                        "--new-password-file",
                        right,
                        "--password-file",
                        Files.writeString(folder.resolve("wrong"), "guessed")),
                "wrong");
        here.says("judge", "4711", 1, "ok");
        here.says("recipe", "--sensitivity", 1.5, "--password-file", notepads, "--by", "lead");

        assertFalse(
                Files.readString(folder.resolve("here/burin.db"), ISO_8859_1).contains("geheim"));
        ReadBack.assertHolds(
                here.says("trace").replaceAll(" +", " "),
                "lead Password set",
                "lead Recipe default, version 2: sensitivity 1.50");
    }

    @Test
    void aBackupTakenWhileOthersWriteIsRestoredWholeAndADamagedOneNotAtAll() throws Exception {
        records.week();
        Files.writeString(Files.createDirectories(folder.resolve("here/models")).resolve("m.model"), "weights");
        var backup = folder.resolve("backup.zip");
        try (var running = Workspace.open(folder.resolve("here"))) {
            var review = running.reviews().newest("D");
            running.reviews().judge(review, 1, Decision.NOT_OK, null, "only in the log");
            var writer = CompletableFuture.runAsync(() -> IntStream.range(0, 50)
                    .forEach(unused -> running.reviews().judge(review, 1, Decision.NOT_OK, null, "meanwhile")));
            here.says("backup", "--out", backup);
            writer.join();
        }

        here.says("restore", backup, "--to", folder.resolve("there"));
        assertEquals(here.says("show", "A"), there.says("show", "A"));
        ReadBack.assertHolds(there.says("trace", "D"), "only in the log");
        assertEquals("weights", Files.readString(folder.resolve("there/models/m.model")));
        ReadBack.assertHolds(here.refuses("restore", backup, "--to", folder.resolve("there")), "not empty");
        here.refuses("backup", "--out", folder.resolve("here/burin.db"));

        var bytes = Files.readAllBytes(backup);
        var cut = Files.write(folder.resolve("cut.zip"), Arrays.copyOf(bytes, bytes.length / 2));
        bytes[bytes.length / 2] ^= 1;
        for (var damaged : List.of(
                cut,
                Files.write(folder.resolve("flipped.zip"), bytes),
                folder.resolve("here/burin.db"),
                folder.resolve("absent.zip"))) {
            ReadBack.assertHolds(here.refuses("restore", damaged, "--to", folder.resolve("new")), damaged.toString());
            assertFalse(Files.exists(folder.resolve("new/burin.db")));
        }
        ReadBack.assertHolds(there.refuses("bundle", "import", backup), "no bundle");
    }

    @Test
    void anArchiveCanNeitherLeaveItsFolderNorFillTheDisk() throws IOException {
        for (var name : List.of(
                "../escaped",
                "models/../../../../escaped",
                folder.resolve("escaped").toString(),
                "runs\\..\\x",
                "runs/1/big")) {
            var archive = folder.resolve("odd.zip");
            boolean big = name.endsWith("big");
            try (var zip = new ZipOutputStream(Files.newOutputStream(archive))) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write(new byte[big ? 20 << 20 : 1]);
            }
            ReadBack.assertHolds(
                    here.refuses("restore", archive, "--to", folder.resolve("new")),
                    "odd.zip",
                    big ? "times its size" : "points outside");
            here.refuses("bundle", "import", archive);
        }
        assertFalse(Files.exists(folder.resolve("escaped")) || Files.exists(folder.resolve("new/runs")));
    }

    @Test
    void bundlesMergeWithoutDuplicatesInEitherDirection() throws IOException {
        records.week();
        here.says("sign-off", "D", "remake");
        ReadBack.assertHolds(carry(here, there), "new inspections 5, judgements 9, sign-offs 4");
        ReadBack.assertHolds(carry(here, there), "new inspections 0, judgements 0, sign-offs 0");
        ReadBack.assertHolds(carry(there, here), "new inspections 0, judgements 0, sign-offs 0");

        assertEquals(here.says("quality"), there.says("quality"));
        here.says("report", "D", "--out", folder.resolve("here.pdf"));
        there.says("report", "D", "--out", folder.resolve("there.pdf"));
        assertEquals(-1, Files.mismatch(folder.resolve("here.pdf"), folder.resolve("there.pdf")));
        assertEquals(
                PlantedRecords.finding(1, 0.9),
                in(
                        "there",
                        workspace ->
                                workspace.reviews().pictures(workspace.reviews().newest("D"), 1)));
    }

    @Test
    void anOlderInspectionThatArrivesLaterIsNotTheNewestAndRecipesStayWithTheirStation() throws IOException {
        here.says("recipe", "--sensitivity", 1.5);
        there.says("recipe", "--sensitivity", 0.5);
        var zones = List.of(new Zone(new Region(1, 2, 3, 4), Zone.Kind.IGNORE));
        in(
                "here",
                workspace -> workspace
                        .recipes()
                        .saveZones("default", "e".repeat(63) + "4711".hashCode() % 10, zones, "lead"));
        long older = records.inspect("4711", "", Instant.now().minusSeconds(60));
        long newer = new PlantedRecords(folder.resolve("there")).inspect("4711", "", Instant.now(), 0.9);

        carry(here, there);

        assertEquals(newer, (long)
                in("there", workspace -> workspace.reviews().newest("4711").id()));
        assertEquals(
                new Tolerances(1.5, 0, zones),
                in(
                        "there",
                        workspace -> workspace
                                .reviews()
                                .load(older)
                                .inspection()
                                .recipe()
                                .tolerances()));
        assertEquals(
                List.of("default"), in("there", workspace -> workspace.recipes().names()));
        ReadBack.assertHolds(there.says("recipe"), "version 2: sensitivity 0.5");
    }

    @Test
    void twoStationsThatWorkOnOneCylinderLoseNothingAndAgree() {
        records.inspect("4711", "", Instant.now(), 0.9);
        carry(here, there);
        here.says("judge", "4711", 1, "not-ok");
        in(
                "here",
                workspace -> workspace
                        .reviews()
                        .mark(workspace.reviews().newest("4711"), PlantedRecords.finding(2, 1), "first"));
        in(
                "there",
                workspace -> workspace
                        .reviews()
                        .mark(workspace.reviews().newest("4711"), PlantedRecords.finding(3, 1), "second"));
        there.says("judge", "4711", 1, "dust");

        ReadBack.assertHolds(
                carry(here, there),
                "judgements 2",
                "Judged differently on two stations, where the later judgement stands: 4711");
        there.says("judge", "4711", 3, "ok", "--by", "third");
        carry(there, here);
        ReadBack.assertHolds(carry(here, there), "judgements 0");

        for (var station : List.of("here", "there")) {
            var standing = in(
                    station,
                    workspace -> workspace.reviews().newest("4711").findings().stream()
                            .collect(
                                    Collectors.toMap(finding -> finding.region().x(), StoredFinding::decision)));
            assertEquals(Map.of(6245, Decision.DUST, 12_495, Decision.OK, 18_745, Decision.NOT_OK), standing);
        }
    }

    @Test
    void theCacheKeepsItsLimitAndClearingItLosesNoRecord() {
        long older = records.inspect("older", "", Instant.now(), 0.9);
        long newer = records.inspect("newer", "", Instant.now(), 0.9);
        var shown = here.says("show", "older");
        try (var database = Database.open(folder.resolve("here/burin.db"))) {
            var features = new FeatureStore(database);
            features.save(
                    "model",
                    List.of(new FindingKey(older, 1), new FindingKey(newer, 1)),
                    List.of(new float[200_000], new float[200_000]));

            assertEquals("1.6 of 1000 MB", here.says("cache").strip());
            assertEquals("0.8 of 1 MB", here.says("cache", "--limit-mb", 1).strip());
            assertEquals(List.of(new FindingKey(older, 1)), features.lacking("model"));
        }
        assertEquals("0.0 of 1 MB", here.says("cache", "--clear").strip());
        assertEquals(shown, here.says("show", "older"));
    }
}
