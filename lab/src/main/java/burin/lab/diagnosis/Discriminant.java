package burin.lab.diagnosis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.BlockRealMatrix;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;

/** Linear discriminant analysis for equally likely labels, with the covariance shrunk as by Ledoit and Wolf (2004). */
final class Discriminant {
    private final List<float[]> directions = new ArrayList<>();
    private final float[][] offsets;

    Discriminant(List<float[]> examples, int[] truth, int labels) {
        int length = examples.get(0).length;
        var means = new double[labels][length];
        var counts = new int[labels];
        Arrays.stream(truth).forEach(label -> counts[label]++);
        for (int example = 0; example < truth.length; example++) {
            for (int index = 0; index < length; index++) {
                means[truth[example]][index] += examples.get(example)[index] / (double) counts[truth[example]];
            }
        }
        var residuals = new double[truth.length][length];
        for (int example = 0; example < truth.length; example++) {
            for (int index = 0; index < length; index++) {
                residuals[example][index] = examples.get(example)[index] - means[truth[example]][index];
            }
        }
        var solver = new LUDecomposition(shrunkCovariance(residuals)).getSolver();
        offsets = new float[labels][labels];
        for (int label = 0; label < labels; label++) {
            var mean = new ArrayRealVector(means[label]);
            var direction = solver.solve(mean);
            var values = new float[length];
            for (int index = 0; index < length; index++) {
                values[index] = (float) direction.getEntry(index);
            }
            directions.add(values);
            offsets[label][label] = (float) (-direction.dotProduct(mean) / 2);
        }
    }

    private static RealMatrix shrunkCovariance(double[][] residuals) {
        int count = residuals.length;
        var data = new BlockRealMatrix(residuals);
        var covariance = data.transpose().multiply(data).scalarMultiply(1.0 / count);
        int length = covariance.getRowDimension();
        var sphere = MatrixUtils.createRealIdentityMatrix(length).scalarMultiply(covariance.getTrace() / length + 1e-6);
        double fourthMoment = Arrays.stream(residuals)
                        .mapToDouble(row -> Math.pow(new ArrayRealVector(row).getNorm(), 4))
                        .sum()
                / count;
        double noise = (fourthMoment - Math.pow(covariance.getFrobeniusNorm(), 2)) / count;
        double shrinkage = Math.max(
                1e-3, Math.min(1, noise / Math.pow(covariance.subtract(sphere).getFrobeniusNorm(), 2)));
        return covariance.scalarMultiply(1 - shrinkage).add(sphere.scalarMultiply(shrinkage));
    }

    List<float[]> directions() {
        return directions;
    }

    /** Each label's lies on the diagonal. */
    float[][] offsets() {
        return offsets;
    }

    /** Over the length of the first. */
    static double dot(float[] one, float[] other) {
        double sum = 0;
        for (int index = 0; index < one.length; index++) {
            sum += one[index] * other[index];
        }
        return sum;
    }
}
