package burin.imaging.registration;

import burin.imaging.geometry.Sampler;
import burin.imaging.io.Heartbeat;
import burin.imaging.numeric.Mats;
import burin.imaging.numeric.Quantiles;
import java.util.List;
import java.util.Optional;

/**
 * A placement with the warp that was fitted from it, level by level down the pyramid.
 *
 * @param probes those of the last level
 * @param moved how far the last pass moved the warp at any probe, in pixels of its level
 */
record Refinement(Placement placement, WarpFit fit, List<Probe> probes, int level, double moved) {
    private static final int FIRST_PASSES = 3;
    private static final int FEWEST_PROBES = 2;
    private static final double SETTLED_AGREEMENT = 0.9;
    /** Probes that were sought this near their places would be found the same by another pass. */
    private static final double NEAR = 0.75;

    /** A warp that moved less than this is right enough for probes two levels finer. */
    private static final double EXACT = 0.4;

    /** The first passes, on a level whose pixel is about as large as the placement's error. */
    static Refinement begin(Sampler engraving, ProbeSites sites, Placement placement, Heartbeat heartbeat) {
        double smallerSide =
                Math.min(placement.warp().width() / 2, placement.warp().period());
        double pixel = Math.min(1.4 * placement.accuracy(), smallerSide / (2 * ProbeSites.HEIGHT));
        int level = Math.max(0, Math.getExponent(pixel));
        var refinement =
                new Refinement(placement, new WarpFit(placement.warp(), 0), List.of(), level, Double.MAX_VALUE);
        for (int pass = 0; pass < FIRST_PASSES; pass++) {
            refinement = refinement.refit(engraving, sites, level, heartbeat);
            if (refinement.settledWithin(NEAR)) {
                break;
            }
        }
        return refinement;
    }

    /** Goes on down to a level; empty as soon as the scan stops agreeing with the engraving. */
    Optional<Refinement> downTo(int lastLevel, Sampler engraving, ProbeSites sites, Heartbeat heartbeat) {
        var refinement = this;
        while (refinement.agreement() > 0.3) {
            if (refinement.level <= lastLevel) {
                return Optional.of(refinement);
            }
            int next = refinement.level - (refinement.settledWithin(EXACT) ? 2 : 1);
            refinement = refinement.refit(engraving, sites, Math.max(lastLevel, next), heartbeat);
        }
        return Optional.empty();
    }

    /** The share of telling probes that were found where the warp puts them. */
    double agreement() {
        var telling = probes.stream().filter(Probe::telling).toList();
        var voters = telling.size() < 8 ? probes : telling;
        var agreeing = voters.stream().filter(this::agrees).toList();
        long located =
                agreeing.stream().filter(probe -> !probe.bearings().isEmpty()).count();
        return located < FEWEST_PROBES ? 0 : (double) agreeing.size() / voters.size();
    }

    boolean agrees(Probe probe) {
        return fit.agreesWith(probe, 1 << level);
    }

    /** The RMS distance between agreeing probes and the warp, each counted by how exactly it was measured. */
    double residual() {
        double squares = 0;
        double weights = 1e-9;
        for (var probe : probes.stream().filter(this::agrees).toList()) {
            for (var bearing : probe.bearings()) {
                squares += Math.pow(fit.miss(probe, bearing) / bearing.sigma(), 2);
                weights += 1 / (bearing.sigma() * bearing.sigma());
            }
        }
        return Math.sqrt(2 * squares / weights);
    }

    double blur() {
        return Quantiles.median(
                probes.stream().filter(Probe::matches).flatMapToDouble(probe -> probe.blur().stream()), 1);
    }

    Sampler sampler() {
        return Sampler.unrolled(placement.scan(), fit.warp());
    }

    private Refinement refit(Sampler engraving, ProbeSites sites, int nextLevel, Heartbeat heartbeat) {
        var warp = fit.warp();
        var grid = placement.warp().grid().reducedBy(1 << nextLevel);
        double from = warp.phase() + warp.turnAt(0);
        double to = warp.phase() + warp.turnAt(placement.scan().height());
        if (!engraving.wraps()) {
            from = Math.max(0, from);
            to = Math.min(1, to);
        }
        var prober = new Prober(engraving, sampler(), placement.polarity(), grid);
        var measured = sites.between(grid, from * grid.height(), to * grid.height(), nextLevel == 0).parallelStream()
                .flatMap(site -> {
                    heartbeat.beat();
                    return Mats.scoped(() -> prober.measure(sites.centred(grid, site))).stream();
                })
                .toList();
        var next = WarpFit.of(placement, engraving.wraps(), 1 << nextLevel, measured, fit);
        double moved = measured.stream()
                .mapToDouble(probe -> {
                    var before = warp.at(probe.u(), probe.t());
                    var after = next.warp().at(probe.u(), probe.t());
                    return Math.hypot(after.x() - before.x(), after.y() - before.y());
                })
                .max()
                .orElse(0);
        return new Refinement(placement, next, measured, nextLevel, moved / (1 << nextLevel));
    }

    private boolean settledWithin(double pixels) {
        return moved < pixels && agreement() > SETTLED_AGREEMENT;
    }
}
