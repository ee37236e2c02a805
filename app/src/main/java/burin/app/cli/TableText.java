package burin.app.cli;

import burin.domain.plots.Table;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** A table for a terminal. */
final class TableText {
    private TableText() {}

    /** Without a title. */
    static void print(PrintWriter out, List<String> header, List<? extends List<?>> rows) {
        out.print(
                of(Table.of("", header, rows)).substring(System.lineSeparator().length()));
        out.flush();
    }

    static String of(Table table) {
        var lines = Stream.generate(StringBuilder::new)
                .limit(table.rows().size() + 1L)
                .toList();
        for (int column = 0; column < table.header().size(); column++) {
            var cells = Stream.concat(Stream.of(table.header().get(column)), table.shown(column, Locale.ROOT).stream())
                    .toList();
            int width = cells.stream().mapToInt(String::length).max().orElse(0);
            boolean numeric = table.numeric(column);
            for (int row = 0; row < cells.size(); row++) {
                var padding = " ".repeat(width - cells.get(row).length());
                lines.get(row)
                        .append(numeric ? padding + cells.get(row) : cells.get(row) + padding)
                        .append("  ");
            }
        }
        var text = new StringJoiner(System.lineSeparator(), "", System.lineSeparator()).add(table.title());
        lines.forEach(line -> text.add(line.toString().stripTrailing()));
        return (table.note().isEmpty() ? text : text.add(table.note())).toString();
    }
}
