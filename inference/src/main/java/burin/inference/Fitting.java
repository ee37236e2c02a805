package burin.inference;

import burin.domain.InputException;
import burin.domain.Progress;
import burin.inference.training.Batch;
import burin.inference.training.OptimizerChoice;
import burin.inference.training.OptimizerKind;
import burin.inference.training.Replicas;
import burin.inference.training.Schedule;
import burin.inference.training.TrainingLoop;
import java.util.List;
import java.util.function.Consumer;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;

/** One defect network while it learns. */
final class Fitting implements AutoCloseable {
    private static final int BATCH = 32;
    /** Fixed, so that a seed gives the same model with any number of cores. */
    private static final int REPLICAS = 2;

    private final Blueprint blueprint;
    private final Architecture architecture;
    private final List<String> labels;
    private final boolean distorts;
    private final DefectTrainer.Settings settings;
    private final Replicas<MultiLayerNetwork> replicas;

    private record Draw(Example example, Distortion distortion, Augmentation augmentation) {}

    Fitting(Network network, List<String> labels, DefectTrainer.Settings settings, boolean distorts) {
        var start = settings.start();
        if (start != null && start.network() != network) {
            throw new InputException("Model " + start.card().id() + " is a "
                    + start.network().id() + " network. Train that network from it, or start from scratch.");
        }
        this.labels = labels;
        this.distorts = distorts;
        this.settings = settings;
        blueprint = network.blueprint(labels.size());
        architecture = blueprint.architecture();
        replicas = Replicas.of(blueprint.configuration(settings.seed()), REPLICAS);
        if (start != null) {
            replicas.setWeights(inherited(start));
        }
    }

    /** All that the model knows, but for types that are not among the labels. New types keep their fresh weights. */
    private float[] inherited(Model start) {
        var weights = replicas.weights();
        var known = start.weights();
        var from = start.blueprint().output();
        var to = blueprint.output();
        System.arraycopy(known, 0, weights, 0, to.start());
        for (int label = 0; label < to.outputs(); label++) {
            int place = start.card().labels().indexOf(labels.get(label));
            if (place >= 0) {
                int inputs = to.inputs();
                System.arraycopy(
                        known, from.weightStart() + place * inputs, weights, to.weightStart() + label * inputs, inputs);
                weights[to.biasStart() + label] = known[from.biasStart() + place];
            }
        }
        return weights;
    }

    OptimizerChoice optimizer() {
        return settings.optimizer().preferring(OptimizerKind.ADAM, "rate", architecture.peakLearningRate());
    }

    /** The name is that of the checkpoint. */
    void fit(
            List<Example> examples, int epochs, String name, Progress progress, Consumer<TrainingLoop.Epoch> listener) {
        var balance = new Balance(examples);
        var folder = settings.checkpoints();
        var plan = new TrainingLoop.Plan(epochs, BATCH, optimizer(), Schedule.ONE_CYCLE, settings.seed());
        new TrainingLoop<>(replicas, plan, this::load)
                .withCheckpoint(folder == null ? null : folder.resolve(name + ".checkpoint"))
                .run(
                        random -> balance.epoch(random).stream()
                                .map(example -> new Draw(
                                        example,
                                        distorts ? Distortion.drawn(random) : Distortion.NONE,
                                        Augmentation.drawn(random)))
                                .toList(),
                        listener,
                        progress);
    }

    Evaluation evaluate(List<Example> examples) {
        var views = examples.stream().map(Example::view).toList();
        return new Evaluation(
                examples, ForwardPass.overAll(replicas, architecture, views, ForwardPass::logits), labels);
    }

    /** Corrects the weights, and returns the temperature that goes with them. */
    double calibrate(List<Example> validation) {
        var calibration = Calibration.fittedTo(evaluate(validation));
        var weights = weights();
        calibration.applyTo(weights, blueprint.output());
        replicas.setWeights(weights);
        return calibration.temperature();
    }

    float[] weights() {
        return replicas.weights();
    }

    private Batch load(List<Draw> draws) {
        int width = blueprint.output().outputs();
        var inputs = new float[draws.size() * architecture.inputSize()];
        var targets = new float[draws.size() * width];
        for (int row = 0; row < draws.size(); row++) {
            var example = draws.get(row).example();
            architecture.encode(
                    architecture.distorted(example.view(), draws.get(row).distortion()),
                    draws.get(row).augmentation(),
                    inputs,
                    row * architecture.inputSize());
            if (architecture.namesTypes()) {
                targets[row * width + labels.indexOf(example.label())] = 1;
            } else {
                targets[row] = example.defect() ? 1 : 0;
            }
        }
        return new Batch(inputs, targets, architecture.channels(), architecture.side(), architecture.side());
    }

    @Override
    public void close() {
        replicas.close();
    }
}
