package burin.inference.training;

import static org.nd4j.linalg.indexing.NDArrayIndex.all;
import static org.nd4j.linalg.indexing.NDArrayIndex.interval;

import org.deeplearning4j.nn.api.Model;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.impl.scalar.Step;
import org.nd4j.linalg.factory.Nd4j;

/**
 * The smooth variable structure filter on every output of every example. Its step {@code H' (H H' + rho² I)^-1 c} is a
 * Kalman correction that starts from the identity each time.
 */
final class FullSliding implements Optimizer {
    private final OptimizerChoice choice;
    private final SlidingGain gain;
    private final Covariance scratch;
    private final Jacobian.Source source;
    private final INDArray errorsLeft;

    FullSliding(OptimizerChoice choice, Model network, int batchSize) {
        this.choice = choice;
        gain = SlidingGain.of(choice);
        scratch = new Covariance(choice.kind(), (int) network.numParams());
        source = Jacobian.Source.of(choice.kind(), network);
        errorsLeft = Nd4j.zeros(DataType.DOUBLE, batchSize, source.outputs());
    }

    @Override
    public void step(Step step) {
        var batch = step.batch().get();
        var left = errorsLeft.get(interval(0, batch.size()), all());
        scratch.cells().assign(0);
        scratch.addToDiagonal(1);
        source.at(batch, jacobian -> {
            var corrections = gain.corrections(jacobian.errors(), left, SlidingGain.psi(choice, step.number()));
            scratch.correct(step, jacobian, corrections, Math.pow(choice.get("rho"), 2));
        });
        if (gain.gamma() > 0) {
            source.at(batch, jacobian -> left.assign(jacobian.errors()));
        }
    }

    @Override
    public float[] state() {
        return gain.gamma() > 0 ? Floats.packed(errorsLeft) : new float[0];
    }

    @Override
    public void restore(float[] state) {
        Floats.unpack(state, errorsLeft);
    }
}
