package burin.lab.optimizers;

import burin.domain.Codes;
import burin.domain.plots.Axis;
import burin.domain.plots.HeatMap;
import burin.domain.plots.Plot;
import burin.domain.plots.Table;
import burin.inference.training.OptimizerChoice;
import burin.lab.Measurements;
import burin.lab.Outcome;
import burin.lab.Report;
import burin.lab.Trial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;

/** Each point is a trial of its own, so a stopped run goes on where it was. */
record SensitivityExperiment(Course course, List<Grid> grids, int earlyEpoch) implements CourseExperiment {
    private static final String POINT = "settings";
    private static final int MOST_ROWS = 18;
    /** The heat maps hold them all. */
    private static final int LISTED = 6;

    /** Means over the seeds, in percent. {@code last} is not a number if any seed diverged. */
    private record Scored(OptimizerChoice point, double best, double early, double last) {
        boolean diverged() {
            return Double.isNaN(last);
        }
    }

    @Override
    public List<Map<String, String>> cases() {
        return grids.stream()
                .flatMap(grid -> grid.points().stream())
                .map(point -> Map.of(POINT, point.toString()))
                .toList();
    }

    @Override
    public Measurements run(Trial trial) {
        return course.train(trial, OptimizerChoice.parse(trial.get(POINT)));
    }

    @Override
    public Report report(List<Outcome> outcomes) {
        var byPoint = Outcome.by(POINT, outcomes);
        var accuracies = new LinkedHashMap<String, Object>();
        var overview = new ArrayList<List<Object>>();
        var rows = new ArrayList<List<Object>>();
        var plots = new ArrayList<Plot>();
        for (var grid : grids) {
            var name = Codes.of(grid.kind());
            var points = grid.points().stream()
                    .map(point -> scored(point, Objects.requireNonNull(byPoint.get(point.toString()))))
                    .toList();
            var sound = points.stream()
                    .filter(point -> !point.diverged())
                    .sorted(Comparator.comparingDouble(Scored::best).reversed())
                    .toList();
            var winner = sound.stream().findFirst();
            double best = winner.map(Scored::best).orElse(Double.NaN);
            accuracies.put(name, best);
            overview.add(List.of(
                    name,
                    points.size(),
                    points.size() - sound.size(),
                    best,
                    sound.stream().mapToDouble(Scored::best).min().orElse(Double.NaN),
                    winner.map(point -> point.point().toString()).orElse("")));
            sound.stream()
                    .limit(LISTED)
                    .forEach(point ->
                            rows.add(List.of(point.point().toString(), point.best(), point.early(), point.last())));
            plots.addAll(maps(name + ": best accuracy", grid, points, Scored::best));
            plots.addAll(maps(name + ": accuracy by epoch " + earlyEpoch, grid, points, Scored::early));
        }
        var note = course.description() + " Each point counts with its best epoch on the " + course.scoredOn()
                + " part. Points that diverged are left out here, and are empty in the heat maps.";
        return new Report(
                Map.of("accuracy", accuracies),
                List.of(
                        Table.of(
                                        "Sensitivity",
                                        List.of(
                                                "optimizer",
                                                "points",
                                                "diverged",
                                                "best, %",
                                                "worst, %",
                                                "best settings"),
                                        overview)
                                .noting(note),
                        Table.of("Best points", List.of(POINT, "best, %", "early, %", "last, %"), rows)),
                plots);
    }

    private Scored scored(OptimizerChoice point, List<Outcome> trials) {
        return new Scored(
                point,
                mean(trials, trial -> course.bestAccuracy(trial, Integer.MAX_VALUE)),
                mean(trials, trial -> course.bestAccuracy(trial, earlyEpoch)),
                mean(trials, course::accuracy));
    }

    private static double mean(List<Outcome> trials, ToDoubleFunction<Outcome> figure) {
        return trials.stream().mapToDouble(figure).average().orElseThrow();
    }

    /** The last setting runs across, and the combinations of the others down, over as many maps as they need. */
    private static List<Plot> maps(String title, Grid grid, List<Scored> points, ToDoubleFunction<Scored> figure) {
        var across = List.of(grid.across());
        var columns = points.stream()
                .map(point -> Grid.spelled(point.point(), across))
                .distinct()
                .toList();
        var rows = points.stream()
                .map(point -> Grid.spelled(point.point(), grid.down()))
                .distinct()
                .toList();
        var cells = new double[rows.size()][columns.size()];
        Arrays.stream(cells).forEach(row -> Arrays.fill(row, Double.NaN));
        for (var point : points) {
            cells[rows.indexOf(Grid.spelled(point.point(), grid.down()))][
                            columns.indexOf(Grid.spelled(point.point(), across))] =
                    point.diverged() ? Double.NaN : figure.applyAsDouble(point);
        }
        var plots = new ArrayList<Plot>();
        for (int from = 0; from < rows.size(); from += MOST_ROWS) {
            int to = Math.min(rows.size(), from + MOST_ROWS);
            plots.add(Plot.matrix(
                    rows.size() > MOST_ROWS ? title + ", part " + (plots.size() + 1) : title,
                    Axis.of(grid.across(), columns),
                    Axis.of(String.join(", ", grid.down()), rows.subList(from, to)),
                    HeatMap.of("accuracy, %", Arrays.copyOfRange(cells, from, to))));
        }
        return plots;
    }
}
