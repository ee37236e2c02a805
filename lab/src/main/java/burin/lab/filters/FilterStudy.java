package burin.lab.filters;

import burin.inference.training.SlidingGain;
import burin.lab.Arguments;
import burin.lab.Experiment;
import burin.lab.Parameter;
import burin.lab.Study;
import java.util.List;

/** Chapter 4 of Ismail's thesis, of which only a summary survives. */
public record FilterStudy() implements Study {
    @Override
    public String name() {
        return "filters";
    }

    @Override
    public String purpose() {
        return "Compare the Kalman filter, SVSF and Modified-SVSF on a simulated actuator.";
    }

    @Override
    public List<Parameter> parameters() {
        return List.of(
                Parameter.number("gamma", 0, 0.99, "How much of the remaining error both SVSFs add.")
                        .orElse(0.1),
                Parameter.number("eta", 0.01, 1.99, "Modified-SVSF's third parameter; 1 is the ordinary SVSF.")
                        .orElse(0.9),
                Parameter.number("boundary-layer", 0.001, 1000, "The factor on psi = (0.05, 0.5, 5).")
                        .orElse(1),
                Parameter.integer("runs", 2, 10_000, "Runs of 1,000 steps for each seed.")
                        .orElse(100),
                Parameter.integer("seeds", 1, 100, "How many seeds to run.").orElse(1));
    }

    @Override
    public Experiment prepare(Arguments arguments) {
        return new FilterExperiment(
                new SlidingGain(arguments.number("gamma"), arguments.number("eta")).requireStable(),
                arguments.number("boundary-layer"),
                arguments.integer("runs"));
    }
}
