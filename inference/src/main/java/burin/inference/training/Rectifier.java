package burin.inference.training;

import org.nd4j.common.primitives.Pair;
import org.nd4j.linalg.activations.impl.ActivationReLU;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.impl.scalar.Step;
import org.nd4j.linalg.factory.Nd4j;

/** ReLU. The library's own goes back through it value by value, which takes a tenth of a whole step. */
public final class Rectifier extends ActivationReLU {
    private static final long serialVersionUID = 1L;

    @Override
    public Pair<INDArray, INDArray> backprop(INDArray sums, INDArray gradient) {
        return new Pair<>(Nd4j.getExecutioner().exec(new Step(sums, 0)).muli(gradient), null);
    }
}
