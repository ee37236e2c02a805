package burin.inference.training;

import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** Polyak's heavy ball. Deeplearning4j has only Nesterov's form of momentum. */
final class Momentum implements Optimizer {
    private final double rate;
    private final double momentum;
    private final INDArray velocity;

    Momentum(double rate, double momentum, int parameters) {
        this.rate = rate;
        this.momentum = momentum;
        velocity = Nd4j.zeros(DataType.FLOAT, parameters);
    }

    @Override
    public void step(Step step) {
        velocity.muli(momentum).addi(step.gradientSum().muli(step.pace() * rate / step.batchSize()));
        step.weights().subi(velocity);
    }

    @Override
    public float[] state() {
        return Floats.of(velocity);
    }

    @Override
    public void restore(float[] state) {
        Floats.assign(velocity, state);
    }
}
