package burin.storage.tables;

import burin.domain.KnownDefect;
import burin.domain.Region;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** A job's {@code truth.csv}: its known defects, in engraving-file pixels. */
public final class TruthTable {
    private static final int LONGEST_SIDE = 500_000;

    private TruthTable() {}

    /** Types are read in lower case; a row may leave its type empty. */
    public static List<KnownDefect> read(Path file) {
        return CsvFile.open(file, "x", "y", "width", "height").map(row -> {
            int width = pixels(row, "width");
            int height = pixels(row, "height");
            if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
                throw row.problem("has a box of " + width + " by " + height + " pixels. Make each side 1 to "
                        + LONGEST_SIDE + ".");
            }
            var type = row.text("type").toLowerCase(Locale.ROOT).replaceAll("\\s+", " ");
            return new KnownDefect(new Region(pixels(row, "x"), pixels(row, "y"), width, height), type);
        });
    }

    /** Labelling programs write fractions of a pixel. Three decimals could be thousands, so they are not rounded. */
    private static int pixels(CsvFile.Row row, String column) {
        return row.text(column).matches("[1-9]\\d{0,2}[.,]\\d{3}")
                ? row.integer(column)
                : (int) Math.rint(row.number(column));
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
