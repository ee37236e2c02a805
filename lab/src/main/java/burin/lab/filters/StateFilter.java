package burin.lab.filters;

import burin.inference.training.SlidingGain;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/** Estimates the actuator's states from its model and its measurements. Each filter serves one run. */
interface StateFilter {
    /** What to add to the prediction, given by how much the measurement differs from it. */
    RealVector correction(RealVector error);

    /** The estimates by state and then by step. */
    default double[][] follow(List<Actuator.Moment> run) {
        var estimates = new double[Actuator.STATES.size()][run.size()];
        var estimate = Actuator.rest();
        for (int step = 0; step < run.size(); step++) {
            var predicted =
                    Actuator.advance(Actuator.MODEL, estimate, run.get(step).input());
            estimate = predicted.add(correction(run.get(step).measured().subtract(predicted)));
            for (int state = 0; state < estimates.length; state++) {
                estimates[state][step] = estimate.getEntry(state);
            }
        }
        return estimates;
    }

    /** The root mean square error of each state. */
    default double[] rmse(List<Actuator.Moment> run) {
        var estimates = follow(run);
        return IntStream.range(0, estimates.length)
                .mapToDouble(state -> Math.sqrt(IntStream.range(0, run.size())
                                .mapToDouble(step -> Math.pow(
                                        estimates[state][step]
                                                - run.get(step).truth().getEntry(state),
                                        2))
                                .sum()
                        / run.size()))
                .toArray();
    }

    /** The best there is while the model holds. */
    final class Kalman implements StateFilter {
        private RealMatrix covariance = Actuator.PROCESS_NOISE.scalarMultiply(10);

        @Override
        public RealVector correction(RealVector error) {
            var prior = Actuator.MODEL
                    .multiply(covariance)
                    .multiply(Actuator.MODEL.transpose())
                    .add(Actuator.PROCESS_NOISE);
            var gain = prior.multiply(new LUDecomposition(prior.add(Actuator.MEASUREMENT_NOISE))
                    .getSolver()
                    .getInverse());
            covariance = prior.subtract(gain.multiply(prior));
            return gain.operate(error);
        }
    }

    /** SVSF, and with an eta other than 1 the reconstruction of the thesis's Modified-SVSF. */
    final class Sliding implements StateFilter {
        private static final double[] BOUNDARY_LAYER = {0.05, 0.5, 5};

        private final SlidingGain gain;
        private final double width;
        private RealVector errorLeft = Actuator.rest();

        /** The width is a factor on the boundary layer. */
        Sliding(SlidingGain gain, double width) {
            this.gain = gain;
            this.width = width;
        }

        @Override
        public RealVector correction(RealVector error) {
            var correction = Actuator.rest();
            for (int state = 0; state < BOUNDARY_LAYER.length; state++) {
                correction.setEntry(
                        state,
                        gain.correction(
                                error.getEntry(state), errorLeft.getEntry(state), width * BOUNDARY_LAYER[state]));
            }
            errorLeft = error.subtract(correction);
            return correction;
        }
    }
}
