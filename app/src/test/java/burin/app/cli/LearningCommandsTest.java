package burin.app.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.app.PlantedPlant;
import burin.domain.Decision;
import burin.domain.Progress;
import burin.domain.Route;
import burin.domain.StoredFinding;
import burin.domain.Thresholds;
import burin.domain.Verdict;
import burin.domain.learning.DataSet;
import burin.inspection.Workspace;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LearningCommandsTest {
    @TempDir
    Path folder;

    private PlantedPlant plant;

    @BeforeEach
    void open() throws IOException {
        plant = new PlantedPlant(folder.resolve("plant"));
    }

    /** The first cells of each printed row. */
    private static List<String> rows(String table, int cells) {
        return table.lines()
                .skip(1)
                .map(line -> String.join(" ", List.of(line.strip().split(" +")).subList(0, cells)))
                .toList();
    }

    private static void assertHas(String text, String expected) {
        assertTrue(text.contains(expected), text);
    }

    private JsonObject shown(String cylinder) {
        return JsonParser.parseString(plant.says("show", cylinder)).getAsJsonObject();
    }

    private static List<String> all(JsonObject result, String field) {
        return result.getAsJsonArray("findings").asList().stream()
                .map(finding -> finding.getAsJsonObject().get(field))
                .map(JsonElement::getAsString)
                .toList();
    }

    @Test
    void labelsAreFilteredChangedInBulkAndRemembered() {
        plant.judge(0, 3);
        assertEquals(15, rows(plant.says("labels", "--type", "dent"), 1).size());
        assertEquals(
                List.of("c1 11", "c1 12"),
                rows(plant.says("labels", "--cylinder", "C1", "--label", "ok", "--min-probability", 0.39), 2));
        assertEquals(
                List.of(),
                rows(
                        plant.says(
                                "labels",
                                "--until",
                                LocalDate.now(ZoneId.systemDefault()).minusDays(2)),
                        1));

        assertHas(plant.refuses("labels", "--type", "dent", "set", "ok", "--expect", 5), "15 findings match");
        plant.says(
                "labels",
                "--type",
                "dent",
                "--cylinder",
                "c2",
                "set",
                "not-ok",
                "--type",
                "HOLE",
                "--expect",
                5,
                "--by",
                "engineer");
        plant.says("judge", "c0", 11, "not-ok", "--by", "engineer");
        plant.says("judge", "c0", 12, "not-ok", "--by", "operator");
        plant.says("judge", "c0", 13, "dust", "--by", "engineer");

        assertEquals(7, rows(plant.says("labels", "--person", "engineer"), 1).size());
        assertEquals(
                List.of("c2 6", "c2 7", "c2 8", "c2 9", "c2 10", "c0 11"),
                rows(plant.says("labels", "--queue", "disputed"), 2));
        assertTrue(plant.says("labels", "history", "c2", 6)
                .matches("(?s).*operator +not-ok +dent.*engineer +not-ok +hole\\s*"));
    }

    @Test
    void flippedLabelsLeadTheSuspectQueueUntilSomeoneLooksAgain() {
        plant.judge(0, 12);
        plant.says("judge", "c3", 2, "ok");
        plant.says("judge", "c7", 15, "not-ok");
        assertHas(plant.refuses("labels", "--queue", "suspect"), "not been checked");

        plant.says("labels", "check", "--epochs", 4);

        assertEquals(
                Set.of("c3 2", "c7 15"), Set.copyOf(rows(plant.says("labels", "--queue", "suspect", "--limit", 2), 2)));
        plant.says("judge", "c3", 2, "ok");
        assertEquals(List.of("c7 15"), rows(plant.says("labels", "--queue", "suspect", "--limit", 1), 2));
    }

    @Test
    void aDataSetIsFrozenSplitByDesignAndSurvivesTheJourney() throws IOException {
        plant.judge(0, 10);
        var id = rows(plant.says("data-sets", "freeze"), 1).get(0);
        assertTrue(plant.says("data-sets", "freeze").matches("(?s).*" + id + ".* 100 +100 +160 +20 +20\\s*"));
        plant.inspect("repeat", "design 4", null);
        plant.says("judge", "repeat", 1, "not-ok");
        plant.says("judge", "repeat", 2, "dust");
        plant.says("judge", "c0", 1, "ok");
        assertNotEquals(id, rows(plant.says("data-sets", "freeze"), 1).get(0));
        try (var workspace = Workspace.open(folder.resolve("plant"))) {
            var sets = workspace.learning().dataSets();
            var designs = sets.all().stream()
                    .flatMap(set -> sets.entries(set).stream())
                    .map(entry -> entry.origin().design() + entry.part())
                    .collect(Collectors.toSet());
            assertEquals(10, designs.size());
            assertEquals(
                    List.of(201, 200),
                    sets.all().stream().map(DataSet::examples).toList());
        }

        var exported = folder.resolve("set");
        plant.says("data-sets", "export", id, "--out", exported);
        assertHas(plant.refuses("data-sets", "export", id, "--out", exported), "not empty");
        var other = new PlantedPlant(folder.resolve("other"));
        assertEquals(List.of(id), rows(other.says("data-sets", "import", exported), 1));

        Files.delete(exported.resolve("examples.csv"));
        Files.move(exported.resolve("scan"), folder.resolve("elsewhere"));
        Files.move(exported.resolve("not-ok/0000001.png"), exported.resolve("ok/0000001.png"));
        assertTrue(other.says("data-sets", "import", exported).matches("(?s).* 99 +101 +160 +20 +20 .*"));
        assertHas(other.refuses("data-sets", "import", folder), "no folder named ok");
    }

    @Test
    void theCleanRecordingOfDustStandsInForScarceHarmlessFindings() {
        plant.judge(0, 3);
        plant.inspect("dusty", "design 1", null);
        plant.says("labels", "--cylinder", "dusty", "--min-probability", 0.9, "set", "dust", "--expect", 2);
        plant.says("judge", "c0", 20, "unsure");
        try (var workspace = Workspace.open(folder.resolve("plant"))) {
            var sets = workspace.learning().dataSets();
            var set = sets.freeze("engineer", Progress.SILENT);
            assertEquals(List.of(60, 30), List.of(set.examples(), set.defects()));
            int standIn = sets.entries(set).stream()
                    .map(entry -> entry.origin().cylinder())
                    .toList()
                    .indexOf("dusty");
            assertEquals(130, sets.crops(set, standIn).scan().at(24, 24));
        }
    }

    @Test
    void trainingExplainsWhyItCannotBe() throws IOException {
        var file = folder.resolve("new.model");
        assertHas(plant.refuses("train", "--out", file), "0 defects and 0 harmless");
        plant.judge(0, 2);
        assertHas(plant.refuses("train", "--out", file), "only 2 of the 3 designs");
        plant.judge(2, 4);
        assertHas(plant.refuses("train", "--network", "huge"), "Choose lean, paper");
        assertHas(plant.refuses("train", "--optimizer", "sgd:rate=1e12", "--epochs", 9, "--out", file), "diverged");
        assertHas(plant.says("runs"), "failed");
        assertFalse(Files.exists(file));
        assertHas(plant.refuses("train", "--out", Files.createFile(file)), "never changed");
        plant.says("labels", "set", "ok", "--expect", 80);
        assertHas(plant.refuses("train"), "0 defects and 80 harmless");
    }

    @Test
    void aModelIsComparedPromotedTrustedAndRolledBack() throws IOException {
        var model = plant.train();
        var comparison = plant.says("models", "compare", model);
        assertHas(comparison, "160 findings of 8 cylinders");
        assertTrue(
                comparison.matches("(?s).*missed defects +0 of 80 .*false alarms +0 of 80 .*types right +80 of 80 .*"),
                comparison);
        assertHas(plant.refuses("trust", "on", "--check-cost", 1, "--miss-cost", 3), "only simulated");
        assertHas(plant.refuses("models", "rollback"), "no promotion");

        plant.says("models", "promote", model, "--by", "engineer", "--note", "Fewer false alarms");
        assertHas(plant.says("trust", "on", "--check-cost", 1, "--miss-cost", 3), "Defects hidden: 0 of 80");
        var job = folder.resolve("sim-5");
        plant.says("sample", "--out", job, "--seed", 5, "--flat", "--plain", "--size", "400x300", "--defects", 2);
        plant.says("inspect", job, "--flat", "--out", folder);
        assertEquals(model, shown("sim-5").get("model").getAsString());
        assertEquals(
                1 / 3.0,
                shown("sim-5").getAsJsonObject("thresholds").get("hide_below").getAsDouble(),
                1e-9);

        plant.says("judge", "sim-5", 1, "not-ok");
        plant.says("inspect", job, "--flat", "--out", folder);
        assertEquals(
                0,
                shown("sim-5").getAsJsonObject("thresholds").get("hide_below").getAsDouble());

        plant.says("models", "rollback");
        plant.says("inspect", job, "--flat", "--out", folder);
        assertNotEquals(model, shown("sim-5").get("model").getAsString());
        assertEquals(Set.of("person"), Set.copyOf(all(shown("sim-5"), "route")));
        assertTrue(plant.says("models", "history")
                .matches("(?s).*engineer +promote.*Fewer false alarms.*trust.*rollback +bundled.*"));
    }

    @Test
    void aModelFindsSimilarFindingsExplainsItselfAndTravels() throws IOException {
        var model = plant.train();
        var file = folder.resolve("plant.model");
        plant.says("models", "export", model, "--out", file);
        assertHas(plant.says("models", "export", model, "--out", folder.resolve("plant.onnx")), "plant.card.json");
        plant.says("models", "promote", file);

        var similar = rows(plant.says("labels", "--limit", 50, "similar", "c21", 7), 4);
        assertEquals("c21 7 not-ok dent", similar.get(0));
        assertTrue(similar.stream().allMatch(row -> row.endsWith("dent")));

        assertHas(plant.says("explain", "c21", 7, "--out", folder, "--layer", 2, "--filter", 3), "dent");
        for (var name : List.of("heatmap", "layer-5", "layer-2-filter-3-scan")) {
            assertTrue(Files.size(folder.resolve(name + ".png")) > 0);
        }
        assertHas(plant.refuses("explain", "c21", 7, "--out", folder, "--layer", 6, "--filter", 1), "no filter");
    }

    @Test
    void thresholdsDecideUntilAPersonDoes() {
        var review = plant.inspect("4711", "design", new Thresholds(0.5, 0.92, 1));
        assertEquals(Route.AUDIT, review.numbered(20).route());
        assertEquals(19, review.tally().open());

        try (var workspace = Workspace.open(folder.resolve("plant"))) {
            var reviews = workspace.reviews();
            review = plant.inspect("4712", "design", new Thresholds(0.5, 0.92, 0.01));
            assertEquals(Verdict.NOT_OK, review.verdict());
            assertTrue(review.findings().stream().filter(StoredFinding::hidden).count() > 5);
            for (var finding : review.findings()) {
                review = finding.hidden()
                        ? review
                        : reviews.judge(review, finding.number(), Decision.OK, null, "operator");
            }
            assertEquals(Verdict.OK, review.verdict());
            assertEquals(review.tally(), reviews.history("4712").get(0).tally());
            assertEquals(
                    Verdict.NOT_OK,
                    reviews.judge(review, 20, Decision.NOT_OK, null, "operator").verdict());
        }
    }

    @Test
    void importLabelsFromTheTruthAndMarksWhatWasNotFlagged() throws IOException {
        var job = folder.resolve("sim-6");
        plant.says("sample", "--out", job, "--seed", 6, "--flat", "--plain", "--size", "600x500", "--defects", 2);
        var truth = job.resolve("truth.csv");
        var types = Files.readAllLines(truth).stream()
                .skip(1)
                .map(line -> line.substring(line.lastIndexOf(',') + 1))
                .toList();
        Files.writeString(truth, "Known defects\n\n" + (Files.readString(truth) + "2,2,5,5,Ghost\n").replace(',', ';'));

        plant.says("import", job, "--flat");

        var labelled = rows(plant.says("labels", "--label", "not-ok", "--person", "truth.csv"), 4);
        assertEquals(3, labelled.size());
        assertTrue(labelled.get(2).endsWith("ghost"));
        types.forEach(type -> assertTrue(labelled.stream().anyMatch(row -> row.endsWith(type))));
        assertEquals(
                1, all(shown("sim-6"), "marked").stream().filter("true"::equals).count());

        Files.writeString(truth, "x,y,width,height,type\n1,1,0,4,hole\n");
        assertHas(plant.refuses("import", job, "--flat"), "Line 2");
        Files.delete(truth);
        assertHas(plant.refuses("import", job, "--flat"), "truth.csv");
    }
}
