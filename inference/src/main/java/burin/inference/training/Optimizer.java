package burin.inference.training;

import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.nd4j.linalg.api.ndarray.INDArray;

/** Changes a network's flat parameter vector in place. All but {@link #review} runs inside {@link Replicas#onFirst}. */
public interface Optimizer {
    /**
     * What one batch showed.
     *
     * @param weights the flat parameter vector
     * @param gradientSum over the batch, not its mean; zero at statistics; the optimizer may overwrite it
     * @param loss the batch's mean, less the least that it can be
     * @param number of steps taken before this one
     * @param pace the schedule's factor on the step, at most 1
     * @param batch loads it again
     */
    record Step(
            INDArray weights,
            INDArray gradientSum,
            int batchSize,
            double loss,
            int number,
            double pace,
            Supplier<Batch> batch) {}

    void step(Step step);

    /** Follows each step. Asking for the same batch's loss at the new weights costs a forward pass. */
    default void review(DoubleSupplier lossAfterStep) {}

    /** A copy of all that it remembers between steps. */
    float[] state();

    void restore(float[] state);
}
