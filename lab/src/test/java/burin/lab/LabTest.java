package burin.lab;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.InputException;
import burin.domain.Progress;
import burin.domain.plots.Axis;
import burin.domain.plots.Plot;
import burin.domain.plots.Series;
import burin.domain.plots.Table;
import burin.inference.runs.Run;
import burin.inference.runs.Runs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LabTest {
    @TempDir
    Path folder;

    private final List<String> ran = new ArrayList<>();
    private final Study study = new Planted();
    private final Lab lab = new Lab(List.of(study));
    private String dataHash = "first";

    /** Measures its seed, times ten for the large case. */
    private final class Planted implements Study, Experiment {
        @Override
        public String name() {
            return "planted";
        }

        @Override
        public String purpose() {
            return "";
        }

        @Override
        public List<Parameter> parameters() {
            return List.of(
                    Parameter.choices("size", List.of("small", "large"), "").orElse("small,large"));
        }

        @Override
        public Experiment prepare(Arguments arguments) {
            return this;
        }

        @Override
        public String dataHash() {
            return dataHash;
        }

        @Override
        public String split() {
            return "none";
        }

        @Override
        public List<Map<String, String>> cases() {
            return List.of(Map.of("size", "small"), Map.of("size", "large"));
        }

        @Override
        public Measurements run(Trial trial) {
            trial.progress().report(Progress.Stage.TRAINING, 0.5);
            ran.add(trial.get("size") + trial.seed());
            return new Measurements()
                    .put("value", trial.seed() * (trial.get("size").equals("large") ? 10 : 1))
                    .put("lost", Double.NaN);
        }

        @Override
        public Report report(List<Outcome> outcomes) {
            var estimate = Estimate.overSeeds(outcomes, "value");
            var row = List.of(estimate.low(), outcomes.get(0).value("lost"), 3, "text");
            return new Report(
                    Map.of("mean", estimate.mean()),
                    List.of(Table.of("Values", List.of("low", "lost", "count", "name"), List.of(row))),
                    List.of(Plot.of(
                            "Gap", Axis.linear(""), Axis.linear("").startingAt(0), Series.bars("", 1, Double.NaN))));
        }
    }

    private Run create(Map<String, String> given) {
        return new Runs(folder.resolve("runs")).create(lab.record(study, Arguments.of(study, given)));
    }

    private Result perform(Run run, Progress progress) {
        run.perform(progress, own -> lab.perform(run, note -> {}, own));
        return new Sweep(run.folder()).result();
    }

    @Test
    void seedsGiveAMeanAndAnIntervalThatSurviveTheDisk() {
        var report = perform(create(Map.of()), Progress.SILENT).report();

        // The seeds' means are 5.5, 11 and 16.5, and Student's t for two degrees of freedom is 4.3027.
        assertEquals(Map.of("mean", 11.0), report.figures());
        var row = report.tables().get(0).rows().get(0);
        assertEquals(11 - 4.3027 * 5.5 / Math.sqrt(3), (Double) row.get(0), 1e-3);
        assertEquals(List.of(Double.NaN, 3L, "text"), row.subList(1, 4));
        assertEquals(
                Plot.of(
                        "Gap (simulated data)",
                        Axis.linear(""),
                        Axis.linear("").startingAt(0),
                        Series.bars("", 1, Double.NaN)),
                report.plots().get(0));
    }

    @Test
    void aCancelledRunGoesOnWithoutRepeatingATrial() {
        var run = create(Map.of("seeds", "2"));
        assertThrows(
                CancellationException.class,
                () -> perform(run, (stage, fraction) -> {
                    if (fraction > 0.6) {
                        throw new CancellationException();
                    }
                }));
        assertEquals(3, new Sweep(run.folder()).current().orElseThrow().entry().index());

        perform(run, Progress.SILENT);

        assertEquals(List.of("small1", "large1", "small2", "large2"), ran);
    }

    @Test
    void trialsRunOneByOneInAnyOrderGiveTheSameResult() {
        var sweep = new Sweep(folder.resolve("array"));
        var runs = new Runs(folder.resolve("runs"));
        lab.plan(study, Arguments.of(study, Map.of("seeds", "2")), sweep);
        IntStream.of(4, 1, 4).forEach(index -> lab.performTrial(sweep, index, Progress.SILENT));
        assertTrue(assertThrows(InputException.class, () -> lab.gather(sweep, runs))
                .getMessage()
                .contains("lacks the trials 2,3."));
        IntStream.of(3, 2).forEach(index -> lab.performTrial(sweep, index, Progress.SILENT));

        var gathered = perform(lab.gather(sweep, runs), Progress.SILENT);

        assertEquals(List.of("large2", "small1", "small2", "large1"), ran);
        assertEquals(perform(create(Map.of("seeds", "2")), Progress.SILENT), gathered);
    }

    @Test
    void aRunIsRepeatedOnlyOnTheSameData() {
        var first = perform(create(Map.of("seeds", "1", "seed", "7")), Progress.SILENT);
        var runs = new Runs(folder.resolve("runs"));
        assertEquals(first, perform(runs.create(lab.repetition(first.plan())), Progress.SILENT));

        dataHash = "second";

        assertThrows(InputException.class, () -> perform(runs.create(lab.repetition(first.plan())), Progress.SILENT));
    }

    @Test
    void aComparisonShowsFiguresAndOnlyWhatDiffers() {
        var results = new LinkedHashMap<String, Result>();
        List.of("1", "2")
                .forEach(seed ->
                        results.put(seed, perform(create(Map.of("seeds", "1", "seed", seed)), Progress.SILENT)));

        var tables = Contrast.of(results).tables();

        assertEquals(List.of(List.of("mean", 5.5, 11.0)), tables.get(0).rows());
        assertEquals(List.of(List.of("seed", "1", "2")), tables.get(1).rows());
    }

    @Test
    void valuesAreCheckedAndSpelledOneWay() {
        assertEquals(
                "large,small",
                Arguments.of(study, Map.of("size", " LARGE, small,large")).text("size"));
        assertThrows(InputException.class, () -> Arguments.of(study, Map.of("size", "huge")));
        assertThrows(InputException.class, () -> Arguments.of(study, Map.of("seeds", "0")));
    }
}
