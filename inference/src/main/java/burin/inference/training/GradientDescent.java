package burin.inference.training;

import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.learning.GradientUpdater;
import org.nd4j.linalg.learning.config.IUpdater;

/** One of Deeplearning4j's updaters, applied to the whole flat vector. */
final class GradientDescent implements Optimizer {
    private final INDArray memory;
    private final GradientUpdater<?> updater;

    GradientDescent(IUpdater rule, int parameters) {
        long size = rule.stateSize(parameters);
        memory = size == 0 ? Nd4j.empty(DataType.FLOAT) : Nd4j.zeros(DataType.FLOAT, size);
        updater = rule.instantiate(size == 0 ? null : memory, true);
    }

    @Override
    public void step(Step step) {
        var update = step.gradientSum().divi(step.batchSize());
        updater.applyUpdater(update, step.number(), 0);
        step.weights().subi(step.pace() == 1 ? update : update.muli(step.pace()));
    }

    @Override
    public float[] state() {
        return memory.isEmpty() ? new float[0] : Floats.of(memory);
    }

    @Override
    public void restore(float[] state) {
        if (!memory.isEmpty()) {
            Floats.assign(memory, state);
        }
    }
}
