package burin.inference.signals;

import burin.inference.training.Batch;
import burin.inference.training.Floats;
import burin.inference.training.Replicas;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.nd4j.linalg.api.ndarray.INDArray;

/** One network with its weights, to train and to ask. One caller at a time. */
public final class SignalClassifier implements AutoCloseable {
    /** The block of weights of the last, dense layer. */
    public static final String OUTPUT_WEIGHTS = Layers.OUTPUT + "_W";

    private final Replicas<ComputationGraph> replicas;
    private final long[] shape;

    /**
     * Starts from random weights.
     *
     * @param shape of one input: its length, or channels, height and width
     * @param width the factor on the number of channels in each layer
     */
    public SignalClassifier(SignalNetwork design, long[] shape, int labels, double width, long seed) {
        this.shape = shape.clone();
        replicas = Replicas.of(design.configuration(shape, labels, width, seed), 2);
    }

    public Replicas<?> replicas() {
        return replicas;
    }

    public Batch batch(List<float[]> inputs, float[] targets) {
        return new Batch(Floats.joined(inputs), targets, shape);
    }

    public <T> List<float[]> probabilities(List<T> examples, Function<T, float[]> encoder) {
        return replicas.outputs(
                examples,
                Replicas.scoringBatch(),
                some -> batch(some.stream().map(encoder).toList(), new float[0]));
    }

    /** What the last layer is given. */
    public <T> List<float[]> features(List<T> examples, Function<T, float[]> encoder) {
        return replicas.inBatches(examples, Replicas.scoringBatch(), (network, some) -> {
            // Asked for a hidden layer alone, the graph leaves a workspace open.
            var source = List.of(
                    Objects.requireNonNull(
                                    network.getConfiguration().getVertexInputs().get(Layers.OUTPUT))
                            .get(0),
                    Layers.OUTPUT);
            try (var inputs =
                    batch(some.stream().map(encoder).toList(), new float[0]).inputs()) {
                return List.of(Floats.rows(network.output(source, false, new INDArray[] {inputs}, null)[0]));
            }
        });
    }

    @Override
    public void close() {
        replicas.close();
    }
}
