package burin.inference;

import static java.nio.charset.StandardCharsets.UTF_8;

import burin.domain.Codes;
import burin.domain.Crops;
import burin.domain.InputException;
import burin.domain.ModelCard;
import burin.domain.Progress;
import burin.domain.Sha256;
import burin.domain.learning.Opinion;
import burin.domain.learning.Part;
import burin.domain.learning.Split;
import burin.inference.training.OptimizerChoice;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects labelled crops, keeping only what the network will see of them, and trains a model on them. */
public final class DefectTrainer {
    /** The one type of a network that tells none apart. */
    public static final String ANY_DEFECT = "defect";

    private static final int FEWEST_OF_A_CLASS = 10;
    private static final int FOLDS = 3;
    private static final int EXAMPLES_A_FOLD = 12_000;

    private final Network network;
    private final Architecture architecture;
    private final List<Example> examples = new ArrayList<>();

    /**
     * How to train.
     *
     * @param epochs 0 for as many as suit the network and the number of examples
     * @param start the model to go on from; null to start from scratch
     * @param checkpoints a folder from which a training that stopped goes on; null for none
     */
    public record Settings(
            int epochs,
            long seed,
            OptimizerChoice optimizer,
            @Nullable Model start,
            @Nullable Path checkpoints) {
        public static Settings of(int epochs, long seed) {
            return new Settings(epochs, seed, OptimizerChoice.parse("adam"), null, null);
        }
    }

    /**
     * What is known of the examples.
     *
     * @param data one sentence on where they come from
     * @param parts of the groups that have one already
     * @param seen the marks of all origins outside the test part
     */
    public record Source(String data, boolean simulated, Map<String, Part> parts, List<String> seen) {
        public static Source simulated(String data) {
            return new Source(data, true, Map.of(), List.of());
        }
    }

    /**
     * The state after an epoch, counted from 1.
     *
     * @param trainingLoss the cross-entropy over all labels
     * @param validationLoss that of "defect or not", before calibration
     */
    public record Epoch(int number, double trainingLoss, double validationLoss, ModelCard.Metrics validation) {}

    public DefectTrainer(Network network) {
        this.network = network;
        this.architecture = network.architecture();
    }

    /**
     * Adds an example. Several threads may add at once; the model then stays reproducible if each group's examples
     * come from one thread.
     *
     * @param label {@link ModelCard#OK} or the defect's type
     * @param group the design, or whatever else must not be shared between training and testing
     */
    public void add(Crops crops, String label, String group) {
        var known = architecture.namesTypes() || label.equals(ModelCard.OK) ? label : ANY_DEFECT;
        var example = new Example(architecture.strongestView(crops), known, group);
        synchronized (examples) {
            examples.add(example);
        }
    }

    /**
     * Trains and calibrates a model.
     *
     * @throws InputException if the examples are too few or the loss diverges
     */
    public Model train(Settings settings, Source source, Consumer<Epoch> listener, Progress progress) {
        var all = added().stream().sorted(Comparator.comparing(Example::group)).toList();
        requireBothClasses(all, "The labels hold");
        var parts = Split.of(all.stream().map(Example::group).toList(), source.parts(), settings.seed());
        var training = in(Part.TRAINING, all, parts);
        var validation = in(Part.VALIDATION, all, parts);
        requireBothClasses(training, "Without the designs kept for validation and test, the labels hold");
        var labels = labels(training);
        var start = settings.start();
        int epochs = settings.epochs() > 0 ? settings.epochs() : architecture.epochsFor(training.size());
        // A simulator varies size and angle by itself.
        try (var fitting = new Fitting(network, labels, settings, !source.simulated())) {
            fitting.fit(training, epochs, "training", progress, epoch -> {
                var interim = fitting.evaluate(validation);
                listener.accept(new Epoch(epoch.number(), epoch.meanLoss(), interim.meanLoss(1), interim.metrics(1)));
            });
            double temperature = fitting.calibrate(validation);
            var seen = Stream.concat(
                    source.seen().stream(), start == null ? Stream.empty() : start.card().training().seen().stream());
            var card = new ModelCard(
                    "",
                    network.id(),
                    labels,
                    architecture.preprocessing(),
                    temperature,
                    Evaluation.THRESHOLD,
                    new ModelCard.Training(
                            source.data(),
                            source.simulated(),
                            hash(all),
                            training.size(),
                            epochs,
                            settings.seed(),
                            fitting.optimizer().toString(),
                            start == null ? "" : start.card().id(),
                            seen.distinct().sorted().toList()),
                    fitting.evaluate(validation).metrics(temperature),
                    fitting.evaluate(in(Part.TEST, all, parts)).metrics(temperature));
            return Model.of(card, fitting.weights());
        }
    }

