package burin.imaging.numeric;

import static org.bytedeco.opencv.global.opencv_core.CV_64F;
import static org.bytedeco.opencv.global.opencv_core.DECOMP_CHOLESKY;
import static org.bytedeco.opencv.global.opencv_core.add;
import static org.bytedeco.opencv.global.opencv_core.transpose;

import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.opencv_core.Mat;

/** Normal equations of a weighted linear fit. Every unknown needs a prior, so that a solution always exists. */
public final class LeastSquares {
    private final int size;
    /** Each product is held once, so the normal matrix is this plus its transpose. */
    private final double[] matrix;

    private final double[] rightSide;

    public LeastSquares(int size) {
        this(size, new double[size * size], new double[size]);
    }

    private LeastSquares(int size, double[] matrix, double[] rightSide) {
        this.size = size;
        this.matrix = matrix;
        this.rightSide = rightSide;
    }

    public LeastSquares copy() {
        return new LeastSquares(size, matrix.clone(), rightSide.clone());
    }

    /** Observes that the sum of factor times unknown is the value, give or take sigma. */
    public void observe(int[] unknowns, double[] factors, double value, double sigma) {
        double weight = 1 / (sigma * sigma);
        for (int i = 0; i < unknowns.length; i++) {
            double weighted = weight * factors[i];
            int row = unknowns[i] * size;
            matrix[row + unknowns[i]] += weighted * factors[i] / 2;
            for (int j = 0; j < i; j++) {
                matrix[row + unknowns[j]] += weighted * factors[j];
            }
            rightSide[unknowns[i]] += weighted * value;
        }
    }

    public void expect(int unknown, double value, double sigma) {
        observe(new int[] {unknown}, new double[] {1}, value, sigma);
    }

    /** Expects an unknown to lie halfway between its two neighbours. */
    public void expectStraight(int unknown, double sigma) {
        observe(new int[] {unknown - 1, unknown, unknown + 1}, new double[] {1, -2, 1}, 0, sigma);
    }

    public double[] solve() {
        return solve(rightSide);
    }

    /** The covariance of every unknown with the given one. */
    public double[] covariances(int unknown) {
        var unit = new double[size];
        unit[unknown] = 1;
        return solve(unit);
    }

    public static double sum(int[] unknowns, double[] factors, double[] solution) {
        double sum = 0;
        for (int i = 0; i < unknowns.length; i++) {
            sum += factors[i] * solution[unknowns[i]];
        }
        return sum;
    }

    /** Widens the sigma of an observation that a fit missed, as Cauchy weights do, so that outliers fade. */
    public static double distrusted(double sigma, double miss, double usualMiss) {
        return sigma * Math.hypot(1, miss / usualMiss);
    }

    private double[] solve(double[] vector) {
        return Mats.scoped(() -> {
            var half = toMat(size, matrix);
            var normal = new Mat();
            transpose(half, normal);
            add(normal, half, normal);
            var solution = new Mat();
            if (!opencv_core.solve(normal, toMat(1, vector), solution, DECOMP_CHOLESKY)) {
                throw new IllegalStateException("A fit of " + size + " unknowns has no solution");
            }
            var values = new double[size];
            new DoublePointer(solution.data()).get(values);
            return values;
        });
    }

    private Mat toMat(int columns, double[] values) {
        var mat = new Mat(size, columns, CV_64F);
        new DoublePointer(mat.data()).put(values);
        return mat;
    }
}
