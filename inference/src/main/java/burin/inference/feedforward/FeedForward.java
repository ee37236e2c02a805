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

    /** Numbered inputs. It is asked from several threads. */
    @FunctionalInterface
    public interface Inputs {
        /** Writes one input, starting at the offset. */
        void input(int example, float[] inputs, int offset);
    }

    /** Inputs with their targets. */
    public interface Examples extends Inputs {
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
        return new TrainingLoop<>(
                replicas, plan, numbers -> batch(examples, numbers, rows(examples::target, numbers, design.outputs())));
    }

    /** The probabilities or the regressed value of the first {@code count} inputs. */
    public List<float[]> outputs(Inputs inputs, int count) {
        return replicas.outputs(
                IntStream.range(0, count).boxed().toList(),
                design.batchShape().length == 1 ? 512 : 64,
                numbers -> batch(inputs, numbers, new float[0]));
    }

    private Batch batch(Inputs inputs, List<Integer> numbers, float[] targets) {
        return new Batch(rows(inputs, numbers, design.inputs()), targets, design.batchShape());
    }

    private static float[] rows(Inputs source, List<Integer> numbers, int width) {
        var values = new float[numbers.size() * width];
        for (int row = 0; row < numbers.size(); row++) {
            source.input(numbers.get(row), values, row * width);
        }
        return values;
    }

    @Override
    public void close() {
        replicas.close();
    }
}
