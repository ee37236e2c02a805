package burin.lab;

import burin.domain.plots.Series;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/**
 * A mean over seeds with its 95 % interval by Student's t. The interval says how much the seed matters, not how much
 * other data would; one seed has none.
 */
public record Estimate(double mean, double low, double high, double deviation) {
    /** Values that are not finite are left out. */
    public static Estimate of(double... values) {
        var sample = new SummaryStatistics();
        Arrays.stream(values).filter(Double::isFinite).forEach(sample::addValue);
        if (sample.getN() < 2) {
            return new Estimate(sample.getMean(), Double.NaN, Double.NaN, Double.NaN);
        }
        double deviation = sample.getStandardDeviation();
        double reach = new TDistribution(null, sample.getN() - 1).inverseCumulativeProbability(0.975)
                * deviation
                / Math.sqrt((double) sample.getN());
        return new Estimate(sample.getMean(), sample.getMean() - reach, sample.getMean() + reach, deviation);
    }

    /** Averages the values within each seed first, since only seeds are independent. */
    public static Estimate overSeeds(List<Outcome> outcomes, Function<Outcome, DoubleStream> values) {
        var seeds = outcomes.stream().collect(Collectors.groupingBy(Outcome::seed, TreeMap::new, Collectors.toList()));
        return of(seeds.values().stream()
                .mapToDouble(trials -> trials.stream()
                        .flatMapToDouble(values)
                        .filter(Double::isFinite)
                        .average()
                        .orElse(Double.NaN))
                .toArray());
    }

    public static Estimate overSeeds(List<Outcome> outcomes, String name) {
        return overSeeds(outcomes, outcome -> DoubleStream.of(outcome.value(name)));
    }

    /** With an interval that ends where the quantity does. */
    public Estimate within(double least, double most) {
        return new Estimate(mean, Math.max(least, low), Math.min(most, high), deviation);
    }

    /** A series' values and their band or whiskers, from one estimate for each of its points. */
    public static Series banded(Function<double[], Series> series, List<Estimate> estimates) {
        return series.apply(estimates.stream().mapToDouble(Estimate::mean).toArray())
                .within(
                        estimates.stream().mapToDouble(Estimate::low).toArray(),
                        estimates.stream().mapToDouble(Estimate::high).toArray());
    }
}
