package burin.inference.training;

import burin.domain.InputException;
import java.math.BigDecimal;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.ops.transforms.Transforms;

/**
 * The correction of the smooth variable structure filter, in its modified form; with eta = 1 it is the ordinary one.
 *
 * @param gamma how much of the error that the last correction left is added
 * @param eta how much of the present error is corrected
 */
public record SlidingGain(double gamma, double eta) {
    /** The proof of stability asks for |gamma + eta - 1| below 1. Decimals, since 0.2 + 1.8 must count as 2. */
    public boolean stable() {
        var sum = BigDecimal.valueOf(gamma).add(BigDecimal.valueOf(eta));
        return sum.signum() > 0 && sum.compareTo(BigDecimal.valueOf(2)) < 0;
    }

    /** Throws an {@link InputException} that names the condition. */
    public SlidingGain requireStable() {
        if (!stable()) {
            throw new InputException("The filter is unstable with gamma = " + gamma + " and eta = " + eta
                    + ": it needs |gamma + eta - 1| < 1. Keep their sum above 0 and below 2.");
        }
        return this;
    }

    /** Errors within {@code psi}, the smoothing boundary layer, are corrected only in part. */
    public double correction(double error, double errorLeft, double psi) {
        return (eta * Math.abs(error) + gamma * Math.abs(errorLeft)) * Math.max(-1, Math.min(1, error / psi));
    }

    /** The same for many errors at once, wherever they lie. */
    INDArray corrections(INDArray errors, INDArray errorsLeft, double psi) {
        var sizes =
                Transforms.abs(errors).muli(eta).addi(Transforms.abs(errorsLeft).muli(gamma));
        return sizes.muli(Transforms.hardTanh(errors.div(psi), false));
    }

    static SlidingGain of(OptimizerChoice choice) {
        return new SlidingGain(choice.get("gamma"), choice.get("eta"));
    }

    /** The thesis lets psi decay with each batch; its formula is lost, and this one is a reconstruction. */
    static double psi(OptimizerChoice choice, int step) {
        return choice.get("psi") / (1 + choice.get("decay") * step);
    }
}
