package burin.lab.filters;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;

/** The benchmark of the SVSF literature, in steps of a millisecond. All three states are measured. */
final class Actuator {
    static final List<String> STATES = List.of("position", "velocity", "acceleration");
    static final int STEPS = 1000;
    /** From this step the input is one higher, and a faulty plant departs from the model. */
    static final int CHANGE = 500;

    static final RealMatrix MODEL = dynamics(-557.02, -28.616);
    static final RealMatrix PROCESS_NOISE = MatrixUtils.createRealDiagonalMatrix(new double[] {1e-5, 1e-3, 0.1});
    static final RealMatrix MEASUREMENT_NOISE = MatrixUtils.createRealDiagonalMatrix(new double[] {1e-4, 0.01, 1});

    private static final RealMatrix FAULTY = dynamics(-240, -28);
    private static final double INPUT_GAIN = 557.02;

    private Actuator() {}

    /** An input, with the state that it led to. */
    record Moment(double input, RealVector truth, RealVector measured) {}

    private static RealMatrix dynamics(double stiffness, double damping) {
        return MatrixUtils.createRealMatrix(
                new double[][] {{1, 0.001, 0}, {0, 1, 0.001}, {stiffness, damping, 0.9418}});
    }

    static RealVector rest() {
        return MatrixUtils.createRealVector(new double[STATES.size()]);
    }

    static RealVector advance(RealMatrix dynamics, RealVector state, double input) {
        var next = dynamics.operate(state);
        next.addToEntry(2, INPUT_GAIN * input);
        return next;
    }

    static List<Moment> run(SplittableRandom random, boolean modelError) {
        var moments = new ArrayList<Moment>();
        var state = rest();
        for (int step = 0; step < STEPS; step++) {
            boolean late = step >= CHANGE;
            double input = random.nextDouble(-1, 1) + (late ? 1 : 0);
            state = noisy(advance(late && modelError ? FAULTY : MODEL, state, input), PROCESS_NOISE, random);
            moments.add(new Moment(input, state, noisy(state, MEASUREMENT_NOISE, random)));
        }
        return moments;
    }

    private static RealVector noisy(RealVector exact, RealMatrix variances, SplittableRandom random) {
        var sum = exact.copy();
        for (int state = 0; state < STATES.size(); state++) {
            sum.addToEntry(state, random.nextGaussian(0, Math.sqrt(variances.getEntry(state, state))));
        }
        return sum;
    }
}