    /** For each example, in the order of adding, the opinion of a briefly trained model that never saw its group. */
    public List<Opinion> crossValidate(Settings settings, Progress progress) {
        var all = added();
        requireBothClasses(all, "The labels hold");
        var labels = labels(all);
        var folds = folds(all);
        var opinions = new IdentityHashMap<Example, Opinion>();
        for (int fold = 0; fold < FOLDS; fold++) {
            var unseen = folds.get(fold);
            var training = folds.stream()
                    .filter(other -> other != unseen)
                    .flatMap(List::stream)
                    .toList();
            requireBothClasses(training, "Without a third of the designs, the labels hold");
            // Longer training would learn the wrong labels too.
            int epochs = Math.max(2, Math.min(30, EXAMPLES_A_FOLD / training.size()));
            try (var fitting = new Fitting(network, labels, settings, true)) {
                var share = progress.part((double) fold / FOLDS, (fold + 1.0) / FOLDS);
                fitting.fit(
                        training,
                        settings.epochs() > 0 ? settings.epochs() : epochs,
                        "fold-" + fold,
                        share,
                        epoch -> {});
                var answers = fitting.evaluate(unseen).answers();
                for (int index = 0; index < unseen.size(); index++) {
                    opinions.put(unseen.get(index), answers.get(index).opinion(labels, 1));
                }
            }
        }
        return all.stream()
                .map(example -> Objects.requireNonNull(opinions.get(example)))
                .toList();
    }

    /** Each group goes to the fold that is smallest when it first appears. */
    private static List<List<Example>> folds(List<Example> all) {
        List<List<Example>> folds =
                Stream.<List<Example>>generate(ArrayList::new).limit(FOLDS).toList();
        var foldOfGroup = new HashMap<String, List<Example>>();
        for (var example : all) {
            foldOfGroup
                    .computeIfAbsent(
                            example.group(),
                            group -> folds.stream()
                                    .min(Comparator.comparingInt(List::size))
                                    .orElseThrow())
                    .add(example);
        }
        return folds;
    }

    private List<Example> added() {
        synchronized (examples) {
            return List.copyOf(examples);
        }
    }

    private static List<Example> in(Part part, List<Example> all, List<Part> parts) {
        var chosen = IntStream.range(0, all.size())
                .filter(index -> parts.get(index) == part)
                .mapToObj(all::get)
                .toList();
        if (chosen.isEmpty()) {
            throw new InputException(
                    "No design is left for the " + Codes.of(part) + " part. Judge cylinders of other designs.");
        }
        return chosen;
    }

    private static List<String> labels(List<Example> examples) {
        var types = examples.stream().filter(Example::defect).map(Example::label);
        return Stream.concat(Stream.of(ModelCard.OK), types.distinct().sorted()).toList();
    }

    private static void requireBothClasses(List<Example> examples, String subject) {
        long defects = examples.stream().filter(Example::defect).count();
        requireBothClasses(defects, examples.size() - defects, subject);
    }

    /** Refuses too few examples, in a sentence that starts with the subject and its verb. */
    public static void requireBothClasses(long defects, long harmless, String subject) {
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
