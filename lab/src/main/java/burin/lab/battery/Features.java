package burin.lab.battery;

import burin.domain.InputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.jspecify.annotations.Nullable;

/**
 * Turns readings into a network's inputs. The scales come from the training cycles, so any cell or pack will do.
 *
 * @param past whether earlier seconds count, or only the present one
 * @param local whether the inputs are those of a network of local linear models
 * @param ohms the usual step in voltage for a step in current
 * @param ampereSeconds the capacity, by which current changes the state of charge
 * @param emptyVolts with {@code fullVolts}, the range of the resting voltage
 * @param celsius the usual temperature, or null if none is used
 */
record Features(
        boolean past,
        boolean local,
        double ohms,
        double ampereSeconds,
        double emptyVolts,
        double fullVolts,
        @Nullable Double celsius) {
    private static final double[] MEAN_SECONDS = {1, 5, 20, 80, 300};
    private static final int VOLTAGE_MEAN = 2;
    private static final int CURRENT_MEAN = 3;
    private static final double RESISTANCE_SECONDS = 600;
    /** While the current's steps are smaller than this share of 1 C, the usual resistance stands in. */
    private static final double LEAST_STEP = 0.01;

    private static final int CURVE_UNITS = 14;
    private static final int SLOPE_UNITS = 7;
    /** The size of an input decides how much a penalty on the weights holds it back. */
    private static final double CURVE_GAIN = 30;

    private static final double VOLTAGE_GAIN = 11;
    private static final double CURRENT_GAIN = 18;
    private static final double KELVINS = 30;

    Features {
        if (!(fullVolts > emptyVolts)
                || !(Math.abs(ampereSeconds) > 0)
                || !Double.isFinite(ohms + ampereSeconds + fullVolts + emptyVolts)) {
            throw new InputException(
                    "The training cycles show no change in charge or voltage. Give logs of whole discharges.");
        }
    }

    static Features fittedTo(List<Cycle> cycles, boolean past, boolean local, boolean temperature) {
        var all = cycles.stream().map(Cycle::readings).toList();
        double ohms = joined(all, one -> Readings.jointChanges(one.volts(), one.amperes()))
                        .sum()
                / Math.max(
                        Double.MIN_NORMAL,
                        joined(all, one -> Readings.jointChanges(one.amperes(), one.amperes()))
                                .sum());
        double spread = 0;
        double together = 0;
        for (var cycle : cycles) {
            var line = new SimpleRegression();
            var counted = cycle.readings().counted();
            IntStream.range(0, counted.length).forEach(second -> line.addData(counted[second], cycle.truth()[second]));
            spread += line.getXSumSquares();
            together += line.getSumOfCrossProducts();
        }
        var unscaled = new Features(past, local, ohms, spread / together, 0, 1, null);
        var resting = joined(all, one -> unscaled.columns(one)[0]).sorted().toArray();
        return new Features(
                past,
                local,
                ohms,
                unscaled.ampereSeconds,
                resting[resting.length / 200],
                resting[resting.length - 1 - resting.length / 2000],
                temperature ? joined(all, Readings::celsius).average().orElseThrow() : null);
    }

    private static DoubleStream joined(List<Readings> all, Function<Readings, double[]> values) {
        return all.stream().map(values).flatMapToDouble(Arrays::stream);
    }

    /**
     * By feature and then by second. The first is a rough resting voltage, from 0 at empty to 1 at full; the others tell
     * what keeps the cell from rest.
     */
    double[][] columns(Readings readings) {
        var unloaded = unloaded(readings);
        var volts = past ? means(unloaded) : List.of(unloaded);
        var amperes = past ? means(readings.amperes()) : List.of(readings.amperes());
        double span = fullVolts - emptyVolts;
        IntToDoubleFunction resting = second ->
                past ? volts.get(VOLTAGE_MEAN)[second] - ohms * amperes.get(CURRENT_MEAN)[second] : unloaded[second];
        var columns = new ArrayList<IntToDoubleFunction>();
        columns.add(second -> (resting.applyAsDouble(second) - emptyVolts) / span);
        volts.forEach(
                mean -> columns.add(second -> VOLTAGE_GAIN * (mean[second] - resting.applyAsDouble(second)) / span));
        var loads = amperes.stream()
                .<IntToDoubleFunction>map(mean -> second -> CURRENT_GAIN * ohms * mean[second] / span)
                .toList();
        columns.addAll(loads);
        if (celsius != null) {
            double usual = celsius;
            IntToDoubleFunction warmth = second -> (readings.celsius()[second] - usual) / KELVINS;
            columns.add(warmth);
            (past ? loads.subList(VOLTAGE_MEAN, CURRENT_MEAN + 1) : loads)
                    .forEach(load -> columns.add(second -> warmth.applyAsDouble(second) * load.applyAsDouble(second)));
        }
        return columns.stream()
                .map(column -> IntStream.range(0, readings.seconds())
                        .mapToDouble(column)
                        .toArray())
                .toArray(double[][]::new);
    }

    private static List<double[]> means(double[] values) {
        return Arrays.stream(MEAN_SECONDS)
                .mapToObj(seconds -> Readings.mean(values, seconds))
                .toList();
    }

    /** The voltage without its instant drop. The resistance is measured as it goes, since it varies with warmth and age. */
    private double[] unloaded(Readings readings) {
        var volts = readings.volts();
        var amperes = readings.amperes();
        var together = Readings.faded(Readings.jointChanges(volts, amperes), RESISTANCE_SECONDS);
        var squares = Readings.faded(Readings.jointChanges(amperes, amperes), RESISTANCE_SECONDS);
        double prior = Math.pow(LEAST_STEP * ampereSeconds / 3600, 2);
        return IntStream.range(0, volts.length)
                .mapToDouble(second -> volts[second]
                        - amperes[second]
                                * (past ? (together[second] + prior * ohms) / (squares[second] + prior) : ohms))
                .toArray();
    }

    int inputs() {
        int others = (past ? 2 * MEAN_SECONDS.length : 2) + (celsius == null ? 0 : past ? 3 : 2);
        return local ? CURVE_UNITS + SLOPE_UNITS * others : 1 + others;
    }

    /** Writes the inputs of one second. */
    void write(double[][] columns, int second, float[] inputs, int offset) {
        int at = offset;
        double resting = columns[0][second];
        if (local) {
            for (double share : shares(resting, CURVE_UNITS)) {
                inputs[at++] = (float) (CURVE_GAIN * share);
            }
        } else {
            inputs[at++] = (float) (4 * resting - 2);
        }
        for (double share : local ? shares(resting, SLOPE_UNITS) : new double[] {0.3}) {
            for (int column = 1; column < columns.length; column++) {
                inputs[at++] = (float) (share * columns[column][second]);
            }
        }
    }

    /** Radial basis units, spread evenly from empty to full and adding up to one. */
    private static double[] shares(double resting, int units) {
        double place = Math.max(-0.1, Math.min(1.1, resting)) * (units - 1);
        var shares = IntStream.range(0, units)
                .mapToDouble(unit -> Math.exp(-0.5 * (place - unit) * (place - unit)))
                .toArray();
        double sum = Arrays.stream(shares).sum();
        Arrays.setAll(shares, unit -> shares[unit] / sum);
        return shares;
    }
}
