package burin.lab;

import burin.domain.plots.Axis;
import burin.domain.plots.Plot;
import burin.domain.plots.Series;
import burin.inference.runs.CurvePoint;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Turns the points that runs record into lines. */
public final class Curves {
    private Curves() {}

    /** One plot for each thing measured. A loss gets a logarithmic axis. */
    public static List<Plot> plots(List<CurvePoint> points, String across) {
        var plots = new ArrayList<Plot>();
        group(points, CurvePoint::plot).forEach((name, members) -> {
            var lines = new ArrayList<Series>();
            group(members, CurvePoint::series)
                    .forEach((series, line) -> lines.add(Series.line(
                            series,
                            line.stream().mapToDouble(CurvePoint::x).toArray(),
                            line.stream().mapToDouble(CurvePoint::y).toArray())));
            plots.add(
                    Plot.of(name, Axis.linear(across), name.contains("loss") ? Axis.log("") : Axis.linear(""), lines));
        });
        return plots;
    }

    /** The mean of a curve over the trials, in a band from their lowest to their highest. */
    public static Series band(String name, List<Outcome> outcomes, String plot, String series) {
        var spreads = outcomes.stream()
                .flatMap(outcome -> outcome.curve(plot, series).stream())
                .collect(Collectors.groupingBy(
                        CurvePoint::x, TreeMap::new, Collectors.summarizingDouble(CurvePoint::y)));
        return Series.line(
                        name,
                        spreads.keySet().stream()
                                .mapToDouble(Double::doubleValue)
                                .toArray(),
                        spreads.values().stream()
                                .mapToDouble(DoubleSummaryStatistics::getAverage)
                                .toArray())
                .within(
                        spreads.values().stream()
                                .mapToDouble(DoubleSummaryStatistics::getMin)
                                .toArray(),
                        spreads.values().stream()
                                .mapToDouble(DoubleSummaryStatistics::getMax)
                                .toArray());
    }

    private static Map<String, List<CurvePoint>> group(List<CurvePoint> points, Function<CurvePoint, String> key) {
        return points.stream().collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }
}
