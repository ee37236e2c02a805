package burin.inference.feedforward;

import burin.inference.training.Floats;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.activations.IActivation;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.lossfunctions.impl.LossMCXENT;

/**
 * Cross-entropy through log-softmax, in double precision. A filter's step is proportional to the loss, and the
 * library's loss ends at 23 above and at 6e-8 below.
 */
final class CrossEntropy extends LossMCXENT {
    private static final long serialVersionUID = 1L;

    @Override
    public double computeScore(
            INDArray labels, INDArray logits, IActivation softmax, @Nullable INDArray mask, boolean average) {
        var targets = Floats.of(labels);
        var logarithms = logSoftmax(logits);
        double sum = 0;
        for (int cell = 0; cell < targets.length; cell++) {
            sum -= targets[cell] * logarithms[cell];
        }
        return average ? sum / labels.rows() : sum;
    }

    @Override
    public INDArray computeGradient(INDArray labels, INDArray logits, IActivation softmax, @Nullable INDArray mask) {
        var gradient = Floats.of(labels);
        var logarithms = logSoftmax(logits);
        for (int cell = 0; cell < gradient.length; cell++) {
            gradient[cell] = (float) (Math.exp(logarithms[cell]) - gradient[cell]);
        }
        return Floats.toArray(gradient, labels.shape());
    }

    private static double[] logSoftmax(INDArray logits) {
        var values = Floats.of(logits);
        var logarithms = new double[values.length];
        int width = logits.columns();
        for (int from = 0; from < values.length; from += width) {
            double largest = values[from];
            for (int cell = from; cell < from + width; cell++) {
                largest = Math.max(largest, values[cell]);
            }
            double sum = 0;
            for (int cell = from; cell < from + width; cell++) {
                sum += Math.exp(values[cell] - largest);
            }
            double logarithm = Math.log(sum);
            for (int cell = from; cell < from + width; cell++) {
                logarithms[cell] = values[cell] - largest - logarithm;
            }
        }
        return logarithms;
    }
}
