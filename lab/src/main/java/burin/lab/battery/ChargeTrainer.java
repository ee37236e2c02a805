package burin.lab.battery;

import burin.domain.InputException;
import burin.inference.feedforward.Design;
import burin.inference.feedforward.FeedForward;
import burin.inference.training.OptimizerChoice;
import burin.inference.training.OptimizerKind;
import burin.inference.training.Schedule;
import burin.inference.training.TrainingLoop;
import burin.lab.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Trains an estimator on whole cycles.
 *
 * @param network {@link #LOCAL}, or hidden layers of tanh units
 * @param optimizer as typed, or empty for the network's own
 * @param epochs or 0 for as many as suit the optimizer
 */
record ChargeTrainer(String network, String optimizer, int epochs) {
    static final String LOCAL = "local";

    private static final int MOST_EXAMPLES = 12_000;
    private static final int BATCH = 128;
    private static final int USUAL_EPOCHS = 60;
    private static final int MOST_PARAMETERS = 1_000_000;
    /** On the mean squared error. A linear network's Kalman filter, started at zero, is ridge regression. */
    private static final double RIDGE = 2e-4;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Example(float[] inputs, float target) {}

    private record Chosen(List<Example> all) implements FeedForward.Examples {
        @Override
        public void input(int example, float[] inputs, int offset) {
            var own = all.get(example).inputs();
            System.arraycopy(own, 0, inputs, offset, own.length);
        }

        @Override
        public void target(int example, float[] targets, int offset) {
            targets[offset] = all.get(example).target();
        }
    }

    private boolean local() {
        return network.equalsIgnoreCase(LOCAL);
    }

    /** With defaults for a regression whose loss ends near 1e-5. */
    private OptimizerChoice choice(int examples) {
        return OptimizerChoice.parse(!optimizer.isEmpty() ? optimizer : local() ? "ekf" : "adam")
                .preferring(OptimizerKind.ADAM, "rate", 0.01)
                .preferring(OptimizerKind.REKF, "r", 1e-4)
                .preferring(OptimizerKind.RSVSF, "psi", 1e-4)
                .preferring(OptimizerKind.EKF, "q", 0)
                .preferring(OptimizerKind.EKF, "p", 1 / (RIDGE * examples))
                .preferring(OptimizerKind.EKF, "r", local() ? 1 : 0.01);
    }

    ChargeModel train(List<Cycle> cycles, boolean past, boolean temperature, Trial trial) {
        var features = Features.fittedTo(cycles, past, local(), temperature);
        var design = ChargeModel.design(features, local() ? Design.LINEAR : network);
        if (design.parameters() > MOST_PARAMETERS) {
            throw new InputException(
                    "The network " + network + " has over a million parameters. Choose a smaller one, such as 32-32.");
        }
        var examples = examples(cycles, features);
        var choice = choice(examples.size());
        boolean kalman = choice.kind() == OptimizerKind.EKF;
        int usualEpochs = !kalman ? USUAL_EPOCHS : local() ? 1 : 3;
        var plan = new TrainingLoop.Plan(
                epochs > 0 ? epochs : usualEpochs,
                BATCH,
                choice,
                kalman ? Schedule.CONSTANT : Schedule.ONE_CYCLE,
                trial.seed());
        try (var learner = new FeedForward(design, trial.seed(), 1)) {
            if (local()) {
                learner.replicas().setWeights(new float[(int) design.parameters()]);
            }
            learner.loop(plan, new Chosen(examples))
                    .withCheckpoint(trial.scratch("checkpoint"))
                    .run(
                            TrainingLoop.shuffled(
                                    IntStream.range(0, examples.size()).boxed().toList()),
                            epoch -> trial.addPoint("loss", "training", epoch.number(), epoch.meanLoss()),
                            trial.progress());
            var weights = learner.replicas().weights();
            return new ChargeModel(
                    ChargeModel.FORMAT,
                    features,
                    design.hidden(),
                    trial.simulated(),
                    IntStream.range(0, weights.length)
                            .mapToObj(index -> weights[index])
                            .toList());
        }
    }

    /** Evenly spaced, since neighbouring seconds say nearly the same. */
    private static List<Example> examples(List<Cycle> cycles, Features features) {
        int stride = 1 + cycles.stream().mapToInt(cycle -> cycle.truth().length).sum() / MOST_EXAMPLES;
        var examples = new ArrayList<Example>();
        for (var cycle : cycles) {
            var columns = features.columns(cycle.readings());
            for (int second = 0; second < cycle.truth().length; second += stride) {
                var inputs = new float[features.inputs()];
                features.write(columns, second, inputs, 0);
                examples.add(new Example(inputs, (float) (cycle.truth()[second] - ChargeModel.MIDDLE)));
            }
        }
        return examples;
    }
}
