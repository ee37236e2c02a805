package burin.storage.tables;

import burin.domain.InputException;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** Comma-separated tables in UTF-8. */
public final class Csv {
    private Csv() {}

    /** Numbers are written with a decimal point in every locale, and anything else as text. */
    public static void write(Path file, List<String> header, List<? extends List<?>> rows) {
        try (var csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(file)) {
            csv.writeRecord(header);
            for (var row : rows) {
                csv.writeRecord(row.stream().map(Csv::cell).toList());
            }
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(file + " cannot be written. Check the folder and the free disk space.", e);
        }
    }

    /** A spreadsheet would run text that starts like a formula. */
    private static String cell(Object value) {
        var text = value.toString();
        return !(value instanceof Number) && text.matches("(?s)[-=+@\t\r].*") ? "'" + text : text;
    }
}
