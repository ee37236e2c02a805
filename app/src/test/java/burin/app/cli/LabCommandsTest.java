package burin.app.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.app.studies.Studies;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabCommandsTest {
    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Test
    void aPlannedSweepOnAFolderWithABadFileIsGatheredAndDiagnoses() throws IOException {
        var data = Studies.lab().study("bearing").writeSample(folder.resolve("data"));
        Files.writeString(data.resolve("simulated-ball-a-1800.wav"), "not a recording");
        var results = folder.resolve("results");

        assertEquals(
                0,
                lab(
                        "bearing --network lda --parts transfer --train-on 1500RPM --epoch-size 400 --seeds 2 --plan --data",
                        data,
                        "--out",
                        results));
        assertEquals("2", out.toString(StandardCharsets.UTF_8).strip());
        assertTrue(err.toString(StandardCharsets.UTF_8).contains("simulated-ball-a-1800.wav is damaged"));
        assertEquals(0, lab("trial", results, 2));
        assertEquals(3, lab("gather", results));
        assertEquals(0, lab("trial", results, 1));
        assertFalse(Files.exists(results.resolve("result.json")));
        assertEquals(3, lab("gather", results));

        assertTrue(result(results).getAsJsonObject("summary").get("accuracy").getAsDouble() > 90);
        assertTrue(Files.readString(results.resolve("tables/accuracy-across-conditions.csv"))
                .contains("1500rpm → 1800rpm"));
        assertTrue(Files.exists(results.resolve("plots/accuracy-across-conditions.png")));
        var model = results.resolve("models/1-lda-1500rpm-direct-seed-1.model");
        assertEquals(
                0,
                lab(
                        "diagnose",
                        data.resolve("simulated-outer-b-1650.wav"),
                        "--model",
                        model,
                        "--out",
                        folder.resolve("one")));
        assertEquals(
                "outer",
                result(folder.resolve("one"))
                        .getAsJsonObject("summary")
                        .get("label")
                        .getAsString());
    }

    @Test
    void onTheSimulatedStartersOnlyBothSensorsTellAllFaultsApart() throws IOException {
        var results = folder.resolve("results");

        assertEquals(0, lab("end-of-line --parts time --seeds 1 --epochs 1 --epoch-size 4096 --out", results));

        assertTrue(result(results).get("simulated").getAsBoolean());
        var table = result(results).getAsJsonArray("tables").get(0).getAsJsonObject();
        assertTrue(table.get("title").getAsString().endsWith("(simulated data)"));
        for (var row : table.getAsJsonArray("rows")) {
            var cells = row.getAsJsonArray();
            assertTrue(
                    cells.get(1).getAsDouble() < 92
                            && cells.get(4).getAsDouble() < 92
                            && cells.get(7).getAsDouble() > 92,
                    cells.toString());
        }
    }

    @Test
    void onTheSimulatedCellMixedCurrentAndHistoryEachLowerTheError() throws IOException {
        var results = folder.resolve("results");

        assertEquals(0, lab("battery --out", results));

        var rows =
                result(results)
                        .getAsJsonArray("tables")
                        .get(0)
                        .getAsJsonObject()
                        .getAsJsonArray("rows")
                        .asList()
                        .stream()
                        .map(row -> row.getAsJsonArray().get(5).getAsDouble())
                        .toList();
        assertTrue(result(results).getAsJsonObject("summary").get("mae").getAsDouble() < 0.5);
        assertTrue(2 * rows.get(0) < rows.get(1) && 5 * rows.get(0) < rows.get(2), rows::toString);
    }

    @Test
    void optimizersAreSummarisedByNameAndRefusedByCause() throws IOException {
        var results = folder.resolve("results");

        assertEquals(0, lab("optimizers --optimizers ekf:r=1,rsvsf_mf --epochs 30 --seeds 1 --out", results));

        var accuracies = result(results).getAsJsonObject("summary").getAsJsonObject("accuracy");
        assertTrue(accuracies.get("ekf:r=1").getAsDouble() > 90 && accuracies.has("rsvsf_mf"), accuracies::toString);
        assertEquals(3, lab("optimizers --optimizers adam,ekf --network 512-512 --out", results));
        assertTrue(err.toString(StandardCharsets.UTF_8).contains("GB for a matrix"));
        assertEquals(3, lab("optimizers --data-set 0123 --out", results));
        assertTrue(err.toString(StandardCharsets.UTF_8).contains("no data set 0123"));
    }

    @Test
    void wrongUsageAndUnusableDataHaveTheirExitStatuses() {
        var results = folder.resolve("results");

        assertEquals(2, lab("bearing --network lenet --out", results));
        assertEquals(3, lab("bearing --data", folder.resolve("absent"), "--out", results));
        assertTrue(err.toString(StandardCharsets.UTF_8).contains("absent is not a folder"));
    }

    private int lab(String words, Object... more) {
        var arguments = Stream.of(
                        Stream.of("--workspace", folder.resolve("workspace"), "lab"),
                        Stream.of(words.split(" ", -1)),
                        Stream.of(more))
                .flatMap(part -> part.map(Object::toString))
                .toArray(String[]::new);
        return BurinCommand.run(arguments, out, err, workspace -> {});
    }

    private static JsonObject result(Path results) throws IOException {
        return JsonParser.parseString(Files.readString(results.resolve("result.json")))
                .getAsJsonObject();
    }
}
