package burin.inference.training;

import java.util.stream.LongStream;
import org.nd4j.linalg.api.ndarray.INDArray;

/** Inputs and targets of some examples, one example after the other. */
public final class Batch {
    private final float[] inputs;
    private final long[] shape;
    private final float[] targets;

    /**
     * Keeps the arrays without copying them.
     *
     * @param targets one-hot rows, or the values to regress; empty if the batch is only scored
     * @param exampleShape of one input: its length, or channels, height and width
     */
    public Batch(float[] inputs, float[] targets, long... exampleShape) {
        long rows = inputs.length / LongStream.of(exampleShape).reduce(1, Math::multiplyExact);
        this.inputs = inputs;
        this.targets = targets;
        this.shape = LongStream.concat(LongStream.of(rows), LongStream.of(exampleShape))
                .toArray();
    }

    int size() {
        return (int) shape[0];
    }

    /** A new array, for the caller to close. */
    public INDArray inputs() {
        return Floats.toArray(inputs, shape);
    }

    /** A new array, for the caller to close. */
    INDArray targets() {
        return Floats.toArray(targets, size(), targets.length / size());
    }
}
