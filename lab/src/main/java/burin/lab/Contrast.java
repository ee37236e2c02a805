package burin.lab;

import burin.domain.plots.Axis;
import burin.domain.plots.Plot;
import burin.domain.plots.Series;
import burin.domain.plots.Table;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finished runs side by side: their figures, and what differs in their records. */
public final class Contrast {
    private Contrast() {}

    /** The keys name the runs. */
    public static Report of(Map<String, Result> results) {
        var names = List.copyOf(results.keySet());
        var figures = results.values().stream()
                .map(result -> result.report().figures())
                .toList();
        var facts = results.values().stream().map(Result::facts).toList();
        var differing = rows(facts, "").stream()
                .filter(row -> row.stream().skip(1).distinct().count() > 1)
                .toList();
        var rows = rows(figures, Double.NaN);
        var bars = IntStream.range(0, names.size())
                .mapToObj(run -> Series.bars(
                        names.get(run),
                        rows.stream()
                                .mapToDouble(row -> (Double) row.get(run + 1))
                                .toArray()))
                .toList();
        var across = Axis.of("", rows.stream().map(row -> row.get(0).toString()).toList());
        var report = new Report(
                Map.of(),
                List.of(
                        Table.of("Figures", header("figure", names), rows),
                        Table.of("Differences", header("setting", names), differing)),
                List.of(Plot.of("Figures", across, Axis.linear(""), bars)));
        return results.values().stream().allMatch(result -> result.plan().simulated())
                ? report.ofSimulatedData()
                : report;
    }

    private static List<String> header(String first, List<String> names) {
        return Stream.concat(Stream.of(first), names.stream()).toList();
    }

    private static <T> List<List<Object>> rows(List<Map<String, T>> columns, T missing) {
        return columns.stream()
                .flatMap(column -> column.keySet().stream())
                .distinct()
                .map(key -> Stream.<Object>concat(
                                Stream.of(key), columns.stream().map(column -> column.getOrDefault(key, missing)))
                        .toList())
                .toList();
    }
}
