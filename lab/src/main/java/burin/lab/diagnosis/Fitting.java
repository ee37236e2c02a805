package burin.lab.diagnosis;

import burin.domain.Progress;
import burin.inference.signals.SignalClassifier;
import burin.inference.training.Schedule;
import burin.inference.training.TrainingLoop;
import burin.lab.Trial;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Trains one method on one split. */
final class Fitting {
    static final String LOSS = "loss";
    static final String TRAINING = "training";
    static final String VALIDATION = "validation";

    private static final int VALIDATION_WINDOWS = 450;
    private static final int SCALING_WINDOWS = 512;
    /** A classic method keeps its examples, and a support-vector machine a number for each pair. */
    private static final int MOST_CLASSIC_WINDOWS = 6000;
    /** The paper does not state its strength. */
    private static final double L2 = 0.01;

    private final Method method;
    private final Split split;
    private final Setup setup;
    private final Trial trial;
    private final List<String> labels;
    private final Targets targets;
    private final Inputs inputs;
    private final long start = System.nanoTime();
    private double seconds;

    Fitting(Method method, Split split, Setup setup, Trial trial) {
        this.method = method;
        this.split = split;
        this.setup = setup;
        this.trial = trial;
        labels = split.labels();
        targets = Targets.of(method, labels.size());
        var plain = Inputs.plain(method, setup.window(), setup.channels().size());
        inputs = method.standardised() ? plain.standardisedBy(draw(SCALING_WINDOWS, new Random(trial.seed()))) : plain;
    }

    /** At most so many of the items, evenly spaced. */
    static <T> List<T> thinned(List<T> items, int most) {
        return items.size() <= most
                ? items
                : IntStream.range(0, most)
                        .mapToObj(index -> items.get((int) ((long) index * items.size() / most)))
                        .toList();
    }

    private List<Window> draw(int count, Random random) {
        return Segment.draw(split.training(), labels, setup.window(), count, method.augmented(), random);
    }

    /** The caller closes the result. */
    Classifier train(String optimizer, Progress progress) {
        if (method.network == null) {
            var windows = draw(Math.min(MOST_CLASSIC_WINDOWS, setup.windows(method)), new Random(trial.seed()));
            var classifier = ClassicClassifier.fit(method, inputs, labels.size(), windows, progress);
            seconds = (System.nanoTime() - start) / 1e9;
            return classifier;
        }
        var classifier =
                NetworkClassifier.untrained(method.network, inputs, labels.size(), setup.width(), trial.seed());
        try {
            descend(classifier, optimizer, progress);
            return classifier;
        } catch (RuntimeException e) {
            classifier.close();
            throw e;
        }
    }

    /** The paper keeps its best epoch. The others end on ever smaller steps, and keep their last. */
    private void descend(NetworkClassifier classifier, String optimizer, Progress progress) {
        boolean paper = method.regimen == Method.Regimen.PAPER;
        var replicas = classifier.network().replicas();
        var plan = new TrainingLoop.Plan(
                setup.epochs(method),
                method.regimen.batch,
                method.optimizer(optimizer),
                paper ? Schedule.CONSTANT : Schedule.ONE_CYCLE,
                trial.seed());
        var loop = new TrainingLoop<Window>(
                        replicas,
                        plan,
                        windows -> classifier
                                .network()
                                .batch(windows.stream().map(inputs::of).toList(), targets.rows(windows)))
                .withLeastLoss(targets.entropy())
                .withCheckpoint(trial.scratch("checkpoint"));
        if (method == Method.SHUFFLENET) {
            loop.withL2(SignalClassifier.OUTPUT_WEIGHTS, L2);
        }
        var best = new BestWeights(trial.scratch("best"));
        seconds = loop.run(
                random -> draw(setup.windows(method), random),
                epoch -> {
                    var validation = validate(classifier);
                    trial.addPoint(LOSS, TRAINING, epoch.number(), epoch.meanLoss() - targets.entropy());
                    trial.addPoint(LOSS, VALIDATION, epoch.number(), validation.loss());
                    trial.addPoint(
                            "accuracy, %",
                            VALIDATION, epoch.number(), validation.confusion().accuracy());
                    if (paper) {
                        best.offer(validation.loss(), replicas::weights);
                    }
                },
                progress);
        best.weights().ifPresent(replicas::setWeights);
    }

    Score validate(Classifier classifier) {
        var windows = Segment.windows(split.validation(), labels, setup.window(), setup.window() / 4);
        return score(classifier, thinned(windows, VALIDATION_WINDOWS), Progress.SILENT);
    }

    Score score(Classifier classifier, List<Window> windows, Progress progress) {
        return Score.of(classifier, windows, targets, progress);
    }

    /** Spent on learning, without validation. */
    double seconds() {
        return seconds;
    }

    SignalModel model(Classifier classifier) {
        return new SignalModel(
                SignalModel.Card.of(method, labels, setup, trial.simulated()),
                inputs,
                FloatBuffer.wrap(classifier.weights()));
    }
}
