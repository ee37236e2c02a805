package burin.lab.diagnosis;

import burin.domain.Progress;
import java.util.List;

/**
 * A support-vector machine with a Gaussian kernel for each label against the rest, solved by coordinate descent on its
 * dual (Hsieh et al. 2008). A constant in the kernel stands in for the bias.
 */
final class SupportVectors {
    private static final double COST = 10;
    private static final double TOLERANCE = 0.01;
    private static final int MOST_PASSES = 200;

    private SupportVectors() {}

    /** For each example and label, its signed weight; all are zero for an example that supports no margin. */
    static float[][] coefficients(List<float[]> examples, int[] truth, int labels, Progress progress) {
        int count = examples.size();
        var kernels = new float[count][count];
        for (int row = 0; row < count; row++) {
            for (int column = 0; column <= row; column++) {
                kernels[row][column] = (float)
                        kernel(squaredDistance(examples.get(row), examples.get(column)), examples.get(0).length);
                kernels[column][row] = kernels[row][column];
            }
            progress.report(Progress.Stage.TRAINING, Math.pow((double) row / count, 2));
        }
        var coefficients = new float[count][labels];
        for (int label = 0; label < labels; label++) {
            var margins = new double[count];
            double largestStep = 1;
            for (int pass = 0; pass < MOST_PASSES && largestStep > TOLERANCE; pass++) {
                largestStep = 0;
                for (int example = 0; example < count; example++) {
                    int sign = truth[example] == label ? 1 : -1;
                    double wanted = sign * coefficients[example][label]
                            + (1 - sign * margins[example]) / kernels[example][example];
                    double step = sign * Math.max(0, Math.min(COST, wanted)) - coefficients[example][label];
                    coefficients[example][label] += (float) step;
                    largestStep = Math.max(largestStep, Math.abs(step));
                    for (int other = 0; other < count && step != 0; other++) {
                        margins[other] += step * kernels[example][other];
                    }
                }
            }
        }
        return coefficients;
    }

    /** The spectrum of a standardised window has a squared length of about three quarters of its bins squared. */
    static double kernel(double squaredDistance, int bins) {
        return 1 + Math.exp(-squaredDistance / (0.75 * bins * bins));
    }

    /** Over the length of the first. */
    static double squaredDistance(float[] one, float[] other) {
        float sum = 0;
        for (int index = 0; index < one.length; index++) {
            sum += (one[index] - other[index]) * (one[index] - other[index]);
        }
        return sum;
    }
}
