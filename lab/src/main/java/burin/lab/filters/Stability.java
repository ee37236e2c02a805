package burin.lab.filters;

import burin.domain.plots.Axis;
import burin.domain.plots.HeatMap;
import burin.domain.plots.Marker;
import burin.domain.plots.Plot;
import burin.domain.plots.Series;
import burin.inference.training.SlidingGain;
import burin.lab.Measurements;
import burin.lab.Outcome;
import java.util.Arrays;
import java.util.List;

/** Where Modified-SVSF's errors stay bounded, on one run with model error. */
final class Stability {
    static final String BY_SUM = "by sum";

    private static final String MAP = "map";
    private static final double[] SUMS = {1, 1.2, 1.4, 1.6, 1.8, 1.9, 1.95, 1.99, 2.01, 2.05};
    private static final double[] GAMMAS = {0, 0.2, 0.4, 0.6, 0.8};
    private static final double[] ETAS = {0.3, 0.5, 0.7, 0.9, 1.1, 1.3, 1.5, 1.7, 1.9, 2.1};
    /** The exponent above which all errors get one colour. */
    private static final int EXPLODED = 3;

    private Stability() {}

    static Measurements measure(List<Actuator.Moment> run, double gamma, double width) {
        return new Measurements()
                .put(
                        BY_SUM,
                        Arrays.stream(SUMS)
                                .map(sum -> positionError(run, gamma, sum - gamma, width))
                                .toArray())
                .put(
                        MAP,
                        Arrays.stream(GAMMAS)
                                .flatMap(row ->
                                        Arrays.stream(ETAS).map(eta -> Math.log10(positionError(run, row, eta, width))))
                                .map(exponent -> exponent < EXPLODED ? exponent : EXPLODED)
                                .toArray());
    }

    private static double positionError(List<Actuator.Moment> run, double gamma, double eta, double width) {
        return new StateFilter.Sliding(new SlidingGain(gamma, eta), width).rmse(run)[0];
    }

    static List<Plot> plots(Outcome trial, double gamma) {
        var cells = new HeatMap(
                "log10 of the position's RMSE, up to " + EXPLODED,
                ETAS.length,
                Arrays.stream(trial.values(MAP)).boxed().toList());
        return List.of(
                Plot.of(
                                "Stability boundary at gamma = " + gamma,
                                Axis.linear("gamma + eta"),
                                Axis.log("RMSE of the position"),
                                Series.line("modified-svsf", SUMS, trial.values(BY_SUM)))
                        .marked(List.of(Marker.atX(2, "limit of the proof"))),
                Plot.of("Stability map", axis("eta", ETAS), axis("gamma", GAMMAS), cells));
    }

    private static Axis axis(String label, double[] values) {
        return Axis.of(label, Arrays.stream(values).mapToObj(Double::toString).toList());
    }
}
