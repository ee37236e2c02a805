package burin.lab.battery;

import burin.domain.plots.Axis;
import burin.domain.plots.Plot;
import burin.domain.plots.Series;
import burin.domain.plots.Table;
import burin.lab.Measurements;
import burin.lab.Outcome;
import burin.lab.Report;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/** The errors on each test cycle, in percent of charge, and the estimates against the truth. */
final class BatteryReport {
    private static final List<String> FIGURES =
            List.of("MAE, %", "RMSE, %", "largest, %", "unfiltered, %", "late start, %");
    private static final int MOST_POINTS = 3000;
    private static final String NOTE =
            "Unfiltered is the MAE of the network alone. Late start is the MAE without the log's first third, so that"
                    + " the estimate begins under load. Figures are missing where training diverged or a log has no truth.";

    private BatteryReport() {}

    /** One model on one of its fold's test cycles. */
    private record Tested(String training, String history, Cycle cycle, int index, Outcome trial) {
        double figure(int place) {
            var figures = trial.values("errors " + index);
            return figures.length == 0 ? Double.NaN : figures[place];
        }

        double[] estimates() {
            return trial.values("estimates " + index);
        }
    }

    static void measure(ChargeModel model, Cycle cycle, int index, Measurements measured) {
        var answers = model.answers(cycle.readings());
        var estimates = model.filtered(cycle.readings(), answers);
        measured.put("estimates " + index, shown(estimates));
        if (cycle.truth().length > 0) {
            int cut = answers.length / 3;
            var late = cycle.readings().from(cut);
            var errors = errors(estimates, cycle.truth());
            measured.put(
                    "errors " + index,
                    errors.getMean(),
                    errors.getQuadraticMean(),
                    errors.getMax(),
                    errors(answers, cycle.truth()).getMean(),
                    errors(model.filtered(late, model.answers(late)), Readings.rest(cycle.truth(), cut))
                            .getMean());
        }
    }

    private static SummaryStatistics errors(double[] estimates, double[] truth) {
        var errors = new SummaryStatistics();
        IntStream.range(0, truth.length)
                .forEach(second -> errors.addValue(100 * Math.abs(estimates[second] - truth[second])));
        return errors;
    }

    /** The seconds that a plot shows, with the last among them. */
    private static IntStream shownSeconds(int seconds) {
        int stride = 1 + seconds / MOST_POINTS;
        return IntStream.iterate(
                (seconds - 1) % stride, second -> second >= 0 && second < seconds, second -> second + stride);
    }

    private static double[] shown(double[] shares) {
        return shownSeconds(shares.length)
                .mapToDouble(second -> 100 * shares[second])
                .toArray();
    }

    static Report of(BatteryExperiment experiment, List<Outcome> outcomes) {
        var tests = outcomes.stream()
                .flatMap(trial -> {
                    var fold = experiment.fold(trial.get(BatteryExperiment.FOLD));
                    return IntStream.range(0, fold.test().size())
                            .mapToObj(index -> new Tested(
                                    fold.group(),
                                    trial.get(BatteryExperiment.HISTORY),
                                    fold.test().get(index),
                                    index,
                                    trial));
                })
                .toList();
        var overall = table(
                "State of charge",
                tests,
                List.of("trained on", "history"),
                test -> List.of(test.training(), test.history()));
        var byCycle = table(
                "By cycle",
                tests,
                List.of("trained on", "history", "cycle"),
                test -> List.of(test.training(), test.history(), test.cycle().name()));
        var plots = new ArrayList<Plot>();
        var firstSeed = tests.stream()
                .filter(test -> test.trial().seed() == outcomes.get(0).seed() && test.estimates().length > 0);
        firstSeed
                .collect(Collectors.groupingBy(Tested::cycle, LinkedHashMap::new, Collectors.toList()))
                .forEach((cycle, models) -> plots.addAll(plots(cycle, models)));
        return new Report(
                Map.of("mae", overall.rows().get(0).get(2)),
                List.of(overall.noting("Means over the test cycles. " + NOTE), byCycle),
                plots);
    }

    private static Table table(
            String title, List<Tested> tests, List<String> keys, Function<Tested, List<Object>> key) {
        var rows = new ArrayList<List<Object>>();
        tests.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .forEach((names, members) -> {
                    var row = new ArrayList<>(names);
                    var known = members.stream()
                            .filter(test -> test.cycle().truth().length > 0)
                            .toList();
                    IntStream.range(0, FIGURES.size())
                            .forEach(place -> row.add(known.stream()
                                    .mapToDouble(test -> test.figure(place))
                                    .average()
                                    .orElse(Double.NaN)));
                    rows.add(row);
                });
        return Table.of(title, Stream.concat(keys.stream(), FIGURES.stream()).toList(), rows);
    }

    private static List<Plot> plots(Cycle cycle, List<Tested> models) {
        var minutes = shownSeconds(cycle.readings().seconds())
                .mapToDouble(second -> (second + 1) / 60.0)
                .toArray();
        var truth = shown(cycle.truth());
        var estimates = new ArrayList<Series>();
        var errors = new ArrayList<Series>();
        // The headline's line comes last, and so lies on top.
        for (int place = models.size() - 1; place >= 0; place--) {
            var model = models.get(place);
            var name = model.training() + (model.history().equals(BatteryExperiment.PAST) ? "" : ", no history");
            var values = model.estimates();
            estimates.add(Series.line(name, minutes, values).coloured(place));
            if (truth.length > 0) {
                var misses = IntStream.range(0, truth.length)
                        .mapToDouble(index -> values[index] - truth[index])
                        .toArray();
                errors.add(Series.line(name, minutes, misses).coloured(place));
            }
        }
        var time = Axis.linear("time, min");
        var charge = Axis.linear("state of charge, %");
        if (truth.length == 0) {
            return List.of(Plot.of(cycle.name(), time, charge, estimates));
        }
        estimates.add(Series.line("truth", minutes, truth).dashed().coloured(Series.GREY));
        return List.of(
                Plot.of(cycle.name(), time, charge, estimates),
                Plot.of("Error on " + cycle.name(), time, Axis.linear("estimate minus truth, %"), errors));
    }
}
