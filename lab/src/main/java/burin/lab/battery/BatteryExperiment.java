package burin.lab.battery;

import burin.domain.Sha256;
import burin.inference.training.DivergedException;
import burin.lab.Experiment;
import burin.lab.Measurements;
import burin.lab.Outcome;
import burin.lab.Report;
import burin.lab.Trial;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Folds by histories.
 *
 * @param temperature whether every log has one
 * @param saved applied instead of training, if there is one
 */
record BatteryExperiment(
        Folds folds,
        List<String> histories,
        boolean temperature,
        ChargeTrainer trainer,
        @Nullable ChargeModel saved) implements Experiment {
    static final String PAST = "past";
    static final String FOLD = "fold";
    static final String HISTORY = "history";

    @Override
    public String dataHash() {
        var digest = Sha256.start();
        folds.cycles().forEach(cycle -> digest.update(cycle.hash().getBytes(StandardCharsets.UTF_8)));
        return HexFormat.of()
                .formatHex(digest.digest((saved == null ? "" : saved.json()).getBytes(StandardCharsets.UTF_8)));
    }

    @Override
    public String split() {
        return folds.split();
    }

    @Override
    public List<String> notes() {
        var notes = new ArrayList<>(folds.notes());
        if (saved == null
                && !temperature
                && folds.cycles().anyMatch(cycle -> cycle.readings().celsius().length > 0)) {
            notes.add("Not every log has a temperature, so none is used.");
        }
        if (saved != null && saved.simulated()) {
            notes.add("This model has seen a simulated cell only.");
        }
        return notes;
    }

    @Override
    public List<Map<String, String>> cases() {
        return histories.stream()
                .flatMap(history -> IntStream.range(0, folds.all().size())
                        .<Map<String, String>>mapToObj(
                                fold -> new TreeMap<>(Map.of(FOLD, label(fold), HISTORY, history))))
                .toList();
    }

    /** Numbered, since two files may differ in their endings alone. */
    private String label(int fold) {
        return folds.all().size() == 1
                ? folds.all().get(0).name()
                : folds.all().get(fold).name() + " (" + (fold + 1) + ")";
    }

    Folds.Fold fold(String label) {
        return IntStream.range(0, folds.all().size())
                .filter(fold -> label(fold).equals(label))
                .mapToObj(folds.all()::get)
                .findFirst()
                .orElseThrow();
    }

    @Override
    public Measurements run(Trial trial) {
        var fold = fold(trial.get(FOLD));
        var measured = new Measurements();
        ChargeModel model;
        try {
            model = saved != null
                    ? saved
                    : trainer.train(fold.training(), trial.get(HISTORY).equals(PAST), temperature, trial);
        } catch (DivergedException e) {
            return measured;
        }
        if (saved == null && fold.name().equals(fold.group())) {
            model.save(trial.modelFile());
        }
        for (int index = 0; index < fold.test().size(); index++) {
            BatteryReport.measure(model, fold.test().get(index), index, measured);
        }
        return measured;
    }

    @Override
    public Report report(List<Outcome> outcomes) {
        return BatteryReport.of(this, outcomes);
    }
}
