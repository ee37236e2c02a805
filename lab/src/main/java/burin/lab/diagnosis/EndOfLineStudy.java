package burin.lab.diagnosis;

import burin.lab.Arguments;
import burin.lab.Experiment;
import burin.lab.Parameter;
import burin.lab.Study;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Convolutional against dense networks on a machine's sound, its vibration and both, after the starter test in Ismail's
 * thesis. Only a summary of that chapter survives, so the networks and their inputs are reconstructions.
 */
public record EndOfLineStudy(Consumer<Path> sample) implements Study {
    @Override
    public String name() {
        return "end-of-line";
    }

    @Override
    public String purpose() {
        return "Compare convolutional and dense networks on a machine's sound, its vibration and both.";
    }

    @Override
    public List<Parameter> parameters() {
        var own = Stream.of(
                Parameter.folder(
                        Parameter.DATA, "A folder of recordings with several channels. Default: a simulated sample."),
                Parameter.text(
                        "sound", "The microphones, by name or number. Default: those named so, or else channel 2."),
                Parameter.text("vibration", "The accelerometers, by name or number. Default: all other channels."),
                Parameter.choices(
                                "parts",
                                EndOfLineExperiment.PARTS,
                                "The split by time always runs; these add the splits across conditions and by specimen.")
                        .orElse(String.join(",", EndOfLineExperiment.PARTS)),
                Parameter.text("optimizer", "Such as adam or rmsprop:rate=0.0005.")
                        .orElse("adam"));
        return Stream.concat(own, Setup.PARAMETERS.stream()).toList();
    }

    @Override
    public Path writeSample(Path folder) {
        sample.accept(folder);
        return folder;
    }

    @Override
    public Experiment prepare(Arguments arguments) {
        return new EndOfLineExperiment(arguments);
    }
}
