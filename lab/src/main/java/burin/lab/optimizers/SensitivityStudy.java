package burin.lab.optimizers;

import burin.inference.training.OptimizerChoice;
import burin.lab.Arguments;
import burin.lab.Experiment;
import burin.lab.Parameter;
import burin.lab.Study;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One network trained at every point of a grid of settings. It takes its data as the comparison does. */
public record SensitivityStudy(ComparisonStudy comparison) implements Study {
    @Override
    public String name() {
        return "sensitivity";
    }

    @Override
    public String purpose() {
        return "Map best and early accuracy over a grid of an optimizer's settings.";
    }

    @Override
    public List<Parameter> parameters() {
        var own = List.of(
                Parameter.choices("optimizers", OptimizerChoice.names(), "Each is tried on the grid.")
                        .orElse("rsvsf"),
                Parameter.text(
                        "grid",
                        "Such as q=1e-4,0.01:r=0.1,1. Default: the thesis's 216 points for rekf, and 102 for rsvsf."),
                Parameter.integer("early", 1, 25, "The epoch up to which accuracy counts as early.")
                        .orElse(1));
        var all = new ArrayList<>(Course.parameters(own, Course.VALIDATION, Course.TEST));
        all.add(Parameter.integer("seeds", 1, 100, "How many seeds to run.").orElse(1));
        return all;
    }

    @Override
    public Path writeSample(Path folder) {
        return comparison.writeSample(folder);
    }

    @Override
    public Experiment prepare(Arguments arguments) {
        var grids = arguments.list("optimizers").stream()
                .map(name -> Grid.parse(OptimizerChoice.parse(name).kind(), arguments.text("grid")))
                .toList();
        var course = new Course(arguments, comparison.dataSets(), 10, 100);
        course.requireTrainable(grids.stream().map(grid -> grid.points().get(0)).toList());
        return new SensitivityExperiment(course, grids, arguments.integer("early"));
    }
}
