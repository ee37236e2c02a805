package burin.inspection.pdf;

import burin.domain.plots.Pen;
import burin.domain.plots.Table;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sets a table on pages. */
final class TableLayout {
    private static final double GAP = 12;
    private static final double SIZE = 10.5;
    private static final double LINE = Pages.LEADING * SIZE;
    private static final double PADDING = 3;
    private static final int MOST_LINES = 20;

    /** Figures that come as text, with their units. */
    private static final Pattern MEASURE = Pattern.compile("[<\\d].*(%|m|px|°)|\\d+|–|");

    private final Pages pages;
    private final Lettering lettering;
    private final Table table;
    private final List<List<String>> columns;
    private final List<Pen.Type> types;

    TableLayout(Pages pages, Lettering lettering, Table table, Locale locale) {
        this.pages = pages;
        this.lettering = lettering;
        this.table = table;
        columns = indices().mapToObj(column -> table.shown(column, locale)).toList();
        types = indices()
                .mapToObj(column -> {
                    boolean figures = table.numeric(column)
                            || (columns.get(column).stream().allMatch(MEASURE.asMatchPredicate())
                                    && !String.join("", columns.get(column)).isEmpty());
                    return new Pen.Type(SIZE, false, Pages.INK, figures ? 1 : 0, 0);
                })
                .toList();
    }

    private IntStream indices() {
        return IntStream.range(0, table.header().size());
    }

    void flow() {
        var widths = widths(Pages.WIDTH);
        var header = wrapped(table.header(), widths);
        draw(header, pages.take(height(header)), widths, true);
        for (int row = 0; row < table.rows().size(); row++) {
            var cells = wrapped(row(row), widths);
            if (pages.keep(height(cells))) {
                draw(header, pages.take(height(header)), widths, true);
            }
            draw(cells, pages.take(height(cells)), widths, false);
        }
    }

    int squeeze() {
        double step = LINE + PADDING;
        int most = (int) ((pages.room() - 2 * step) / step) - 1;
        int blocks = table.rows().size() > most ? 2 : 1;
        int shown = Math.min(table.rows().size(), blocks * most);
        int each = (shown + blocks - 1) / blocks;
        double width = (Pages.WIDTH - (blocks - 1) * 2 * GAP) / blocks;
        var widths = widths(width);
        double top = pages.take((each + 1) * step).y();
        for (int block = 0; block < blocks; block++) {
            for (int line = 0; line <= each && block * each + line <= shown; line++) {
                var cells = line == 0 ? table.header() : row(block * each + line - 1);
                draw(
                        cells.stream().map(List::of).toList(),
                        new Pen.Box(Pages.MARGIN + block * (width + 2 * GAP), top + line * step, width, step),
                        widths,
                        line == 0);
            }
        }
        return shown;
    }

    private List<String> row(int row) {
        return columns.stream().map(column -> column.get(row)).toList();
    }

    /** Columns share what room is left over. Where there is too little, headers wrap first and then the widest cells. */
    private double[] widths(double total) {
        double room = total - GAP * (columns.size() - 1);
        var cells = indices()
                .mapToDouble(column -> widest(columns.get(column).stream()))
                .toArray();
        var widths = indices()
                .mapToDouble(column ->
                        Math.max(cells[column], widest(Stream.of(table.header().get(column)))))
                .toArray();
        if (Arrays.stream(widths).sum() > room) {
            Arrays.setAll(
                    widths,
                    column -> Math.max(
                            cells[column],
                            widest(Arrays.stream(table.header().get(column).split(" ", -1)))));
        }
        for (double limit = room; Arrays.stream(widths).sum() > room; limit--) {
            for (int column = 0; column < widths.length; column++) {
                widths[column] = Math.min(widths[column], limit);
            }
        }
        double spare = (room - Arrays.stream(widths).sum()) / widths.length;
        return Arrays.stream(widths).map(width -> width + spare).toArray();
    }

    private double widest(Stream<String> texts) {
        return 1
                + texts.distinct()
                        .mapToDouble(text -> lettering.width(text, SIZE))
                        .max()
                        .orElse(0);
    }

    private List<List<String>> wrapped(List<String> cells, double[] widths) {
        return indices()
                .mapToObj(column -> lettering.wrapped(cells.get(column), SIZE, widths[column]))
                .map(lines -> lines.subList(0, Math.min(MOST_LINES, lines.size())))
                .toList();
    }

    private static double height(List<List<String>> cells) {
        return PADDING + LINE * cells.stream().mapToInt(List::size).max().orElse(1);
    }

    private void draw(List<List<String>> cells, Pen.Box box, double[] widths, boolean header) {
        double x = box.x();
        for (int column = 0; column < cells.size(); column++) {
            var type = header ? types.get(column).coloured(Pages.MUTED) : types.get(column);
            for (int line = 0; line < cells.get(column).size(); line++) {
                pages.text(
                        cells.get(column).get(line),
                        new Pen.Box(x, box.y() + 2 + line * LINE, widths[column], LINE),
                        type);
            }
            x += widths[column] + GAP;
        }
        pages.pen()
                .line(
                        new double[] {box.x(), box.right()},
                        new double[] {box.bottom(), box.bottom()},
                        header ? Pages.MUTED : Pages.RULE,
                        0.6,
                        false);
    }
}
