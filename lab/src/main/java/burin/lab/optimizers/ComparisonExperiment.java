package burin.lab.optimizers;

import burin.domain.plots.Axis;
import burin.domain.plots.Plot;
import burin.domain.plots.Series;
import burin.domain.plots.Table;
import burin.inference.training.OptimizerChoice;
import burin.lab.Curves;
import burin.lab.Estimate;
import burin.lab.Measurements;
import burin.lab.Outcome;
import burin.lab.Report;
import burin.lab.Trial;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The optimizers are named as they were typed. */
record ComparisonExperiment(Course course, List<String> optimizers) implements CourseExperiment {
    private static final String OPTIMIZER = "optimizer";

    @Override
    public List<Map<String, String>> cases() {
        return optimizers.stream().map(name -> Map.of(OPTIMIZER, name)).toList();
    }

    @Override
    public Measurements run(Trial trial) {
        var optimizer = OptimizerChoice.parse(trial.get(OPTIMIZER));
        if (trial.firstSeed()) {
            course.warmUp(optimizer, trial.progress());
        }
        return course.train(trial, optimizer);
    }

    @Override
    public Report report(List<Outcome> outcomes) {
        var groups = Outcome.by(OPTIMIZER, outcomes);
        var accuracies = new LinkedHashMap<String, Object>();
        var divergences = new LinkedHashMap<String, Object>();
        var rows = new ArrayList<List<Object>>();
        groups.forEach((name, trials) -> {
            var sound = trials.stream().filter(trial -> !course.diverged(trial)).toList();
            var accuracy = estimate(sound, course::accuracy);
            accuracies.put(name, accuracy.mean());
            if (sound.size() < trials.size()) {
                divergences.put(name, trials.size() - sound.size());
            }
            rows.add(List.of(
                    name,
                    accuracy.mean(),
                    accuracy.deviation(),
                    estimate(sound, trial -> course.bestAccuracy(trial, Integer.MAX_VALUE))
                            .mean(),
                    estimate(sound, trial -> Course.least(trial.curve(Course.LOSS, Course.TRAINING)))
                            .mean(),
                    estimate(sound, trial -> Course.last(trial, Course.TIME, Course.TRAINING))
                            .mean(),
                    Math.round(trials.get(0).value(Course.STATE_BYTES)),
                    trials.size() - sound.size()));
        });
        var header = List.of(
                OPTIMIZER,
                "accuracy, %",
                "deviation",
                "best epoch's, %",
                "least training loss",
                "time, s",
                "state, bytes",
                "diverged");
        var note = course.description() + " Means over the seeds that did not diverge. Accuracy is on the "
                + course.scoredOn()
                + " part after the last epoch; the best epoch's is chosen on that same part, and so flatters.";
        var summary = new LinkedHashMap<String, Object>(Map.of("accuracy", accuracies));
        summary.put("diverged", divergences);
        return new Report(
                summary, List.of(Table.of("Optimizers", header, rows).noting(note), trials(outcomes)), plots(groups));
    }

    private static Estimate estimate(List<Outcome> trials, ToDoubleFunction<Outcome> figure) {
        return Estimate.of(trials.stream().mapToDouble(figure).toArray());
    }

    private Table trials(List<Outcome> outcomes) {
        var rows = outcomes.stream()
                .map(trial -> List.of(
                        trial.get(OPTIMIZER),
                        trial.seed(),
                        course.accuracy(trial),
                        Course.last(trial, Course.TIME, Course.TRAINING),
                        ending(trial)))
                .toList();
        return Table.of("Trials", List.of(OPTIMIZER, "seed", "accuracy, %", "time, s", "ending"), rows);
    }

    private String ending(Outcome trial) {
        if (trial.values(Course.DIVERGED).length > 0) {
            return "diverged in epoch " + (int) trial.value(Course.DIVERGED);
        }
        return course.diverged(trial) ? "diverged" : "finished";
    }

    private List<Plot> plots(Map<String, List<Outcome>> groups) {
        var part = course.scoredOn().equals(Course.TEST) ? "Test" : "Validation";
        return Stream.of(
                        plots(groups, "Training loss", Course.LOSS, Course.TRAINING),
                        plots(groups, part + " error", Course.ERROR, course.scoredOn()),
                        plots(groups, part + " loss", Course.LOSS, course.scoredOn()))
                .flatMap(List::stream)
                .toList();
    }

    private static List<Plot> plots(Map<String, List<Outcome>> groups, String title, String plot, String series) {
        var byEpoch = new ArrayList<Series>();
        var byTime = new ArrayList<Series>();
        groups.forEach((name, trials) -> {
            var band = Curves.band(name, trials, plot, series);
            var times = Curves.band(name, trials, Course.TIME, Course.TRAINING);
            var x = band.x().stream()
                    .map(epoch -> times.y().get(times.x().indexOf(epoch)))
                    .toList();
            byEpoch.add(band);
            byTime.add(new Series(band.kind(), name, x, band.y(), band.low(), band.high(), band.colour()));
        });
        var up = plot.equals(Course.LOSS) ? Axis.log(plot) : Axis.linear(plot).startingAt(0);
        return List.of(
                Plot.of(title + " by epoch", Axis.linear("epoch"), up, byEpoch),
                Plot.of(title + " by wall time", Axis.log(Course.TIME), up, byTime));
    }
}
