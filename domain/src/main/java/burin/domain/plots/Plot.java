package burin.domain.plots;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a chart shows, apart from size, colours and language. */
public record Plot(
        String title,
        Axis x,
        Axis y,
        List<Series> series,
        @Nullable HeatMap heatMap,
        List<Marker> markers) {
    public Plot {
        series = List.copyOf(series);
        markers = List.copyOf(markers);
    }

    public static Plot of(String title, Axis x, Axis y, List<Series> series) {
        return new Plot(title, x, y, series, null, List.of());
    }

    public static Plot of(String title, Axis x, Axis y, Series... series) {
        return of(title, x, y, List.of(series));
    }

    public static Plot of(String title, Axis x, Axis y, HeatMap heatMap) {
        return new Plot(title, x, y, List.of(), heatMap, List.of());
    }

    /** A matrix that reads like a table, with its first row on top: a confusion matrix, say. */
    public static Plot matrix(String title, Axis columns, Axis rows, HeatMap cells) {
        return of(title, columns, rows.flipped(), cells);
    }

    public Plot marked(List<Marker> lines) {
        return new Plot(title, x, y, series, heatMap, lines);
    }

    public Plot titled(String other) {
        return new Plot(other, x, y, series, heatMap, markers);
    }

    /** The plotted values, one a row. */
    public Table table() {
        var rows = new ArrayList<List<Object>>();
        if (heatMap != null) {
            for (int row = 0; row < heatMap.rows(); row++) {
                for (int column = 0; column < heatMap.columns(); column++) {
                    rows.add(List.of(
                            cell(y, row, heatMap.rows()),
                            cell(x, column, heatMap.columns()),
                            heatMap.value(row, column)));
                }
            }
            return Table.of(title, List.of(y.label(), x.label(), heatMap.label()), rows);
        }
        int width = series.stream().allMatch(one -> one.low().isEmpty()) ? 3 : 5;
        for (var one : series) {
            for (int index = 0; index < one.y().size(); index++) {
                boolean bare = one.low().isEmpty();
                rows.add(List.of(
                                one.name(),
                                x.at(one.x().get(index)),
                                y.at(one.y().get(index)),
                                bare ? Double.NaN : one.low().get(index),
                                bare ? Double.NaN : one.high().get(index))
                        .subList(0, width));
            }
        }
        return Table.of(
                title, List.of("series", x.label(), y.label(), "low", "high").subList(0, width), rows);
    }

    /** The category of a heat map's row or column, or the value at its middle. */
    private static Object cell(Axis axis, int index, int count) {
        var from = axis.from();
        var to = axis.to();
        return from == null || to == null ? axis.at(index) : (Object) (from + (to - from) * (index + 0.5) / count);
    }
}
