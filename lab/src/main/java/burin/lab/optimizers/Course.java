package burin.lab.optimizers;

import burin.domain.Codes;
import burin.domain.InputException;
import burin.domain.Progress;
import burin.inference.feedforward.Design;
import burin.inference.feedforward.FeedForward;
import burin.inference.runs.CurvePoint;
import burin.inference.training.DivergedException;
import burin.inference.training.OptimizerChoice;
import burin.inference.training.Schedule;
import burin.inference.training.TrainingLoop;
import burin.lab.Arguments;
import burin.lab.Measurements;
import burin.lab.Outcome;
import burin.lab.Parameter;
import burin.lab.Trial;
import burin.lab.corpora.Corpus;
import burin.lab.corpora.FrozenCrops;
import burin.lab.corpora.Item;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All that the optimizers of one study have in common: data, network, batches and epochs. */
final class Course {
    static final String LOSS = "loss";
    static final String ERROR = "error, %";
    static final String TIME = "time, s";
    static final String TRAINING = "training";
    static final String VALIDATION = "validation";
    static final String TEST = "test";
    /** The epoch in which a trial diverged. */
    static final String DIVERGED = "diverged";

    static final String STATE_BYTES = "state bytes";

    /** The thesis's networks. */
    private static final Map<String, String> PRESETS =
            Map.of("a", "1024-1024-1024", "b", "2048-1024-512-256-128", "c", "c32-c32-p-c64-c64-p-512");

    private static final int BATCH = 128;
    private static final int LARGEST_FULL_BATCH = 256;
    private static final int POINTS = 50;
    private static final int WARMING_STEPS = 12;

    private final Corpus corpus;
    private final String scoredOn;
    private final Classified training;
    private final Classified scored;
    private final Design design;
    private final int batch;
    private final int epochs;
    private final Schedule schedule;
    private final int threads;

    private record Classified(List<Item> items, Map<String, Integer> places) implements FeedForward.Examples {
        int place(int example) {
            return Objects.requireNonNull(places.get(items.get(example).label()));
        }

        @Override
        public void input(int example, float[] inputs, int offset) {
            items.get(example).write(inputs, offset);
        }

        @Override
        public void target(int example, float[] targets, int offset) {
            targets[offset + place(example)] = 1;
        }
    }

    /** The defaults are so many epochs of pictures, or so many steps on a table. */
    Course(Arguments arguments, Function<String, FrozenCrops> dataSets, int pictureEpochs, int tableSteps) {
        if (arguments.has(Parameter.DATA) && arguments.has(Parameter.DATA_SET)) {
            throw new InputException("Both data and a data set are given. Leave one of them empty.");
        }
        corpus = arguments.has(Parameter.DATA_SET)
                ? dataSets.apply(arguments.text(Parameter.DATA_SET)).corpus()
                : Corpus.read(arguments.path(Parameter.DATA), arguments.text("label"));
        var places = new HashMap<String, Integer>();
        corpus.labels().forEach(label -> places.put(label, places.size()));
        scoredOn = arguments.text("score-on");
        boolean tuning = scoredOn.equals(VALIDATION);
        training = new Classified(
                tuning
                        ? corpus.training()
                        : Stream.concat(corpus.training().stream(), corpus.validation().stream())
                                .toList(),
                places);
        scored = new Classified(tuning ? corpus.validation() : corpus.test(), places);
        design = design(arguments, corpus, places.size());
        int size = training.items().size();
        boolean table = corpus.kind() == Corpus.Kind.TABLE;
        batch = Math.min(size, arguments.integer("batch", table && size <= LARGEST_FULL_BATCH ? size : BATCH));
        epochs =
                arguments.integer("epochs", table ? Math.max(pictureEpochs, tableSteps * batch / size) : pictureEpochs);
        schedule = Codes.parse(Schedule.class, arguments.text("schedule")).orElseThrow();
        threads = arguments.integer("threads", table ? 1 : 2);
    }

    /** The data's come first, then the study's own. The first of the parts is scored by default. */
    static List<Parameter> parameters(List<Parameter> own, String... parts) {
        var data = List.of(
                Parameter.path(
                        Parameter.DATA, "A folder of IDX or CIFAR files, or a CSV table. Default: a simulated table."),
                Parameter.text(Parameter.DATA_SET, "Instead of data: the id of a frozen set of defect crops."));
        var rest = List.of(
                Parameter.text(
                        "network",
                        "The thesis's a, b or c, or layers such as 512-512 or c32-p-128. Default: to suit the data."),
                Parameter.integer("epochs", 1, 1_000_000, "How long to train. Default: to suit the data."),
                Parameter.integer("batch", 1, 10_000, "Examples in a step. Default: 128, or all of a small table."),
                Parameter.number(
                        "dropout",
                        0,
                        0.9,
                        "The share dropped after pooling and dense layers. Default: 0.25 for network c on CIFAR, else 0."),
                Parameter.choice(
                        "activation", List.of("automatic", "relu", "tanh"), "Tables take tanh, and pictures ReLU."),
                Parameter.choice("schedule", List.of("constant", "one-cycle"), "How the size of the steps changes."),
                Parameter.choice("score-on", List.of(parts), "Tune on validation, which never looks at the test part."),
                Parameter.text("label", "A table's column of labels. Default: the one named so, or the last."),
                Parameter.integer("threads", 1, 16, "Threads that share each batch. Default: 2, or 1 for a table."));
        return Stream.of(data, own, rest).flatMap(List::stream).toList();
    }

