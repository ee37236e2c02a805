package burin.lab.battery;

import java.util.Arrays;

/**
 * All that an estimate may use, as means over each second.
 *
 * @param amperes positive while charging
 * @param celsius empty if it was not logged
 */
@SuppressWarnings("ArrayRecordComponent") // Two are equal only if they were read as one.
record Readings(double[] volts, double[] amperes, double[] celsius) {
    int seconds() {
        return volts.length;
    }

    /** As if logging had begun only then. */
    Readings from(int second) {
        return new Readings(rest(volts, second), rest(amperes, second), rest(celsius, second));
    }

    static double[] rest(double[] values, int second) {
        return Arrays.copyOfRange(values, Math.min(second, values.length), values.length);
    }

    /** The ampere-seconds that have flowed in. */
    double[] counted() {
        var sums = amperes.clone();
        Arrays.parallelPrefix(sums, Double::sum);
        return sums;
    }

    /** The products of the changes in two quantities from one second to the next. */
    static double[] jointChanges(double[] first, double[] second) {
        var products = new double[first.length];
        for (int index = 1; index < products.length; index++) {
            products[index] = (first[index] - first[index - 1]) * (second[index] - second[index - 1]);
        }
        return products;
    }

    /** A sum that forgets with this time constant, scaled so that it settles at a constant value. */
    static double[] faded(double[] values, double seconds) {
        double kept = Math.exp(-1 / seconds);
        var sums = new double[values.length];
        double sum = 0;
        for (int index = 0; index < values.length; index++) {
            sum = kept * sum + (1 - kept) * values[index];
            sums[index] = sum;
        }
        return sums;
    }

    /** The fading mean of what has been logged. It assumes nothing about the time before, so it is no clock. */
    static double[] mean(double[] values, double seconds) {
        var sums = faded(values, seconds);
        Arrays.setAll(sums, index -> sums[index] / -Math.expm1(-(index + 1) / seconds));
        return sums;
    }
}
