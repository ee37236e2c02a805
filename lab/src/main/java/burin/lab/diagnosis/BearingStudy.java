package burin.lab.diagnosis;

import burin.domain.Codes;
import burin.lab.Arguments;
import burin.lab.Experiment;
import burin.lab.Parameter;
import burin.lab.Study;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Trains under one load and tests under the others, after Liu, Yao, Yang and Li (Sensors 2019). */
public record BearingStudy(Consumer<Path> sample) implements Study {
    @Override
    public String name() {
        return "bearing";
    }

    @Override
    public String purpose() {
        return "Diagnose bearings from vibration: train under one load or speed, and test under the others.";
    }

    @Override
    public List<Parameter> parameters() {
        var networks =
                EnumSet.range(Method.LEAN, Method.LDA).stream().map(Codes::of).toList();
        var own = Stream.of(
                Parameter.folder(Parameter.DATA, "A folder of recordings. Default: a simulated sample."),
                Parameter.folder("test", "Train on all of the data, and test on these recordings."),
                Parameter.choices("network", networks, "The first gives the headline figure."),
                Parameter.choices(
                                "parts",
                                BearingExperiment.PARTS,
                                "The transfers always run; these add the split by specimen, and RMSProp against Adam.")
                        .orElse(String.join(",", BearingExperiment.PARTS)),
                Parameter.text("train-on", "The conditions to train on, separated by commas. Default: each."),
                Parameter.text("channel", "The channel to use, by name or number.")
                        .orElse(1),
                Parameter.text("optimizer", "Such as adam or rmsprop:rate=0.0005. Default: the network's own."));
        return Stream.concat(own, Setup.PARAMETERS.stream()).toList();
    }

    @Override
    public Path writeSample(Path folder) {
        sample.accept(folder);
        return folder;
    }

    @Override
    public Experiment prepare(Arguments arguments) {
        return new BearingExperiment(arguments);
    }
}
