package burin.storage.tables;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,rate_hz\nä b,1200.5\nc,-0.25\n",
                "\uFEFFName;Rate Hz\r\nä b;1200,5\r\n;\r\n\r\nc;-0,25",
                "Rig 2, March;;\n;;\n NAME ;rate_hz;\nä b;1.200,5;\nc;-2,5E-1;\n",
                "sep=;\nrate_hz;name\n1200.5;ä b\n-.25;c\n",
                "name\trate_hz\nä b\t1 200,50\nc\t−0,25\n",
                "Title\n\"name\",\"rate_hz\"\n\"ä b\",\"1,200.5\"\nc,-0.25\n",
                "name,rate_hz\nä b,\"1200,5\"\nc,\"-0,25\"\n",
            })
    void everyWayOfSavingGivesTheSameRows(String text) throws IOException {
        for (var table : List.of(CsvFile.open(file(text), "name", "rate_hz"), CsvFile.open(file(text)))) {
            assertEquals(
                    List.of("ä b 1200.5", "c -0.25"), table.map(row -> row.text("name") + " " + row.number("rate_hz")));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.5\n-0.25\n3\n",
                "g\n1,5\n-0,25\n3\n",
                "1,5\n-0,25\n3\n",
                "1.5,\n-0.25,\n3,\n",
                "Title\n\n1,5;7\n-0,25;8\n3;9\n"
            })
    void aColumnOfNumbersNeedsNoHeader(String text) throws IOException {
        assertArrayEquals(new double[] {1.5, -0.25, 3}, CsvFile.open(file(text)).numbers(0)[0]);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a;b/1.234;2/           | Line 2 of .* decimals or for thousands.*",
                "a,b/1,2//n.a.,3/       | Line 4 of .* \"n.a.\" in column a, which is not a number.*",
                "time,b/s,g/1,2/        | Line 2 of .* \"s\" in column time.*",
                "a,b/1e999,2/           | .* not a number.*",
                "a,b/1,2/3,4/1,5,2/     | Line 4 of .* has 3 cells.*",
                "1,5/2,7/               | .* two columns of whole numbers or one with decimal commas.*",
                "/                      | .* is empty.*",
            })
    void doubtIsNamed(String text, String message) throws IOException {
        var file = file(text.replace('/', '\n'));

        var refusal =
                assertThrows(InputException.class, () -> CsvFile.open(file).numbers(0));

        assertTrue(refusal.getMessage().matches(message), refusal.getMessage());
    }

    @Test
    void numbersSurviveAnySpreadsheetsSpelling() throws IOException {
        var random = new Random(1);
        for (int trial = 0; trial < 100; trial++) {
            var locale = List.of(Locale.US, Locale.GERMANY, Locale.FRANCE).get(trial % 3);
            var separator = random.nextBoolean() ? "\t" : locale.equals(Locale.US) ? "," : ";";
            var end = random.nextBoolean() ? "\r\n" : "\n";
            var spelling = "\"%" + (random.nextBoolean() ? "," : "") + ".2f\"";
            var text = new StringBuilder((random.nextBoolean() ? "\uFEFF" : "")
                    + (random.nextBoolean() ? "Rig 2, March" + end : "") + "n" + separator + "VALUE");
            var values = random.ints(1 + random.nextInt(20), -9_000_000, 9_000_000)
                    .mapToDouble(cents -> cents / 100.0)
                    .toArray();
            for (double value : values) {
                text.append(end.repeat(1 + random.nextInt(2)))
                        .append(trial)
                        .append(separator)
                        .append(String.format(locale, spelling, value));
            }
            assertArrayEquals(
                    values, CsvFile.open(file(text.toString()), "value").numbers(1)[0], text.toString());
        }
    }

    @Test
    void aMissingColumnIsNamed() throws IOException {
        var file = file("x;y\n1;2\n");

        assertTrue(assertThrows(InputException.class, () -> CsvFile.open(file, "x", "type"))
                .getMessage()
                .contains("no column named type."));
    }

    @Test
    void writtenTextReturnsUnchanged() {
        var texts = List.of("=1+1", "'=x", "'quoted", "-", "a;b,\"c\"\nd", "Ζεύς");
        var file = folder.resolve("out.csv");

        Csv.write(
                file,
                List.of("@text", "n"),
                texts.stream().map(text -> List.of(text, 1.234)).toList());

        assertEquals(texts, CsvFile.open(file, "text").map(row -> row.text("text")));
    }

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("table.csv"), text);
    }
}
