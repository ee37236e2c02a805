package burin.inference.feedforward;

import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.activations.IActivation;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.lossfunctions.impl.LossMCXENT;
import org.nd4j.linalg.ops.transforms.Transforms;

/**
 * Cross-entropy in double precision, where it reaches 708. A filter's step is proportional to the loss, and the
 * library's loss ends at 23 above and at 6e-8 below.
 */
final class CrossEntropy extends LossMCXENT {
    private static final long serialVersionUID = 1L;

    @Override
    public double computeScore(
            INDArray labels, INDArray logits, IActivation softmax, @Nullable INDArray mask, boolean average) {
        var logarithms = Transforms.log(probabilities(logits, softmax).addi(Double.MIN_NORMAL), false);
        double sum = -logarithms.muli(doubles(labels)).sumNumber().doubleValue();
        return average ? sum / labels.rows() : sum;
    }

    @Override
    public INDArray computeGradient(INDArray labels, INDArray logits, IActivation softmax, @Nullable INDArray mask) {
        return probabilities(logits, softmax).subi(doubles(labels)).castTo(DataType.FLOAT);
    }

    private static INDArray probabilities(INDArray logits, IActivation softmax) {
        return softmax.getActivation(doubles(logits), false);
    }

    private static INDArray doubles(INDArray floats) {
        return Nd4j.createUninitialized(DataType.DOUBLE, floats.shape(), 'c').assign(floats);
    }
}
