package burin.inference;

import static java.nio.charset.StandardCharsets.UTF_8;

import burin.domain.Crops;
import burin.domain.InputException;
import burin.domain.ModelCard;
import burin.domain.Progress;
import burin.domain.Sha256;
import burin.inference.training.Batch;
import burin.inference.training.OptimizerChoice;
import burin.inference.training.OptimizerKind;
import burin.inference.training.Replicas;
import burin.inference.training.Schedule;
import burin.inference.training.TrainingLoop;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Collects labelled crops, keeping only what the network will see of them, and trains a model on them. */
public final class DefectTrainer {
    /** The one type of a network that tells none apart. */
    public static final String ANY_DEFECT = "defect";

    private static final int FEWEST_OF_A_CLASS = 10;
    private static final int BATCH = 64;
    /** Fixed, so that a seed gives the same model with any number of cores. */
    private static final int REPLICAS = 2;

    private final Network network;
    private final Architecture architecture;
    private final List<Example> examples = new ArrayList<>();

    /**
     * How to train, and what the card says of the examples.
     *
     * @param data one sentence on where the examples come from
     */
    public record Settings(int epochs, long seed, boolean simulated, String data) {
        public Settings {
            if (epochs < 1) {
                throw new InputException("Training needs at least one epoch, not " + epochs + ".");
            }
        }
    }

    /**
     * The state after an epoch, counted from 1.
     *
     * @param trainingLoss the cross-entropy over all labels
     * @param validationLoss that of "defect or not", before calibration
     */
    public record Epoch(int number, double trainingLoss, double validationLoss, ModelCard.Metrics validation) {}

    private record Draw(Example example, Augmentation augmentation) {}

    public DefectTrainer(Network network) {
        this.network = network;
        this.architecture = network.architecture();
    }

    /**
     * Adds an example. Several threads may add at once; the model then stays reproducible if each group's examples
     * come from one thread.
     *
     * @param label {@link ModelCard#OK} or the defect's type
     * @param group the cylinder, or whatever else must not be shared between training and testing
     */
    public void add(Crops crops, String label, String group) {
        // A label holds for the whole candidate, and most surely for the part that differs most.
        var view = Collections.max(architecture.views(crops), Comparator.comparingLong(View::squaredDifference));
        var example =
                new Example(view, architecture.namesTypes() || label.equals(ModelCard.OK) ? label : ANY_DEFECT, group);
        synchronized (examples) {
            examples.add(example);
        }
    }

    /**
     * Trains from scratch.
     *
     * @throws InputException if the examples are too few or the loss diverges
     */
    public Model train(Settings settings, Consumer<Epoch> listener, Progress progress) {
        List<Example> all;
        synchronized (examples) {
            all = examples.stream().sorted(Comparator.comparing(Example::group)).toList();
        }
        requireBothClasses(all, "The labels hold");
        var split = Split.of(all, settings.seed());
        requireBothClasses(split.training(), "Without the cylinders kept for testing, the labels hold");
        var labels = Stream.concat(
                        Stream.of(ModelCard.OK),
                        all.stream()
                                .filter(Example::defect)
                                .map(Example::label)
                                .distinct()
                                .sorted())
                .toList();
        var balance = new Balance(split.training());
        var adam =
                OptimizerChoice.parse("adam").preferring(OptimizerKind.ADAM, "rate", architecture.peakLearningRate());
        var plan = new TrainingLoop.Plan(settings.epochs(), BATCH, adam, Schedule.ONE_CYCLE, settings.seed());
        try (var replicas = Replicas.of(network.configuration(labels.size(), settings.seed()), REPLICAS)) {
            new TrainingLoop<Draw>(replicas, plan, draws -> load(draws, labels))
                    .run(
                            random -> balance.epoch(random).stream()
                                    .map(example -> new Draw(example, Augmentation.drawn(random)))
                                    .toList(),
                            epoch -> {
                                var interim = Evaluation.of(replicas, architecture, split.validation(), labels);
                                listener.accept(new Epoch(
                                        epoch.number(), epoch.meanLoss(), interim.meanLoss(1), interim.metrics(1)));
                            },
                            progress);
            var validation = Evaluation.of(replicas, architecture, split.validation(), labels);
            double temperature = validation.bestTemperature();
            var card = new ModelCard(
                    "",
                    network.id(),
                    labels,
                    architecture.preprocessing(),
                    temperature,
                    Evaluation.THRESHOLD,
                    new ModelCard.Training(
                            settings.data(),
                            settings.simulated(),
                            hash(all),
                            split.training().size(),
                            settings.epochs(),
                            settings.seed()),
                    validation.metrics(temperature),
                    Evaluation.of(replicas, architecture, split.test(), labels).metrics(temperature));
            return Model.of(card, replicas.weights());
        }
    }

    private Batch load(List<Draw> draws, List<String> labels) {
        var targets = new float[draws.size() * (architecture.namesTypes() ? labels.size() : 1)];
        for (int row = 0; row < draws.size(); row++) {
            var example = draws.get(row).example();
            if (architecture.namesTypes()) {
                targets[row * labels.size() + labels.indexOf(example.label())] = 1;
            } else {
                targets[row] = example.defect() ? 1 : 0;
            }
        }
        var views = draws.stream().map(draw -> draw.example().view()).toList();
        var augmentations = draws.stream().map(Draw::augmentation).toList();
        return new Batch(
                ForwardPass.encode(architecture, views, augmentations, draws.size()),
                targets,
                architecture.channels(),
                architecture.side(),
                architecture.side());
    }

    private static void requireBothClasses(List<Example> examples, String subject) {
        long defects = examples.stream().filter(Example::defect).count();
        long harmless = examples.size() - defects;
        if (Math.min(defects, harmless) < FEWEST_OF_A_CLASS) {
            throw new InputException(subject + " " + defects + " defects and " + harmless
                    + " harmless findings, and training needs at least " + FEWEST_OF_A_CLASS
                    + " of each. Judge more findings.");
        }
    }

    private static String hash(List<Example> examples) {
        var digest = Sha256.start();
        for (var example : examples) {
            var view = example.view();
            digest.update(view.engraving().pixels());
            digest.update(view.scan().pixels());
            digest.update(
                    (view.extent() + "\0" + view.reduction() + "\0" + example.label() + "\0" + example.group() + "\0")
                            .getBytes(UTF_8));
        }
        return HexFormat.of().formatHex(digest.digest());
    }
}
