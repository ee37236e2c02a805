package burin.inference;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelTest {
    /** A card of format 1, which every later release must open. */
    private static final String CARD = """
            {"format": 1, "network": "lean", "labels": ["ok", "hole"], "preprocessing": "lean-48-v1",
             "temperature": 1.5, "threshold": 0.5,
             "training": {"data": "None.", "simulated": true, "dataHash": "00", "examples": 80, "epochs": 3, "seed": 7},
             "validation": {"examples": 10, "defects": 5, "missedDefects": 0, "falseAlarms": 0, "typesRight": 5},
             "test": {"examples": 10, "defects": 5, "missedDefects": 1, "falseAlarms": 1, "typesRight": 4}}
            """;

    private final byte[] weights = new byte[4 * 82_490];

    @TempDir
    Path folder;

    private Path write(String card, byte[] values) throws IOException {
        var file = folder.resolve("plant.model");
        try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("card.json"));
            zip.write(card.getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry("weights.f32"));
            zip.write(values);
        }
        return file;
    }

    private static void assertRefused(Path file, String cause) {
        var message = assertThrows(InputException.class, () -> Model.load(file)).getMessage();
        assertTrue(message.contains(file.toString()) && message.contains(cause), message);
    }

    @Test
    void formatOneOpensAndItsIdFollowsTheContent() throws IOException {
        var card = Model.load(write(CARD, weights)).card();
        assertTrue(card.simulated());
        assertEquals(0.8, card.test().accuracy(), 1e-9);
        assertEquals(card.id(), Model.load(write(CARD, weights)).card().id());
        weights[0] = 1;
        assertNotEquals(card.id(), Model.load(write(CARD, weights)).card().id());
    }

    @Test
    void damagedFilesAreRefused() throws IOException {
        new Random(1).nextBytes(weights);
        for (int exponent = 3; exponent < weights.length; exponent += 4) {
            weights[exponent] = 0x3d;
        }
        var file = write(CARD, weights);
        Model.load(file);
        var bytes = Files.readAllBytes(file);
        assertRefused(Files.write(file, Arrays.copyOf(bytes, bytes.length / 2)), "damaged");
        bytes[bytes.length / 2] ^= 1;
        assertRefused(Files.write(file, bytes), "damaged");
        assertRefused(Files.write(file, new byte[0]), "damaged");
        assertRefused(folder.resolve("absent.model"), "missing");
    }

    @Test
    void contentThatMakesNoModelIsRefused() throws IOException {
        assertRefused(write(CARD, new byte[400]), "damaged");
        assertRefused(write(CARD.replace("\"training\"", "\"other\""), weights), "damaged");
        assertRefused(write(CARD.replace("1.5", "0"), weights), "damaged");
        Arrays.fill(weights, 0, 4, (byte) 0xff);
        assertRefused(write(CARD, weights), "damaged");
    }

    @Test
    void oversizedFilesAreRefused() throws IOException {
        assertRefused(write(CARD + " ".repeat(17 << 20), weights), "damaged");
        assertRefused(Files.write(folder.resolve("large.model"), new byte[17 << 20]), "too large");
    }

    @Test
    void aNewerReleasesModelIsNamedAsSuch() throws IOException {
        assertRefused(write(CARD.replace("\"format\": 1", "\"format\": 2"), weights), "newer");
        assertRefused(write(CARD.replace("-v1", "-v9"), weights), "newer");
    }
}
