package burin.inference;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.nd4j.linalg.factory.Nd4j;

class SelfTestTest {
    private static final Map<String, float[]> RESULTS = Probes.run();

    private static List<String> failures(Map<String, float[]> results) {
        var checks = SelfTest.compare(results);
        assertEquals(results.size(), checks.size());
        return checks.stream()
                .filter(check -> !check.passed())
                .map(SelfTest.Check::name)
                .toList();
    }

    /** After a deliberate change, the file that this writes replaces the stored one. */
    @Test
    void theStoredResultsAreThoseOfTheCpu() throws IOException {
        Files.writeString(
                Files.createDirectories(Path.of("target")).resolve("self-test.json"),
                RESULTS.entrySet().stream()
                        .map(one -> "  \"" + one.getKey() + "\": " + new Gson().toJson(SelfTest.digest(one.getValue())))
                        .collect(Collectors.joining(",\n", "{\n", "\n}\n")));
        assertEquals(List.of(), failures(RESULTS));
    }

    @Test
    void theRouteThatACardTakesGivesTheSame() {
        Nd4j.getEnvironment().allowHelpers(false);
        try {
            assertEquals(List.of(), failures(Probes.run()));
        } finally {
            Nd4j.getEnvironment().allowHelpers(true);
        }
    }

    @Test
    void aLostLayerAndANonNumberFail() {
        var results = new HashMap<>(RESULTS);
        var gradients = RESULTS.get("lean gradients").clone();
        Arrays.fill(gradients, 0, Network.LEAN.blueprint(3).layers().get(0).end(), 0);
        results.put("lean gradients", gradients);
        results.put("icn outputs", new float[] {Float.NaN});
        assertEquals(List.of("lean gradients", "icn outputs"), failures(results));
    }
}
