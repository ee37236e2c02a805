package burin.inference.training;

import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.indexing.NDArrayIndex;

/**
 * The inverse square root of a covariance from matrix products alone, by the Newton-Schulz iteration with the scaling
 * of Chen and Chow (2014). ND4J's triangular solver passes wrong sizes to BLAS, so Cholesky's way is closed.
 */
final class Whitening {
    /** Smaller eigenvalues, as a share of the largest, are lost in rounding. */
    private static final double LEAST_RATIO = 1e-12;

    private static final double TOLERANCE = 1e-9;

    private Whitening() {}

    /** A matrix Z with {@code Z (spread + noise I) Z' = I}. The spread is positive semidefinite, and is overwritten. */
    static INDArray of(INDArray spread, double noise) {
        double largest = spread.norm2Number().doubleValue() + noise;
        // The eigenvalues of s lie between ratio * top and top.
        double ratio = Math.max(LEAST_RATIO, noise / largest);
        double top = bestTop(ratio);
        diagonal(spread).addi(noise);
        var s = spread.muli(top / largest);
        var three = spread.like();
        diagonal(three).addi(3);
        var z = three.mul(Math.sqrt(top / largest) / 3);
        while (ratio < 1 - TOLERANCE) {
            var factor = three.sub(s);
            ratio = ratio * top * Math.pow(3 - ratio * top, 2) / 4;
            top = bestTop(ratio);
            z = Nd4j.gemm(factor, z, z.ulike(), false, false, Math.sqrt(top / 4), 0);
            Nd4j.gemm(Nd4j.gemm(factor, s, false, false), factor, s, false, true, top / 4, 0);
        }
        return z;
    }

    /** A round turns each eigenvalue s into {@code s (3 - s)²}, which is 4 at most. With this top, both ends meet. */
    private static double bestTop(double ratio) {
        return 3 / (1 + Math.sqrt(ratio) + ratio);
    }

    /** A view into a square matrix that is no view itself. */
    static INDArray diagonal(INDArray square) {
        long size = square.rows();
        // ND4J refuses a stride that is longer than the array.
        return size == 1
                ? square
                : square.reshape(square.ordering(), new long[] {size * size})
                        .get(NDArrayIndex.interval(0, size + 1, size * size));
    }
}
