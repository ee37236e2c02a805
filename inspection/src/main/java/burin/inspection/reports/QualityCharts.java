package burin.inspection.reports;

import burin.domain.plots.Axis;
import burin.domain.plots.HeatMap;
import burin.domain.plots.Plot;
import burin.domain.plots.Series;
import burin.domain.quality.Digest;
import burin.domain.quality.Quality;
import burin.inspection.reports.QualityView.Chart;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The quality view's charts. */
record QualityCharts(Breakdown groups, Terms terms) {
    List<Chart> all() {
        return List.of(firstPassYield(), control(), pareto(), map(), reviewTime(), agreement());
    }

    private Chart firstPassYield() {
        return overTime(Plot.of(
                terms.get("quality.yield"),
                time(),
                Axis.linear("%").between(0, 100),
                Series.bars("", steps(step -> 100 * step.firstPassYield().share()))));
    }

    private Chart control() {
        var places = places(groups.steps().size());
        double mean = groups.mean();
        var limits = terms.get("quality.limits");
        var series = new ArrayList<>(List.of(
                Series.line(limits, places, steps(step -> step.limits(mean).high()))
                        .dashed()
                        .coloured(Series.GREY),
                Series.line(limits, places, steps(step -> step.limits(mean).low()))
                        .dashed()
                        .coloured(Series.GREY),
                Series.line(terms.get("quality.mean"), places, steps(step -> mean))
                        .coloured(Series.GREEN),
                Series.line("", places, steps(Quality::defectsPerSquareMetre)).coloured(Series.BLUE),
                Series.points(
                                "",
                                places,
                                steps(step -> groups.beyondLimits(step) ? Double.NaN : step.defectsPerSquareMetre()))
                        .coloured(Series.BLUE)));
        if (groups.steps().stream().anyMatch(groups::beyondLimits)) {
            series.add(Series.points(
                            terms.get("quality.beyond"),
                            places,
                            steps(step -> groups.beyondLimits(step) ? step.defectsPerSquareMetre() : Double.NaN))
                    .coloured(Series.RED));
        }
        return overTime(
                Plot.of(terms.get("quality.density"), time(), Axis.linear("").startingAt(0), series));
    }

    private Chart overTime(Plot plot) {
        return new Chart(plot, spot -> groups.steps().get(spot.column()).firsts());
    }

    private Axis time() {
        var step = groups.all().step();
        var format = DateTimeFormatter.ofPattern(terms.of(step, "format"), terms.locale());
        return Axis.of(
                terms.of(step), groups.starts().stream().map(format::format).toList());
    }

    private double[] steps(ToDoubleFunction<Quality> value) {
        return groups.steps().stream().mapToDouble(value).toArray();
    }

    private static double[] places(int count) {
        return IntStream.range(0, count).asDoubleStream().toArray();
    }

    private Chart pareto() {
        var types = groups.types();
        return new Chart(
                Plot.of(
                        terms.get("quality.types"),
                        names(types),
                        Axis.linear("%").between(0, 100),
                        Series.bars(
                                terms.get("quality.share"),
                                IntStream.range(0, types.size())
                                        .mapToDouble(groups::share)
                                        .toArray()),
                        Series.line(
                                terms.get("quality.cumulative"),
                                places(types.size()),
                                IntStream.rangeClosed(1, types.size())
                                        .mapToDouble(groups::cumulative)
                                        .toArray())),
                spot -> types.get(spot.column()).passes());
    }

    private Chart map() {
        var cells = groups.cells();
        return new Chart(
                Plot.of(
                        terms.get("quality.map"),
                        Axis.linear(terms.get("report.along") + ", %").between(0, 100),
                        Axis.linear(terms.get("report.around") + ", °")
                                .between(0, 360)
                                .flipped(),
                        new HeatMap(
                                terms.get("quality.cylinders"),
                                Digest.COLUMNS,
                                cells.stream()
                                        .map(passes -> (double) passes.size())
                                        .toList())),
                spot -> cells.get(spot.row() * Digest.COLUMNS + spot.column()));
    }

    private Chart reviewTime() {
        var bands = groups.durations();
        return new Chart(
                Plot.of(
                        terms.get("quality.review"),
                        names(bands),
                        Axis.linear(terms.get("quality.inspections")),
                        Series.bars(
                                "",
                                bands.stream().mapToDouble(Quality.Group::count).toArray())),
                spot -> bands.get(spot.column()).passes());
    }

    private static Axis names(List<Quality.Group> named) {
        return Axis.of("", named.stream().map(Quality.Group::name).toList());
    }

    private Chart agreement() {
        var counts = IntStream.range(0, 4)
                .mapToObj(cell -> (double) Breakdown.cell(groups.agreement(), cell / 2, cell % 2))
                .toList();
        var judged = terms.list("quality.judged");
        return new Chart(
                Plot.matrix(
                        terms.get("quality.matrix"),
                        Axis.of(terms.get("report.model"), judged),
                        Axis.of(terms.get("quality.people"), judged),
                        new HeatMap(terms.get("report.findings"), 2, counts)),
                spot -> groups.all().passes().stream()
                        .filter(pass -> Breakdown.cell(pass.digest().agreement(), spot.row(), spot.column()) > 0)
                        .toList());
    }
}
