package burin.lab.optimizers;

import burin.domain.InputException;
import burin.inference.training.OptimizerChoice;
import burin.lab.Arguments;
import burin.lab.Experiment;
import burin.lab.Parameter;
import burin.lab.Study;
import burin.lab.corpora.FrozenCrops;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Optimizers by seeds on one network.
 *
 * @param sample writes a simulated table to a file
 * @param dataSets finds the plant's data sets by their ids
 */
public record ComparisonStudy(Consumer<Path> sample, Function<String, FrozenCrops> dataSets) implements Study {
    @Override
    public String name() {
        return "optimizers";
    }

    @Override
    public String purpose() {
        return "Compare Kalman-filter training with gradient descent, by epoch and by wall time.";
    }

    @Override
    public List<Parameter> parameters() {
        var help = "Separated by commas, with settings as in rsvsf:psi=1:eta=1.2. Of "
                + String.join(", ", OptimizerChoice.names()) + ".";
        return Course.parameters(
                List.of(Parameter.text("optimizers", help).orElse("adam,rekf,rsvsf")), Course.TEST, Course.VALIDATION);
    }

    @Override
    public Path writeSample(Path folder) {
        var file = folder.resolve("simulated.csv");
        sample.accept(file);
        return file;
    }

    @Override
    public Experiment prepare(Arguments arguments) {
        var names = arguments.list("optimizers").stream().distinct().toList();
        if (names.isEmpty()) {
            throw new InputException("No optimizer is named. Give some, such as adam,rekf.");
        }
        var optimizers = names.stream().map(OptimizerChoice::parse).toList();
        var course = new Course(arguments, dataSets, 20, 1000);
        course.requireTrainable(optimizers);
        return new ComparisonExperiment(course, names);
    }
}
