package burin.storage.tables;

import burin.domain.KnownDefect;
import java.nio.file.Path;
import java.util.List;

/** A job's {@code truth.csv}: its known defects, in engraving-file pixels. */
public final class TruthTable {
    private TruthTable() {}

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
