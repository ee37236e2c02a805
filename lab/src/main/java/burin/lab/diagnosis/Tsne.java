package burin.lab.diagnosis;

import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Exact t-SNE (van der Maaten and Hinton 2008), for the few hundred points that a plot can show. */
final class Tsne {
    private static final double PERPLEXITY = 30;
    private static final int STEPS = 400;
    private static final int EXAGGERATED_STEPS = 100;
    private static final double RATE = 100;

    private Tsne() {}

    /** The points' x and y. */
    static double[][] embed(List<float[]> points, long seed) {
        int count = points.size();
        var affinities = points.stream().map(point -> affinities(point, points)).toArray(double[][]::new);
        var random = new Random(seed);
        var places = new double[2][count];
        var speeds = new double[2][count];
        Arrays.stream(places).forEach(axis -> Arrays.setAll(axis, index -> 1e-2 * random.nextGaussian()));
        for (int step = 0; step < STEPS; step++) {
            boolean early = step < EXAGGERATED_STEPS;
            var pulls = new double[2][count];
            var pushes = new double[2][count];
            double total = Double.MIN_NORMAL;
            for (int one = 0; one < count; one++) {
                for (int other = 0; other < one; other++) {
                    double closeness = 1
                            / (1
                                    + Math.pow(places[0][one] - places[0][other], 2)
                                    + Math.pow(places[1][one] - places[1][other], 2));
                    double affinity = (affinities[one][other] + affinities[other][one]) / (2 * count);
                    total += 2 * closeness;
                    for (int axis = 0; axis < 2; axis++) {
                        double apart = closeness * (places[axis][one] - places[axis][other]);
                        pulls[axis][one] += affinity * apart;
                        pulls[axis][other] -= affinity * apart;
                        pushes[axis][one] += closeness * apart;
                        pushes[axis][other] -= closeness * apart;
                    }
                }
            }
            for (int axis = 0; axis < 2; axis++) {
                for (int point = 0; point < count; point++) {
                    double gradient = 4 * ((early ? 4 : 1) * pulls[axis][point] - pushes[axis][point] / total);
                    speeds[axis][point] =
                            (early ? 0.5 : 0.8) * speeds[axis][point] - Math.min(RATE, count / 4.0) * gradient;
                    places[axis][point] += speeds[axis][point];
                }
            }
        }
        return places;
    }

    /** A Gaussian over the other points, as wide as gives the perplexity. */
    private static double[] affinities(float[] point, List<float[]> points) {
        var distances = points.stream()
                .mapToDouble(other ->
                        other == point ? Double.POSITIVE_INFINITY : SupportVectors.squaredDistance(point, other))
                .toArray();
        double nearest = Arrays.stream(distances).filter(Double::isFinite).min().orElse(0);
        double wanted = Math.log(Math.min(PERPLEXITY, points.size() / 3.0));
        var shares = new double[distances.length];
        double logSharpness = 0;
        for (double stride = 16; stride > 1e-3; stride /= 2) {
            double sharpness = Math.exp(logSharpness);
            Arrays.setAll(shares, index -> Math.exp(-sharpness * (distances[index] - nearest)));
            double sum = Arrays.stream(shares).sum() + Double.MIN_NORMAL;
            Arrays.setAll(shares, index -> shares[index] / sum);
            double entropy = Arrays.stream(shares)
                    .filter(share -> share > 0)
                    .map(share -> -share * Math.log(share))
                    .sum();
            logSharpness += entropy > wanted ? stride : -stride;
        }
        return shares;
    }
}