    private static Design design(Arguments arguments, Corpus corpus, int labels) {
        var name = arguments.has("network")
                ? arguments.text("network").toLowerCase(Locale.ROOT).replaceAll("\\s*[-,]\\s*", "-")
                : switch (corpus.kind()) {
                    case IDX -> "512-512";
                    case CIFAR -> "c";
                    case TABLE -> "10";
                    case CROPS -> "c16-p-c32-p-c32-p-64";
                };
        var activation = arguments.text("activation");
        double usualDropout = name.equals("c") && corpus.kind() == Corpus.Kind.CIFAR ? 0.25 : 0;
        return new Design(
                corpus.shape(),
                PRESETS.getOrDefault(name, name),
                activation.equals("automatic") ? corpus.kind() == Corpus.Kind.TABLE : activation.equals("tanh"),
                arguments.has("dropout") ? arguments.number("dropout") : usualDropout,
                labels);
    }

    Corpus corpus() {
        return corpus;
    }

    String scoredOn() {
        return scoredOn;
    }

    String split() {
        return String.format(
                Locale.ROOT,
                "%,d examples train and %,d are the %s part, the same for every seed.",
                training.items().size(),
                scored.items().size(),
                scoredOn);
    }

    String description() {
        return String.join("", corpus.notes().stream().map(note -> note + " ").toList())
                + String.format(
                        Locale.ROOT,
                        "Network %d-%s-%d with %,d parameters, %d epochs, batches of %d.",
                        design.inputs(),
                        design.hidden(),
                        design.outputs(),
                        design.parameters(),
                        epochs,
                        batch);
    }

    /** Refuses an optimizer that cannot train this network, before hours are spent on the others. */
    void requireTrainable(List<OptimizerChoice> optimizers) {
        try (var network = new FeedForward(design, 1, 1)) {
            optimizers.forEach(optimizer -> network.loop(plan(optimizer, 1, 1), training));
        }
    }

    /** Lets the Java runtime compile an optimizer's path, so that the first trial's time is like the others'. */
    void warmUp(OptimizerChoice optimizer, Progress progress) {
        var first = IntStream.range(0, batch).boxed().toList();
        try (var network = new FeedForward(design, 1, threads)) {
            network.loop(plan(optimizer, Math.min(epochs, WARMING_STEPS), 1), training)
                    .run(random -> first, epoch -> {}, progress.part(0, 0));
        } catch (DivergedException e) {
            // The trial itself will show that.
        }
    }

    private TrainingLoop.Plan plan(OptimizerChoice optimizer, int length, int seed) {
        return new TrainingLoop.Plan(length, batch, optimizer, schedule, seed);
    }

    /** One seed gives every optimizer the same first weights and the same batches. */
    Measurements train(Trial trial, OptimizerChoice optimizer) {
        var numbers = IntStream.range(0, training.items().size()).boxed().toList();
        var measured = new Measurements();
        try (var network = new FeedForward(design, trial.seed(), threads)) {
            var loop = network.loop(plan(optimizer, epochs, trial.seed()), training)
                    .withCheckpoint(trial.scratch("checkpoint"));
            measured.put(STATE_BYTES, (double) loop.optimizerBytes());
            // The full SVSF carries each example's error over to the next step.
            loop.run(
                    batch == numbers.size() ? random -> numbers : TrainingLoop.shuffled(numbers),
                    epoch -> score(network, epoch, trial),
                    trial.progress());
        } catch (DivergedException e) {
            measured.put(DIVERGED, e.epoch());
        }
        return measured;
    }

    private void score(FeedForward network, TrainingLoop.Epoch epoch, Trial trial) {
        int number = epoch.number();
        if (number > POINTS / 2 && number < epochs && number % Math.max(1, epochs / POINTS) != 0) {
            return;
        }
        var answers = network.outputs(scored, scored.items().size());
        double loss = 0;
        int wrong = 0;
        for (int example = 0; example < answers.size(); example++) {
            var answer = answers.get(example);
            int truth = scored.place(example);
            loss -= Math.log(Math.max(Float.MIN_NORMAL, answer[truth]));
            boolean right = IntStream.range(0, answer.length)
                    .allMatch(label -> label == truth || answer[label] < answer[truth]);
            wrong += right ? 0 : 1;
        }
        trial.addPoint(LOSS, TRAINING, number, epoch.meanLoss());
        trial.addPoint(LOSS, scoredOn, number, loss / answers.size());
        trial.addPoint(ERROR, scoredOn, number, 100.0 * wrong / answers.size());
        trial.addPoint(TIME, TRAINING, number, epoch.seconds());
    }

    /** Its numbers overflowed, or it ended with twice the loss of guessing. */
    boolean diverged(Outcome outcome) {
        return outcome.values(DIVERGED).length > 0 || last(outcome, LOSS, TRAINING) > 2 * Math.log(design.outputs());
    }

    /** In percent, after the last epoch; not a number if it diverged. */
    double accuracy(Outcome outcome) {
        return diverged(outcome) ? Double.NaN : 100 - last(outcome, ERROR, scoredOn);
    }

    /** In percent, of the best epoch up to this one. */
    double bestAccuracy(Outcome outcome, int epoch) {
        return 100
                - least(outcome.curve(ERROR, scoredOn).stream()
                        .filter(point -> point.x() <= epoch)
                        .toList());
    }

    static double least(List<CurvePoint> curve) {
        return curve.stream().mapToDouble(CurvePoint::y).min().orElse(Double.NaN);
    }

    static double last(Outcome outcome, String plot, String series) {
        var curve = outcome.curve(plot, series);
        return curve.isEmpty() ? Double.NaN : curve.get(curve.size() - 1).y();
    }
}
