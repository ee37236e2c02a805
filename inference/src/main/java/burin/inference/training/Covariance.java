package burin.inference.training;

import static org.nd4j.linalg.indexing.NDArrayIndex.all;
import static org.nd4j.linalg.indexing.NDArrayIndex.interval;

import burin.domain.Codes;
import burin.domain.InputException;
import java.util.Locale;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** A full covariance of the weights, and the Kalman correction that both full filters are made of. */
final class Covariance {
    /** A checkpoint copies it three times, within the launcher's heap. */
    private static final long MOST_BYTES = 64L << 20;

    /** Fewer rows mean more calls, and more rows a larger matrix to invert. */
    private static final int MOST_ROWS = 64;

    private static final Scratch FOR_ONE_OUTPUT = new Scratch("burin-covariance");

    private final INDArray cells;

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
        cells = Nd4j.zeros(DataType.DOUBLE, size, size);
    }

    INDArray cells() {
        return cells;
    }

    void addToDiagonal(double variance) {
        Whitening.diagonal(cells).addi(variance);
    }

    /**
     * Adds {@code K e} to the weights, with {@code K = P H' (H P H' + r I)^-1}, and takes {@code K H P} from P. The noise
     * is independent between rows, so taking a few at a time gives the same.
     *
     * @param errors one row for each example, and one column for each output
     */
    void correct(Optimizer.Step step, Jacobian jacobian, INDArray errors, double noise) {
        var change = Nd4j.zeros(DataType.DOUBLE, cells.rows(), 1);
        int examples = errors.rows();
        int parts = (examples + MOST_ROWS - 1) / MOST_ROWS;
        for (int index = 0; index < errors.columns(); index++) {
            int output = index;
            FOR_ONE_OUTPUT.during(() -> {
                var derivatives = jacobian.of(output);
                for (int part = 0; part < parts; part++) {
                    var rows = interval(part * examples / parts, (part + 1) * examples / parts);
                    measure(
                            derivatives.get(rows, all()),
                            errors.get(rows, interval(output, output + 1)),
                            noise,
                            change);
                }
                return change;
            });
        }
        step.weights().addi(change.muli(step.pace()).castTo(DataType.FLOAT).reshape(cells.rows()));
    }

    /** With {@code Z' Z} the inverse, what P loses is the square of {@code Z H P}, and so P stays symmetric. */
    private void measure(INDArray h, INDArray errors, double noise, INDArray change) {
        var hp = Nd4j.gemm(h, cells, false, false);
        var z = Whitening.of(Nd4j.gemm(hp, h, false, true), noise);
        var root = Nd4j.gemm(z, hp, false, false);
        var left = Nd4j.gemm(h, change, false, false).rsubi(errors);
        change.addi(Nd4j.gemm(root, Nd4j.gemm(z, left, false, false), true, false));
        Nd4j.gemm(root, root, cells, true, false, -1, 1);
    }
}
