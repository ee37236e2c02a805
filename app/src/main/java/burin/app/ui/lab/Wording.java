package burin.app.ui.lab;

import burin.app.ui.Words;
import burin.domain.plots.Axis;
import burin.domain.plots.HeatMap;
import burin.domain.plots.Marker;
import burin.domain.plots.Plot;
import burin.domain.plots.Series;
import burin.domain.plots.Table;
import java.util.List;

/** Puts the lab's tables and plots, which are stored in English, into the window's language. */
record Wording(Words words) {
    Table of(Table table) {
        var rows = table.rows().stream()
                .map(row -> row.stream()
                        .map(cell -> cell instanceof String text ? words.translateIfOurs(text) : cell)
                        .toList())
                .toList();
        return new Table(
                words.translate(table.title()),
                table.header().stream().map(words::translate).toList(),
                rows,
                words.translate(table.note()));
    }

    List<Plot> of(List<Plot> plots) {
        return plots.stream().map(this::of).toList();
    }

    private Plot of(Plot plot) {
        var map = plot.heatMap();
        return new Plot(
                words.translate(plot.title()),
                of(plot.x()),
                of(plot.y()),
                plot.series().stream().map(this::of).toList(),
                map == null ? null : new HeatMap(words.translate(map.label()), map.columns(), map.values()),
                plot.markers().stream().map(this::of).toList());
    }

    private Axis of(Axis axis) {
        return new Axis(
                words.translate(axis.label()),
                axis.logarithmic(),
                axis.categories().stream().map(words::translateIfOurs).toList(),
                axis.from(),
                axis.to(),
                axis.reversed());
    }

    private Series of(Series series) {
        return new Series(
                series.kind(),
                words.translateIfOurs(series.name()),
                series.x(),
                series.y(),
                series.low(),
                series.high(),
                series.colour());
    }

    private Marker of(Marker marker) {
        return new Marker(marker.upright(), marker.value(), words.translateIfOurs(marker.label()), marker.colour());
    }
}
