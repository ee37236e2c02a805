package burin.storage.tables;

import burin.domain.KnownDefect;
import burin.domain.Region;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A job's {@code truth.csv}: its known defects, in engraving-file pixels. */
public final class TruthTable {
    private TruthTable() {}

    /** Types are read in lower case; a row may leave its type empty. */
    public static List<KnownDefect> read(Path file) {
        return CsvFile.open(file, "x", "y", "width", "height").map(row -> {
            int width = row.integer("width");
            int height = row.integer("height");
            if (width < 1 || height < 1) {
                throw row.problem("has a box of " + width + " by " + height + " pixels. Make it at least 1 by 1.");
            }
            var type = row.text("type").toLowerCase(Locale.ROOT).replaceAll("\\s+", " ");
            return new KnownDefect(new Region(row.integer("x"), row.integer("y"), width, height), type);
        });
    }

    public static void write(Path file, List<KnownDefect> defects) {
        Csv.write(
                file,
                List.of("x", "y", "width", "height", "type"),
                defects.stream().map(TruthTable::row).toList());
    }

    private static List<Object> row(KnownDefect defect) {
        var box = defect.region();
        return List.of(box.x(), box.y(), box.width(), box.height(), defect.type());
    }
}
