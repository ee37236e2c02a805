package burin.inference.feedforward;

import burin.inference.training.Batch;
import burin.inference.training.Replicas;
import burin.inference.training.TrainingLoop;
import java.util.List;
import java.util.stream.IntStream;

/** A network of some {@link Design} with its weights, which start Glorot-uniform. One caller at a time. */
public final class FeedForward implements AutoCloseable {
    private final Design design;
    private final Replicas<?> replicas;

    /** Numbered examples. It is asked from several threads. */
    public interface Examples {
        /** Writes one input, starting at the offset. */
        void input(int example, float[] inputs, int offset);

        /** Writes one target over zeros, starting at the offset. */
        void target(int example, float[] targets, int offset);
    }

    /** Each thread computes a share of every batch. */
    public FeedForward(Design design, long seed, int threads) {
        this.design = design;
        replicas = Replicas.of(design.configuration(seed), threads);
    }

    public Replicas<?> replicas() {
        return replicas;
    }

    public TrainingLoop<Integer> loop(TrainingLoop.Plan plan, Examples examples) {
        return new TrainingLoop<>(replicas, plan, numbers -> batch(examples, numbers, design.outputs()));
    }

    /** The probabilities or the regressed value of the first {@code count} examples. */
    public List<float[]> outputs(Examples examples, int count) {
        return replicas.outputs(
                IntStream.range(0, count).boxed().toList(),
                design.batchShape().length == 1 ? 512 : 64,
                numbers -> batch(examples, numbers, 0));
    }

    private Batch batch(Examples examples, List<Integer> numbers, int outputs) {
        int width = design.inputs();
        var inputs = new float[numbers.size() * width];
        var targets = new float[numbers.size() * outputs];
        for (int row = 0; row < numbers.size(); row++) {
            examples.input(numbers.get(row), inputs, row * width);
            if (outputs > 0) {
                examples.target(numbers.get(row), targets, row * outputs);
            }
        }
        return new Batch(inputs, targets, design.batchShape());
    }

    @Override
    public void close() {
        replicas.close();
    }
}
