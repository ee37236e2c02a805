package burin.imaging.registration;

import burin.imaging.geometry.SmoothBasis;
import burin.imaging.geometry.Warp;
import burin.imaging.numeric.LeastSquares;
import burin.imaging.numeric.Quantiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A warp fitted robustly to probes.
 *
 * @param swell by how many pixels the engraving appears grown
 */
record WarpFit(Warp warp, double swell) {
    private static final int REWEIGHTINGS = 3;

    @SuppressWarnings("ArrayRecordComponent")
    private record Equation(int[] unknowns, double[] factors, double value, double sigma, double firstMiss) {}

    /** Refits from scratch; the previous fit only tells which probes to distrust at first. */
    static WarpFit of(Placement placement, boolean wraps, double pixel, List<Probe> probes, WarpFit previous) {
        var prior = new WarpPrior(placement, wraps, pixel);
        var basis = prior.basis();
        var expectations = prior.equations();
        var equations = new ArrayList<Equation>();
        for (var probe : probes) {
            if (probe.matches()) {
                probe.bearings().forEach(bearing -> equations.add(equation(basis, probe, bearing, previous)));
            }
        }
        double[] misses = equations.stream().mapToDouble(Equation::firstMiss).toArray();
        var fit = expectations;
        var solution = new double[0];
        for (int round = 0; round < REWEIGHTINGS; round++) {
            double usual = 3 * Quantiles.median(Arrays.stream(misses).map(Math::abs), 0);
            fit = expectations.copy();
            for (int i = 0; i < misses.length; i++) {
                var equation = equations.get(i);
                double allowed = Math.max(Math.max(usual, 2 * equation.sigma), round == 0 ? 1.5 * pixel : 0);
                double sigma = LeastSquares.distrusted(equation.sigma, misses[i], allowed);
                fit.observe(equation.unknowns, equation.factors, equation.value, sigma);
            }
            solution = fit.solve();
            for (int i = 0; i < misses.length; i++) {
                var equation = equations.get(i);
                misses[i] = equation.value - LeastSquares.sum(equation.unknowns, equation.factors, solution);
            }
        }
        int size = basis.size();
        if (wraps) {
            preferWholeTurns(
                    fit, solution, size + SmoothBasis.AROUND, placement.scan().height());
        }
        return new WarpFit(
                new Warp(
                        basis,
                        Arrays.copyOfRange(solution, 0, size),
                        Arrays.copyOfRange(solution, size, 2 * size),
                        placement.warp().phase()),
                solution[2 * size]);
    }

    /** How far a probe was found from where this fit puts it, along one bearing. */
    double miss(Probe probe, Probe.Bearing bearing) {
        return bearing.of(probe.found()) - bearing.of(warp.at(probe.u(), probe.t())) - swell * bearing.swell();
    }

    boolean agreesWith(Probe probe, double pixel) {
        return probe.matches()
                && probe.bearings().stream()
                        .allMatch(bearing -> Math.abs(miss(probe, bearing)) < 1 + 1.1 * pixel + 2 * bearing.sigma());
    }

    /** Most scanners record whole turns. That is assumed unless the probes contradict it. */
    private static void preferWholeTurns(LeastSquares fit, double[] solution, int period, int rows) {
        double[] covariances = fit.covariances(period);
        double gap = rows / Math.max(1, Math.rint(rows / solution[period])) - solution[period];
        if (Math.abs(gap) < 1.5 + 3 * Math.sqrt(covariances[period])) {
            Arrays.setAll(solution, i -> solution[i] + gap * covariances[i] / covariances[period]);
        }
    }

    private static Equation equation(SmoothBasis basis, Probe probe, Probe.Bearing bearing, WarpFit previous) {
        int active = SmoothBasis.ACTIVE;
        var unknowns = new int[2 * active + 1];
        var factors = new double[2 * active + 1];
        basis.terms(probe.u(), probe.t(), unknowns, factors);
        for (int i = 0; i < active; i++) {
            unknowns[active + i] = basis.size() + unknowns[i];
            factors[active + i] = factors[i] * bearing.y();
            factors[i] *= bearing.x();
        }
        unknowns[2 * active] = 2 * basis.size();
        factors[2 * active] = bearing.swell();
        return new Equation(
                unknowns, factors, bearing.of(probe.found()), bearing.sigma(), previous.miss(probe, bearing));
    }
}
