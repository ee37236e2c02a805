package burin.inference.training;

import burin.domain.Codes;
import burin.domain.InputException;
import java.util.Arrays;
import java.util.Locale;

/** A full covariance of the weights, and the Kalman correction that both full filters are made of. */
final class Covariance {
    /** A checkpoint copies it three times, within the launcher's heap. */
    private static final long MOST_BYTES = 64L << 20;

    private final int size;
    private final double[] cells;

    /** Starts at zero. Throws an {@link InputException} with the memory that it would take, if that is too much. */
    Covariance(OptimizerKind kind, int size) {
        double bytes = (double) size * size * Double.BYTES;
        if (bytes > MOST_BYTES) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "%s would need %,.1f GB for a matrix over this network's %,d parameters. Choose r%1$s, or a"
                            + " network of at most %,d parameters.",
                    Codes.of(kind),
                    bytes / 1e9,
                    size,
                    (int) Math.sqrt((double) MOST_BYTES / Double.BYTES)));
        }
        this.size = size;
        cells = new double[size * size];
    }

    /** Its own values, row by row. */
    double[] cells() {
        return cells;
    }

    void addToDiagonal(double variance) {
        for (int index = 0; index < size; index++) {
            cells[index * size + index] += variance;
        }
    }

    /**
     * Adds {@code K e} to the weights, with {@code K = P H' (H P H' + r I)^-1}, and takes {@code K H P} from P. The noise
     * is independent between rows, so taking them one by one gives the same with no inverse, and keeps P symmetric.
     */
    void correct(Optimizer.Step step, Jacobian jacobian, double[] errors, double noise) {
        var change = new double[size];
        var h = new double[size];
        var ph = new double[size];
        for (int row = 0; row < errors.length; row++) {
            jacobian.fill(row, h);
            multiply(h, ph);
            double innovation = dot(h, ph) + noise;
            double gain = (errors[row] - dot(h, change)) / innovation;
            double root = 1 / Math.sqrt(innovation);
            for (int index = 0; index < size; index++) {
                change[index] += ph[index] * gain;
                ph[index] *= root;
            }
            subtractSquare(ph);
        }
        var paced = new float[size];
        for (int index = 0; index < size; index++) {
            paced[index] = (float) (step.pace() * change[index]);
        }
        try (var update = Floats.toArray(paced, size)) {
            step.weights().addi(update);
        }
    }

    private void multiply(double[] vector, double[] product) {
        Arrays.fill(product, 0);
        for (int row = 0; row < size; row++) {
            double factor = vector[row];
            for (int column = 0; column < size; column++) {
                product[column] += factor * cells[row * size + column];
            }
        }
    }

    private void subtractSquare(double[] vector) {
        for (int row = 0; row < size; row++) {
            double factor = vector[row];
            for (int column = 0; column < size; column++) {
                cells[row * size + column] -= factor * vector[column];
            }
        }
    }

    private static double dot(double[] first, double[] second) {
        double sum = 0;
        for (int index = 0; index < first.length; index++) {
            sum += first[index] * second[index];
        }
        return sum;
    }
}
