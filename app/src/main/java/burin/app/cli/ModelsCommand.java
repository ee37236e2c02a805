package burin.app.cli;

import burin.domain.Codes;
import burin.domain.learning.Activation;
import burin.domain.learning.Duel;
import burin.domain.learning.KnownModel;
import burin.domain.learning.Rate;
import burin.domain.learning.Trial;
import burin.inspection.learning.Models;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "models",
        description = "List the models, or compare, promote or export one.",
        footer = "MODEL is an id, active, bundled, or a model file, which is then added to the workspace.")
@SuppressWarnings("NullAway.Init")
final class ModelsCommand implements Runnable {
    @ParentCommand
    BurinCommand burin;

    static KnownModel named(BurinCommand burin, String name) {
        var models = burin.workspace().learning().models();
        return Files.isRegularFile(Path.of(name)) ? models.add(Path.of(name)) : models.get(name);
    }

    @Override
    public void run() {
        var active = models().active().model();
        TableText.print(
                burin.out(),
                List.of("model", "state", "network", "test accuracy %", "types right %", "learned from"),
                models().all(burin.err()::println).stream()
                        .map(model -> List.of(
                                model.name(),
                                model.name().equals(active) ? "active" : "",
                                model.card().network(),
                                100 * model.card().test().accuracy(),
                                100 * model.card().test().typeAccuracy(),
                                model.card().training().data()))
                        .toList());
    }

    @Command(description = "Set a model against the active one on judged cylinders that neither has seen.")
    void compare(@Parameters(paramLabel = "MODEL") String name) {
        Duel duel;
        try (var progress = new ProgressLine(burin.err(), name)) {
            duel = burin.workspace().learning().trials().compare(named(burin, name), progress);
        }
        var out = burin.out();
        out.println(
                duel.active().cases().size() + " findings of " + duel.cylinders() + " cylinders; 95 % intervals.\n");
        TableText.print(
                out,
                List.of(
                        "",
                        "new: " + duel.challenger().model().name(),
                        "active: " + duel.active().model().name()),
                List.of(
                        row("missed defects", duel, trial -> rate(trial.missedDefects())),
                        row("false alarms", duel, trial -> rate(trial.falseAlarms())),
                        row("types right", duel, trial -> rate(trial.typesRight())),
                        row("area under ROC", duel, trial -> number("%.4f", trial.areaUnderRoc())),
                        row(
                                "training time",
                                duel,
                                trial -> number("%.0f s", trial.model().trainingSeconds()))));
        out.println();
        printConfusion(duel.challenger());
        out.println("\nDefects newly found: " + duel.newlyFound().size() + ". Newly missed: "
                + duel.newlyMissed().size() + ".");
        for (var missed : duel.newlyMissed()) {
            var judged = missed.judged();
            out.printf(
                    Locale.ROOT,
                    "  cylinder %s, finding %d: %s, probability %.3f%n",
                    judged.origin().cylinder(),
                    judged.finding().number(),
                    judged.label(),
                    missed.probability());
        }
    }

    private void printConfusion(Trial trial) {
        var predictions = trial.predictions();
        var header = new ArrayList<>(List.of("judged \\ new model"));
        header.addAll(predictions);
        var rows = new ArrayList<List<Object>>();
        for (var label : trial.labels()) {
            var row = new ArrayList<Object>(List.of(label));
            predictions.forEach(
                    predicted -> row.add(trial.cell(label, predicted).size()));
            rows.add(row);
        }
        TableText.print(burin.out(), header, rows);
    }

    private static List<String> row(String name, Duel duel, Function<Trial, String> value) {
        return List.of(name, value.apply(duel.challenger()), value.apply(duel.active()));
    }

    private static String number(String format, double value) {
        return Double.isNaN(value) ? "unknown" : String.format(Locale.ROOT, format, value);
    }

    static String rate(Rate rate) {
        return String.format(
                Locale.ROOT,
                "%d of %d (%.2f to %.2f %%)",
                rate.count(),
                rate.cases(),
                100 * rate.low(),
                100 * rate.high());
    }

    @Command(description = "Make a model the one that inspects. Thresholds are switched off.")
    void promote(
            @Parameters(paramLabel = "MODEL") String name,
            @Option(names = "--note", paramLabel = "TEXT", description = "Why.", defaultValue = "") String note,
            @Mixin Person person) {
        tell(models().promote(named(burin, name), note, person.name));
    }

    @Command(description = "Take back the last promotion.")
    void rollback(@Mixin Person person) {
        tell(models().rollBack(person.name));
    }

    private void tell(Activation activation) {
        burin.err()
                .println("Model " + activation.model() + " inspects from now on, and every finding goes to a person.");
    }

    @Command(description = "List every promotion, rollback and change of thresholds.")
    void history() {
        TableText.print(
                burin.out(),
                List.of("at", "by", "step", "model", "thresholds", "note"),
                models().history().stream()
                        .map(step -> List.of(
                                step.signature().at().truncatedTo(ChronoUnit.SECONDS),
                                step.signature().by(),
                                Codes.of(step.step()),
                                step.model(),
                                TrustCommand.describe(step.thresholds()),
                                step.note()))
                        .toList());
    }

    @Command(description = "Write a model for another workspace or, as FILE.onnx with its card, for another program.")
    void export(
            @Parameters(paramLabel = "MODEL") String name,
            @Option(names = "--out", paramLabel = "FILE", required = true, description = ".onnx or .model.") Path out) {
        models().export(named(burin, name), out).forEach(burin.out()::println);
    }

    private Models models() {
        return burin.workspace().learning().models();
    }
}
