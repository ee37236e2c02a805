package burin.lab.diagnosis;

import burin.domain.plots.Axis;
import burin.domain.plots.HeatMap;
import burin.domain.plots.Plot;
import burin.domain.plots.Series;
import burin.inference.training.DivergedException;
import burin.lab.Estimate;
import burin.lab.Measurements;
import burin.lab.Outcome;
import burin.lab.Trial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A finished trial of a method on a split, and what such a trial measures. */
record Tested(Split split, Outcome outcome) {
    static final String SECONDS = "seconds";
    static final String MEGABYTES = "megabytes";
    static final String VALIDATION_LOSS = "validation loss";

    private static final String CONFUSION = "confusion ";
    private static final String MAP = "map ";
    private static final int MAPPED_WINDOWS = 450;

    /**
     * Trains and tests. A diverged training gives no measurements.
     *
     * @param mapped whether to lay out the test windows by their features
     * @param saved whether to keep the model
     */
    static Measurements run(
            Method method, String optimizer, Split split, Setup setup, Trial trial, boolean mapped, boolean saved) {
        var measured = new Measurements();
        var fitting = new Fitting(method, split, setup, trial);
        var labels = split.labels();
        try (var classifier = fitting.train(optimizer, trial.progress().part(0, 0.9))) {
            var model = fitting.model(classifier);
            if (saved) {
                model.save(trial.modelFile());
            }
            measured.put(SECONDS, fitting.seconds())
                    .put(MEGABYTES, model.bytes() / 1e6)
                    .put(VALIDATION_LOSS, fitting.validate(classifier).loss());
            var scored = new ArrayList<Window>();
            split.tests().forEach((name, segments) -> {
                var windows = Segment.windows(segments, labels, setup.window(), setup.window());
                measured.put(
                        CONFUSION + name,
                        fitting.score(classifier, windows, trial.progress().part(0.95, 0.95))
                                .confusion()
                                .counts());
                scored.addAll(split.scoredTests().contains(name) ? windows : List.of());
            });
            if (mapped) {
                var windows = Fitting.thinned(scored, MAPPED_WINDOWS);
                var places = Tsne.embed(classifier.features(windows), trial.seed());
                measured.put(MAP + "x", places[0])
                        .put(MAP + "y", places[1])
                        .put(
                                MAP + "label",
                                windows.stream().mapToDouble(Window::label).toArray());
            }
            return measured;
        } catch (DivergedException e) {
            return measured;
        }
    }

    boolean diverged() {
        return Double.isNaN(outcome.value(SECONDS));
    }

    /** In percent. A diverged training gets nothing right, so that it cannot drop out of a mean and flatter it. */
    double accuracy(String test) {
        return diverged() ? 0 : new Confusion(outcome.values(CONFUSION + test)).accuracy();
    }

    /** Over the scored tests. */
    static Estimate accuracy(List<Tested> trials) {
        return overSeeds(trials, tested -> tested.split.scoredTests().stream().mapToDouble(tested::accuracy));
    }

    static Estimate accuracy(List<Tested> trials, String test) {
        return overSeeds(trials, tested -> DoubleStream.of(tested.accuracy(test)));
    }

    private static Estimate overSeeds(List<Tested> trials, Function<Tested, DoubleStream> accuracies) {
        var byOutcome = trials.stream().collect(Collectors.toMap(Tested::outcome, Function.identity()));
        return Estimate.overSeeds(outcomes(trials), outcome -> accuracies.apply(byOutcome.get(outcome)))
                .within(0, 100);
    }

    static List<Outcome> outcomes(List<Tested> trials) {
        return trials.stream().map(Tested::outcome).toList();
    }

    /** Those whose case has this value. */
    static List<Tested> with(List<Tested> trials, String name, String value) {
        return trials.stream()
                .filter(tested -> tested.outcome.get(name).equals(value))
                .toList();
    }

    /** A sentence for a table's note, or nothing. */
    static String divergence(List<Tested> trials) {
        long count = trials.stream().filter(Tested::diverged).count();
        return count == 0 ? "" : " " + count + " of " + trials.size() + " trainings diverged and count as 0 %.";
    }

    /** Summed over the trials and their scored tests. */
    static Plot confusion(String title, List<Tested> trials) {
        var labels = trials.stream()
                .flatMap(tested -> tested.split.labels().stream())
                .distinct()
                .sorted()
                .toList();
        var matrix = new double[labels.size()][labels.size()];
        for (var tested : trials) {
            tested.split
                    .scoredTests()
                    .forEach(test -> new Confusion(tested.outcome.values(CONFUSION + test))
                            .addTo(matrix, labels, tested.split.labels()));
        }
        return Plot.matrix(
                title, Axis.of("answer", labels), Axis.of("truth", labels), HeatMap.of("windows, all seeds", matrix));
    }

    Optional<Plot> map(String title) {
        var truth = outcome.values(MAP + "label");
        var x = outcome.values(MAP + "x");
        var y = outcome.values(MAP + "y");
        var series = new ArrayList<Series>();
        for (var label : split.labels()) {
            var members = IntStream.range(0, truth.length)
                    .filter(point -> truth[point] == series.size())
                    .toArray();
            series.add(Series.points(
                    label,
                    Arrays.stream(members).mapToDouble(point -> x[point]).toArray(),
                    Arrays.stream(members).mapToDouble(point -> y[point]).toArray()));
        }
        return truth.length == 0
                ? Optional.empty()
                : Optional.of(Plot.of(title, Axis.linear("t-SNE 1"), Axis.linear("t-SNE 2"), series));
    }
}
