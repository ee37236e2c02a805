package burin.lab.corpora;

import burin.domain.InputException;
import burin.storage.tables.CsvFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/** A CSV table with one column of labels. Its other columns are numbers, standardised without the test part. */
final class LabelledTable {
    /** Tables are often sorted by label, which a row's number would then give away. */
    private static final Pattern ROW_NUMBER =
            Pattern.compile("(?i)|id|index|row ?(names?|number)?|n[or]\\.?|#|unnamed: 0");

    private static final int FEWEST_ROWS = 3;

    private LabelledTable() {}

    static Corpus read(Path file, String wanted) {
        Corpus.requireRoom(file, 4.0 * file.toFile().length());
        var table = CsvFile.open(file);
        int label = labelColumn(file, table, wanted);
        var columns = IntStream.range(0, table.width())
                .filter(column -> column != label
                        && (table.header().isEmpty()
                                || !ROW_NUMBER
                                        .matcher(table.header().get(column))
                                        .matches()))
                .filter(column -> table.numeric(column)
                        || table.map(row -> row.text(column).matches("[-+]?[.,]?\\d.*"))
                                .contains(true))
                .toArray();
        if (columns.length == 0) {
            throw new InputException(file + " has no column beside its labels. Save one column for each measurement.");
        }
        var rows = table.map(row -> {
            var values = new float[columns.length];
            for (int index = 0; index < values.length; index++) {
                values[index] = (float) row.number(columns[index]);
                if (!Float.isFinite(values[index])) {
                    throw row.problem("has a number that is too large. Correct it.");
                }
            }
            if (row.text(label).isEmpty()) {
                throw row.problem("has no label. Give it one, or remove the row.");
            }
            return new Item.Measured(row.text(label).toLowerCase(Locale.ROOT), values);
        });
        requireCommonLabels(file, rows);
        var parts = Corpus.divided(file, Corpus.Kind.TABLE, List.of(columns.length), List.copyOf(rows), List.of());
        standardise(
                rows,
                Stream.concat(parts.training().stream(), parts.validation().stream())
                        .toList());
        var note = "The labels are in column "
                + (table.header().isEmpty() ? label + 1 : table.header().get(label)) + ", and " + columns.length
                + " columns are inputs"
                + (columns.length < table.width() - 1 ? "; text and row numbers are left out." : ".");
        return new Corpus(
                parts.kind(), parts.shape(), parts.training(), parts.validation(), parts.test(), List.of(note));
    }

    /** A label that is all but alone is usually misspelled, or a measurement. */
    private static void requireCommonLabels(Path file, List<Item.Measured> rows) {
        rows.stream()
                .collect(Collectors.groupingBy(Item::label, TreeMap::new, Collectors.counting()))
                .forEach((label, count) -> {
                    if (count < FEWEST_ROWS) {
                        throw new InputException(file + " has the label \"" + label.replaceAll("\\p{Cntrl}", " ")
                                + "\" in fewer than " + FEWEST_ROWS
                                + " rows. Correct it, remove those rows, or name another column of labels.");
                    }
                });
    }

    private static int labelColumn(Path file, CsvFile table, String wanted) {
        if (!wanted.isEmpty()) {
            return table.column(wanted)
                    .orElseThrow(
                            () -> new InputException(file + " has no column " + wanted + ". Name that of its labels."));
        }
        return table.column("label", "class", "species", "target")
                .orElseGet(() -> IntStream.range(0, table.width())
                        .filter(column -> !table.numeric(column))
                        .max()
                        .orElse(table.width() - 1));
    }

    private static void standardise(List<Item.Measured> rows, List<Item> known) {
        for (int column = 0; column < rows.get(0).values().length; column++) {
            var sample = new SummaryStatistics();
            for (var item : known) {
                sample.addValue(((Item.Measured) item).values()[column]);
            }
            double mean = sample.getMean();
            double deviation = sample.getStandardDeviation();
            for (var row : rows) {
                row.values()[column] = deviation > 0 ? (float) ((row.values()[column] - mean) / deviation) : 0;
            }
        }
    }
}
