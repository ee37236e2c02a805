package burin.storage.tables;

import static java.nio.charset.StandardCharsets.UTF_8;

import burin.domain.WholeFile;
import burin.domain.plots.Table;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes comma-separated tables in UTF-8. {@link CsvFile} reads them. */
public final class Csv {
    /** A spreadsheet would run text that starts like a formula, so such text gets an apostrophe. */
    private static final Pattern FORMULA = Pattern.compile("'*[-=+@\t\r].*", Pattern.DOTALL);

    private Csv() {}

    public static void write(Path file, Table table) {
        write(file, table.header(), table.rows());
    }

    /** Numbers get a decimal point in every locale, or an empty cell if they are not finite; anything else is text. */
    public static void write(Path file, List<String> header, List<? extends List<?>> rows) {
        WholeFile.write(file, draft -> {
            try (var text = Files.newBufferedWriter(draft)) {
                write(text, header, rows);
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        });
    }

    public static byte[] bytes(Table table) {
        var text = new StringWriter();
        try {
            write(text, table.header(), table.rows());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString().getBytes(UTF_8);
    }

    private static void write(Writer text, List<String> header, List<? extends List<?>> rows) throws IOException {
        boolean ascii = Stream.concat(header.stream(), rows.stream().flatMap(List::stream))
                .allMatch(cell ->
                        cell instanceof Number || cell.toString().chars().allMatch(character -> character < 128));
        // Excel reads UTF-8 only after a byte-order mark.
        text.write(ascii ? "" : "\uFEFF");
        try (var csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
            csv.writeRecord(header.stream().map(Csv::cell).toList());
            for (var row : rows) {
                csv.writeRecord(row.stream().map(Csv::cell).toList());
            }
        }
    }

    static boolean looksLikeFormula(String text) {
        return FORMULA.matcher(text).matches();
    }

    private static String cell(Object value) {
        var text = Table.text(value);
        if (value instanceof Number number) {
            return Double.isFinite(number.doubleValue()) ? text.replaceFirst("\\.0$", "") : "";
        }
        return looksLikeFormula(text) ? "'" + text : text;
    }

    static String unguarded(String text) {
        return text.startsWith("'") && looksLikeFormula(text) ? text.substring(1) : text;
    }
}
