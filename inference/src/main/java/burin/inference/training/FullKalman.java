package burin.inference.training;

import org.deeplearning4j.nn.api.Model;
import org.nd4j.linalg.api.ops.impl.scalar.Step;

/** The extended Kalman filter, which measures every output of every example in the batch. */
final class FullKalman implements Optimizer {
    private final OptimizerChoice choice;
    private final Covariance covariance;
    private final Jacobian.Source source;

    FullKalman(OptimizerChoice choice, Model network) {
        this.choice = choice;
        covariance = new Covariance(choice.kind(), (int) network.numParams());
        covariance.addToDiagonal(choice.get("p"));
        source = Jacobian.Source.of(choice.kind(), network);
    }

    @Override
    public void step(Step step) {
        covariance.addToDiagonal(choice.get("q"));
        source.at(
                step.batch().get(), jacobian -> covariance.correct(step, jacobian, jacobian.errors(), choice.get("r")));
    }

    @Override
    public float[] state() {
        return Floats.packed(covariance.cells());
    }

    @Override
    public void restore(float[] state) {
        Floats.unpack(state, covariance.cells());
    }
}
