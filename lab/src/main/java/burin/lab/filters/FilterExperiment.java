package burin.lab.filters;

import burin.domain.Progress;
import burin.domain.plots.Axis;
import burin.domain.plots.Marker;
import burin.domain.plots.Plot;
import burin.domain.plots.Series;
import burin.domain.plots.Table;
import burin.inference.training.SlidingGain;
import burin.lab.Estimate;
import burin.lab.Experiment;
import burin.lab.Measurements;
import burin.lab.Outcome;
import burin.lab.Report;
import burin.lab.Trial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All filters see the same runs. The width is the factor on the boundary layer. */
record FilterExperiment(SlidingGain modified, double width, int runs) implements Experiment {
    private static final String PART = "part";
    private static final String EXACT = "exact model";
    private static final String FAULTY = "model error";
    private static final String STABILITY = "stability";
    private static final String TRUTH = "truth";
    private static final String HEADLINE = "velocity";
    private static final List<String> FILTERS = List.of("kalman", "svsf", "modified-svsf");

    @Override
    public String dataHash() {
        return "actuator-1";
    }

    @Override
    public String split() {
        return "Nothing is learned; every filter follows the same " + runs + " simulated runs.";
    }

    @Override
    public List<Map<String, String>> cases() {
        return Stream.of(EXACT, FAULTY, STABILITY)
                .map(part -> Map.of(PART, part))
                .toList();
    }

    private StateFilter filter(String name) {
        return switch (name) {
            case "kalman" -> new StateFilter.Kalman();
            case "svsf" -> new StateFilter.Sliding(new SlidingGain(modified.gamma(), 1), width);
            default -> new StateFilter.Sliding(modified, width);
        };
    }

    @Override
    public Measurements run(Trial trial) {
        var random = new SplittableRandom(trial.seed());
        if (trial.get(PART).equals(STABILITY)) {
            return Stability.measure(Actuator.run(random, true), modified.gamma(), width);
        }
        var measured = new Measurements();
        var errors = new double[FILTERS.size()][Actuator.STATES.size()][runs];
        for (int number = 0; number < runs; number++) {
            trial.progress().report(Progress.Stage.SIMULATING, (double) number / runs);
            var run = Actuator.run(random, trial.get(PART).equals(FAULTY));
            for (int place = 0; place < FILTERS.size(); place++) {
                var rmse = filter(FILTERS.get(place)).rmse(run);
                for (int state = 0; state < rmse.length; state++) {
                    errors[place][state][number] = rmse[state];
                }
            }
            if (number == 0) {
                trace(run, measured);
            }
        }
        FILTERS.forEach(name -> putByState(measured, "rmse " + name, errors[FILTERS.indexOf(name)]));
        return measured;
    }

    private void trace(List<Actuator.Moment> run, Measurements measured) {
        var truths = new double[Actuator.STATES.size()][];
        Arrays.setAll(
                truths,
                state -> run.stream()
                        .mapToDouble(moment -> moment.truth().getEntry(state))
                        .toArray());
        putByState(measured, TRUTH, truths);
        FILTERS.forEach(name -> putByState(measured, name, filter(name).follow(run)));
    }

    private static void putByState(Measurements measured, String name, double[][] values) {
        Actuator.STATES.forEach(state -> measured.put(name + " " + state, values[Actuator.STATES.indexOf(state)]));
    }

    @Override
    public Report report(List<Outcome> outcomes) {
        var summary = new LinkedHashMap<String, Object>();
        var rows = new ArrayList<List<Object>>();
        var plots = new ArrayList<Plot>();
        Outcome.by(PART, outcomes).forEach((part, trials) -> {
            if (part.equals(STABILITY)) {
                plots.addAll(Stability.plots(trials.get(0), modified.gamma()));
                return;
            }
            var byFilter = new LinkedHashMap<String, Object>();
            for (var name : FILTERS) {

                var row = new ArrayList<Object>(List.of(part, name));
                for (var state : Actuator.STATES) {
                    var rmse = Estimate.of(trials.stream()
                            .flatMapToDouble(trial -> Arrays.stream(trial.values("rmse " + name + " " + state)))
                            .toArray());
                    if (state.equals(HEADLINE)) {
                        byFilter.put(name, rmse.mean());
                    }
                    row.addAll(List.of(rmse.mean(), rmse.high() - rmse.mean()));
                }

                rows.add(row);
            }
            summary.put(part.replace(' ', '_'), byFilter);
            Actuator.STATES.forEach(state -> plots.add(traces(trials.get(0), state)));
        });
        var header = Stream.concat(
                        Stream.of("plant", "filter"),
                        Actuator.STATES.stream().flatMap(state -> Stream.of(state, "± " + state)))
                .toList();
        var note = "Means over the runs, with their 95 % intervals. Modified-SVSF is a reconstruction, here with eta = "
                + modified.eta() + ".";
        return new Report(
                Map.of(HEADLINE + "_rmse", summary),
                List.of(Table.of("RMSE", header, rows).noting(note)),
                plots);
    }

    private static Plot traces(Outcome trial, String state) {
        var times = IntStream.rangeClosed(1, Actuator.STEPS).asDoubleStream().toArray();
        var lines = new ArrayList<Series>();
        FILTERS.forEach(name -> lines.add(Series.line(name, times, trial.values(name + " " + state))));
        lines.add(Series.line(TRUTH, times, trial.values(TRUTH + " " + state))
                .dashed()
                .coloured(Series.GREY));
        boolean faulty = trial.get(PART).equals(FAULTY);
        return Plot.of(
                        (faulty ? "Model error: " : "Exact model: ") + state,
                        Axis.linear("time, ms"),
                        Axis.linear(state),
                        lines)
                .marked(faulty ? List.of(Marker.atX(Actuator.CHANGE, "the plant changes")) : List.of());
    }
}
