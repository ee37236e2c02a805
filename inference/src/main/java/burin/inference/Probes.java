package burin.inference;

import burin.domain.Codes;
import burin.domain.Patch;
import burin.domain.Progress;
import burin.inference.feedforward.Design;
import burin.inference.feedforward.FeedForward;
import burin.inference.signals.SignalClassifier;
import burin.inference.signals.SignalNetwork;
import burin.inference.training.Batch;
import burin.inference.training.Floats;
import burin.inference.training.OptimizerChoice;
import burin.inference.training.Replicas;
import burin.inference.training.Schedule;
import burin.inference.training.TrainingLoop;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Small computations with every kind of layer and optimizer. Their numbers are Java's, and so the same on any device. */
final class Probes {
    /** Too few to be dealt out among replicas, whose number depends on the device. */
    private static final List<Integer> EXAMPLES = List.of(0, 1, 2);

    private static final int LABELS = 3;
    private static final long[] PICTURE = {3, 64, 64};

    private final Map<String, float[]> results = new LinkedHashMap<>();

    private Probes() {}

    /** The values that each gave, by its name. */
    static Map<String, float[]> run() {
        var probes = new Probes();
        probes.defects(Network.LEAN);
        probes.defects(Network.PAPER);
        probes.signals(SignalNetwork.PLAIN_SHUFFLENET);
        probes.signals(SignalNetwork.ICN);
        List.of("adam", "rekf", "rekf-mf", "rsvsf:gamma=0.2", "ekf", "svsf:gamma=0.2")
                .forEach(probes::optimizer);
        return probes.results;
    }

    private void defects(Network network) {
        var blueprint = network.blueprint(LABELS);
        var architecture = blueprint.architecture();
        int side = architecture.side();
        try (var replicas = Replicas.of(blueprint.configuration(1), 1)) {
            drawWeights(replicas);
            var views = noise(side, EXAMPLES.size());
            var maps = ForwardPass.overAll(replicas, architecture, views, architecture::explain);
            results.put(
                    network.id() + " heatmaps",
                    Floats.joined(maps.stream().map(ActivationMap::cells).toList()));
            pass(network.id(), replicas, batch(blueprint.output().outputs(), architecture.channels(), side, side));
        }
    }

    private void signals(SignalNetwork design) {
        try (var classifier = new SignalClassifier(design, PICTURE, LABELS, 0.125, 1)) {
            drawWeights(classifier.replicas());
            pass(Codes.of(design), classifier.replicas(), batch(LABELS, PICTURE));
        }
    }

    private void optimizer(String choice) {
        try (var network = new FeedForward(new Design(List.of(4), "6", true, 0, LABELS), 1, 1)) {
            drawWeights(network.replicas());
            results.put(choice.split(":", -1)[0] + " steps", change(network.replicas(), batch(LABELS, 4), choice, 3));
        }
    }

    private void pass(String name, Replicas<?> replicas, Batch batch) {
        var outputs = Floats.joined(replicas.outputs(EXAMPLES, EXAMPLES.size(), all -> batch));
        // Untrained outputs are so alike that a fault would vanish beside their common part.
        for (int index = 1; index < outputs.length; index++) {
            outputs[index] -= outputs[0];
        }
        results.put(name + " outputs", Arrays.copyOfRange(outputs, 1, outputs.length));
        results.put(name + " gradients", change(replicas, batch, "sgd:rate=1", 1));
    }

    private static float[] change(Replicas<?> replicas, Batch batch, String optimizer, int steps) {
        var before = replicas.weights();
        var plan =
                new TrainingLoop.Plan(steps, EXAMPLES.size(), OptimizerChoice.parse(optimizer), Schedule.CONSTANT, 1);
        new TrainingLoop<Integer>(replicas, plan, all -> batch).run(random -> EXAMPLES, epoch -> {}, Progress.SILENT);
        var change = replicas.weights();
        for (int index = 0; index < change.length; index++) {
            change[index] -= before[index];
        }
        return change;
    }

    /** The other parameters start at constants. */
    private static void drawWeights(Replicas<?> replicas) {
        var random = new Random(1);
        replicas.onFirst(network -> {
            new TreeMap<>(network.paramTable()).forEach((name, weights) -> {
                if (name.endsWith("_W")) {
                    int length = (int) weights.length();
                    Floats.assign(weights, gaussian(random, length, 1 / Math.sqrt(Math.sqrt(length))));
                }
            });
            return network;
        });
    }

    static Batch batch(int outputs, long... shape) {
        var targets = new float[EXAMPLES.size() * outputs];
        EXAMPLES.forEach(example -> targets[example * outputs + example % outputs] = 1);
        int length = (int) LongStream.of(shape).reduce(EXAMPLES.size(), Math::multiplyExact);
        return new Batch(gaussian(new Random(2), length, 0.3), targets, shape);
    }

    private static float[] gaussian(Random random, int length, double deviation) {
        var values = new float[length];
        for (int index = 0; index < length; index++) {
            values[index] = (float) (deviation * random.nextGaussian());
        }
        return values;
    }

    static List<View> noise(int side, int count) {
        var random = new Random(3);
        return IntStream.range(0, count)
                .mapToObj(index -> {
                    var pictures = new byte[2][side * side];
                    random.nextBytes(pictures[0]);
                    random.nextBytes(pictures[1]);
                    return new View(new Patch(side, side, pictures[0]), new Patch(side, side, pictures[1]), 0, 0, 1, 9);
                })
                .toList();
    }
}
