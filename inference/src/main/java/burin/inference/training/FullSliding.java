package burin.inference.training;

import java.util.Arrays;
import org.deeplearning4j.nn.api.Model;
import org.nd4j.linalg.api.ops.impl.scalar.Step;

/**
 * The smooth variable structure filter on every output of every example. Its step {@code H' (H H' + rho² I)^-1 c} is a
 * Kalman correction that starts from the identity each time.
 */
final class FullSliding implements Optimizer {
    private final OptimizerChoice choice;
    private final SlidingGain gain;
    private final Covariance scratch;
    private final Jacobian.Source source;
    private final double[] errorsLeft;

    FullSliding(OptimizerChoice choice, Model network, int batchSize) {
        this.choice = choice;
        gain = SlidingGain.of(choice);
        scratch = new Covariance(choice.kind(), (int) network.numParams());
        source = Jacobian.Source.of(choice.kind(), network);
        errorsLeft = new double[gain.gamma() > 0 ? batchSize * source.outputs() : 0];
    }

    @Override
    public void step(Step step) {
        var batch = step.batch().get();
        var jacobian = source.at(batch);
        var corrections = jacobian.errors();
        double psi = SlidingGain.psi(choice, step.number());
        Arrays.setAll(
                corrections, row -> gain.correction(corrections[row], gain.gamma() > 0 ? errorsLeft[row] : 0, psi));
        Arrays.fill(scratch.cells(), 0);
        scratch.addToDiagonal(1);
        scratch.correct(step, jacobian, corrections, Math.pow(choice.get("rho"), 2));
        if (gain.gamma() > 0) {
            System.arraycopy(source.at(batch).errors(), 0, errorsLeft, 0, corrections.length);
        }
    }

    @Override
    public float[] state() {
        return Floats.packed(errorsLeft);
    }

    @Override
    public void restore(float[] state) {
        Floats.unpack(state, errorsLeft);
    }
}
