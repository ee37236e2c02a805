package burin.domain.records;

import burin.domain.Codes;
import burin.domain.InputException;
import java.nio.file.Path;

/** The kinds of file that reports are saved as. */
public enum Format {
    PDF,
    XLSX,
    CSV;

    /** The one that the file's name asks for. */
    public static Format of(Path file) {
        var name = String.valueOf(file.getFileName());
        return Codes.parse(Format.class, name.substring(name.lastIndexOf('.') + 1))
                .filter(format -> name.contains("."))
                .orElseThrow(
                        () -> new InputException(file + " names no format. End its name with .pdf, .xlsx or .csv."));
    }
}
