package burin.inspection.reports;

import burin.domain.WholeFile;
import burin.domain.plots.Plot;
import burin.domain.plots.Spot;
import burin.domain.plots.Table;
import burin.domain.quality.Pass;
import burin.domain.quality.Quality;
import burin.domain.quality.Scope;
import burin.domain.records.Format;
import burin.inspection.pdf.Pages;
import burin.storage.tables.Csv;
import burin.storage.tables.Xlsx;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The quality view of one scope: its tables, and its charts with the inspections behind each bar. */
public final class QualityView {
    private final Scope scope;
    private final Quality quality;
    private final Terms terms;
    private final QualityTables tables;
    private final List<Chart> charts;

    /** A plot, and the inspections that a bar, point or cell of it counts. */
    public record Chart(Plot plot, Function<Spot, List<Pass>> behind) {}

    QualityView(Scope scope, Quality quality, Terms terms) {
        this.scope = scope;
        this.quality = quality;
        this.terms = terms;
        var breakdown = Breakdown.of(quality, terms);
        tables = new QualityTables(breakdown, terms);
        charts = new QualityCharts(breakdown, terms).all();
    }

    public Quality quality() {
        return quality;
    }

    public List<Chart> charts() {
        return charts;
    }

    /** The totals, then the rates. */
    public List<Table> headline() {
        return List.of(tables.totals(), tables.rates());
    }

    /** As PDF, XLSX or CSV, by the file's name. */
    public void save(Path file) {
        var bytes = switch (Format.of(file)) {
            case PDF -> Pages.write(terms.get("quality.title"), terms.locale(), this::print);
            case XLSX -> Xlsx.bytes(all());
            case CSV -> Csv.bytes(stacked());
        };
        WholeFile.write(file, draft -> Files.write(draft, bytes));
    }

    private List<Table> all() {
        return Stream.of(headline(), tables.details(), List.of(tables.map(), scope()))
                .flatMap(List::stream)
                .toList();
    }

    private Table scope() {
        var passes = quality.passes();
        var days = passes.stream().map(Pass::at).collect(Collectors.toCollection(TreeSet::new));
        Function<Supplier<Instant>, Object> day =
                at -> days.isEmpty() ? "" : terms.local(at.get()).toLocalDate();
        var any = terms.get("quality.any");
        return Table.of(
                terms.get("quality.scope"),
                terms.list("quality.scopeHeader"),
                List.of(
                        List.of(
                                terms.get("quality.from"),
                                Objects.<Object>requireNonNullElse(scope.from(), day.apply(days::first))),
                        List.of(
                                terms.get("quality.to"),
                                Objects.<Object>requireNonNullElse(scope.to(), day.apply(days::last))),
                        List.of(terms.get("job.customer"), scope.customer().isEmpty() ? any : scope.customer()),
                        List.of(terms.get("job.engraver"), scope.engraver().isEmpty() ? any : scope.engraver()),
                        List.of(terms.get("quality.design"), scope.design().isEmpty() ? any : scope.design())));
    }

    /** The map prints its own counts. */
    private void print(Pages pages) {
        pages.skip(8);
        scope().rows()
                .forEach(row -> pages.fact(row.get(0).toString(), row.get(1).toString()));
        headline().forEach(pages::table);
        if (!quality.passes().isEmpty()) {
            for (var chart : charts) {
                pages.skip(10);
                pages.plot(
                        chart.plot(),
                        chart.plot().heatMap() == null
                                ? 270
                                : chart.plot().heatMap().rows() > 2 ? 330 : 170);
            }
            tables.details().forEach(pages::table);
        }
    }

    /** One value a row, so that all tables fit one file. */
    private Table stacked() {
        var rows = new ArrayList<List<Object>>();
        for (var table : all()) {
            int first = table.numeric(0) ? 0 : 1;
            for (var row : table.rows()) {
                for (int column = first; column < row.size(); column++) {
                    rows.add(List.of(
                            table.title(),
                            first == 0 ? "" : row.get(0),
                            table.header().get(column),
                            row.get(column)));
                }
            }
        }
        return Table.of("", List.of("table", "row", "column", "value"), rows);
    }
}
