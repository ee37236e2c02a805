package burin.app.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.app.ui.viewer.Layer;
import burin.domain.Decision;
import burin.domain.Doubt;
import burin.domain.Orientation;
import burin.domain.Polarity;
import burin.domain.Progress;
import burin.domain.Region;
import burin.domain.Rescan;
import burin.domain.Resolution;
import burin.domain.Shape;
import burin.domain.SignOff;
import burin.domain.Surface;
import burin.domain.Verdict;
import burin.domain.Zone;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WordsTest {
    private static final List<String> BUNDLES = List.of("/burin/inspection/reports/terms", "/burin/app/ui/words");

    @Test
    void germanHasEveryTextWithTheSameValues() throws IOException {
        var english = texts("");
        var german = texts("_de");

        assertEquals(english.keySet(), german.keySet());
        for (var key : english.stringPropertyNames()) {
            assertEquals(placeholders(english.getProperty(key)), placeholders(german.getProperty(key)), key);
        }
    }

    @Test
    void everyTextThatTheCodeNamesExists() throws IOException {
        var english = texts("");
        var named = Pattern.compile("(?:words(?:\\(\\))?\\s*\\.get|Key\\.\\w+)\\(\\s*\"([\\w.-]*\\w)\"");
        int found = 0;
        try (var files = Files.walk(Path.of("src/main/java"))) {
            for (var file : files.filter(Files::isRegularFile).toList()) {
                for (var match : named.matcher(Files.readString(file)).results().toList()) {
                    assertTrue(english.containsKey(match.group(1)), match.group(1));
                    found++;
                }
            }
        }
        assertTrue(found > 100);
    }

    @Test
    void everyConstantHasAName() {
        var words = new Words("de");

        Stream.<Enum<?>[]>of(
                        Verdict.values(),
                        Decision.values(),
                        Doubt.values(),
                        Orientation.values(),
                        Polarity.values(),
                        Progress.Stage.values(),
                        Rescan.Fate.values(),
                        SignOff.Outcome.values(),
                        Zone.Kind.values(),
                        Layer.values())
                .flatMap(Stream::of)
                .forEach(constant -> assertFalse(words.of(constant).isBlank()));
    }

    @Test
    void numbersFollowTheLanguageAndNeverRoundToCertainty() {
        var surface = new Surface(Shape.CYLINDER, 65_000, 31_500, new Resolution(50, 50));
        var hole = new Region(61_725, 7_872, 5, 6);

        assertEquals("1.234,55 mm", new Words("de").along(hole, surface));
        assertEquals("90.00° · 157.50 mm", new Words("fr").around(hole, surface));
        assertEquals("100 × 120 µm", new Words("en").size(hole, surface));
        assertEquals("99.9 %", new Words("en").percent(0.99999));
        assertEquals("< 0.1 %", new Words("en").percent(0.00001));
    }

    @Test
    void aMessageIsTranslatedAroundWhatUsersTyped() {
        var words = new Words("de");
        assertEquals(
                "a. b/$1 is (empty).tif: Der Scan ist leer. Nobody knows this. Prüfen Sie die Datei.",
                words.translate("a. b/$1 is (empty).tif: the scan is blank. Nobody knows this. Check the file."));
        assertEquals(
                "Zeile 3 von x.csv hat keine Spalte loss.", words.translate("Line 3 of x.csv has no column loss."));
        assertEquals("loss", words.translateIfOurs("loss"));
        assertEquals("Check the file.", new Words("en").translate("Check the file."));
    }

    @Test
    void everyPhraseIsStillSaid() throws IOException {
        var source = new StringBuilder();
        try (var files = Files.walk(Path.of(".."))) {
            for (var file : files.filter(path -> path.toString().matches(".*src.main.*\\.java"))
                    .toList()) {
                source.append(Files.readString(file)
                        .replace("\\\"", "\"")
                        .replace("%%", "%")
                        .replaceAll("\"\\s*\\+\\s*\"", ""));
            }
        }
        var stale = new ArrayList<String>();
        for (var bundle : BUNDLES) {
            try (var in = WordsTest.class.getResourceAsStream(bundle + "_de.phrases")) {
                new String(in.readAllBytes(), UTF_8)
                        .lines()
                        .filter(line -> line.contains(" => "))
                        .map(line -> line.split(" => ", -1)[0])
                        .filter(english ->
                                Stream.of(english.split("\\{}|~")).anyMatch(piece -> source.indexOf(piece.strip()) < 0))
                        .forEach(stale::add);
            }
        }
        assertEquals(List.of(), stale, "Reword these in the .phrases files");
    }

    private static List<String> placeholders(String text) {
        return Pattern.compile("%.?")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static Properties texts(String suffix) throws IOException {
        var texts = new Properties();
        for (var bundle : BUNDLES) {
            try (var reader = new InputStreamReader(
                    WordsTest.class.getResourceAsStream(bundle + suffix + ".properties"), UTF_8)) {
                texts.load(reader);
            }
        }
        return texts;
    }
}
