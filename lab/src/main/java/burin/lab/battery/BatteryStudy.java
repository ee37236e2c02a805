package burin.lab.battery;

import burin.domain.InputException;
import burin.lab.Arguments;
import burin.lab.Experiment;
import burin.lab.Parameter;
import burin.lab.Study;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/**
 * Chapter 6 of Ismail's thesis, of which only a summary survives.
 *
 * @param sample fills a folder with a simulated cell's logs: a folder for each training profile, and one named test
 */
public record BatteryStudy(Consumer<Path> sample) implements Study {
    @Override
    public String name() {
        return "battery";
    }

    @Override
    public String purpose() {
        return "Estimate a battery's state of charge from its voltage, current and temperature.";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(
                Parameter.path(
                        Parameter.DATA,
                        "A folder of drive cycles as MAT or CSV, or one log for a saved model. Default: a simulated cell."),
                Parameter.path(
                        "test",
                        "All of the data trains and these logs test. Default: one cycle is left out at a time."),
                Parameter.file("model", "Apply this saved model to the data instead of training."),
                Parameter.number("capacity", 0.001, 100_000, "In Ah, for logs whose truth is 1 + Ah / capacity.")
                        .orElse(2.9),
                Parameter.text("network", "local, for local linear models, or layers of tanh units such as 32-32.")
                        .orElse(ChargeTrainer.LOCAL),
                Parameter.text("optimizer", "Such as rsvsf:psi=1e-4. Default: ekf for local, else adam."),
                Parameter.integer("epochs", 1, 100_000, "How long to train. Default: to suit the optimizer."),
                Parameter.choices(
                                "history",
                                List.of(BatteryExperiment.PAST, "none"),
                                "Whether earlier seconds are inputs. The first gives the headline figure.")
                        .orElse("past,none"),
                Parameter.integer("seeds", 1, 100, "How many seeds to run.").orElse(1));
    }

    @Override
    public Path writeSample(Path folder) {
        sample.accept(folder);
        return folder;
    }

    @Override
    public Experiment prepare(Arguments arguments) {
        var saved = arguments.has("model") ? ChargeModel.load(arguments.path("model")) : null;
        var folds = Folds.read(arguments);
        var cold = folds.cycles()
                .filter(cycle -> cycle.readings().celsius().length == 0)
                .findFirst();
        if (saved != null && saved.features().celsius() != null && cold.isPresent()) {
            throw new InputException(cold.get().name() + " has no temperature, which " + arguments.text("model")
                    + " needs. Add a column Temperature, or train on logs without one.");
        }
        return new BatteryExperiment(
                folds,
                saved == null
                        ? arguments.list("history")
                        : List.of(saved.features().past() ? BatteryExperiment.PAST : "none"),
                cold.isEmpty(),
                new ChargeTrainer(
                        arguments.text("network"), arguments.text("optimizer"), arguments.integer("epochs", 0)),
                saved);
    }
}
