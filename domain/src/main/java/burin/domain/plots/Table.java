package burin.domain.plots;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/**
 * Rows under a header. A cell is a number, a text, a day or a local time; a number that is not finite is a missing value.
 *
 * @param note what a reader must know about the figures, or empty
 */
public record Table(String title, List<String> header, List<List<Object>> rows, String note) {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

    public Table {
        header = List.copyOf(header);
        rows = rows.stream().map(List::copyOf).toList();
        for (var row : rows) {
            if (row.size() != header.size()) {
                throw new IllegalArgumentException(row + " does not fit " + header);
            }
        }
    }

    public static Table of(String title, List<String> header, List<? extends List<?>> rows) {
        return new Table(
                title,
                header,
                rows.stream().map(row -> List.<Object>copyOf(row)).toList(),
                "");
    }

    public Table noting(String text) {
        return new Table(title, header, rows, text);
    }

    /** The cells of a column for people: all its numbers have the same decimals, and integers alone have none. */
    public List<String> shown(int column, Locale locale) {
        var cells = rows.stream().map(row -> row.get(column)).toList();
        var fractions = cells.stream()
                .filter(cell -> cell instanceof Double || cell instanceof Float)
                .map(cell -> ((Number) cell).doubleValue())
                .filter(Double::isFinite)
                .toList();
        int decimals = fractions.isEmpty() ? 0 : Math.max(2, Figures.decimalsFor(fractions));
        return cells.stream()
                .map(cell -> cell instanceof Number number
                        ? Figures.fixed(number.doubleValue(), decimals, locale)
                        : text(cell))
                .toList();
    }

    /** A time is spelled as spreadsheets recognise it in any locale. */
    public static String text(Object cell) {
        return cell instanceof LocalDateTime time ? TIME.format(time) : cell.toString();
    }

    public boolean numeric(int column) {
        return rows.stream().anyMatch(row -> row.get(column) instanceof Number);
    }
}
