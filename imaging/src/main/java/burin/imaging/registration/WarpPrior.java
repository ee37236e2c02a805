package burin.imaging.registration;

import burin.imaging.geometry.SmoothBasis;
import burin.imaging.geometry.Spline;
import burin.imaging.numeric.LeastSquares;
import burin.imaging.numeric.Quantiles;

/**
 * What a scanner is expected to do, which decides the warp wherever there is no engraving to measure. The unknowns are
 * the weights for x, those for y, and last the swell of the engraving.
 */
final class WarpPrior {
    private final Placement placement;
    private final boolean wraps;
    private final int knotsPerTurn;
    private final SmoothBasis basis;

    /** A coarser pixel sees less wobble and so gets fewer knots. */
    WarpPrior(Placement placement, boolean wraps, double pixel) {
        this.placement = placement;
        this.wraps = wraps;
        var size = placement.warp().grid();
        double turns = placement.turns();
        knotsPerTurn = (int) Quantiles.clamp(size.height() / pixel / (wraps ? 26 : 64), 4, 176);
        basis = new SmoothBasis(
                new Spline(-1.0 / knotsPerTurn, 1.0 / knotsPerTurn, (int) Math.ceil(turns * knotsPerTurn) + 2),
                Spline.over(0, 1, meshSegments(size.width() / pixel)),
                Spline.over(0, turns, meshSegments(turns * size.height() / pixel)));
    }

    SmoothBasis basis() {
        return basis;
    }

    LeastSquares equations() {
        var fit = new LeastSquares(2 * basis.size() + 1);
        var warp = placement.warp();
        double width = warp.width();
        double period = warp.period();
        int y = basis.size();
        fit.expect(SmoothBasis.CONSTANT, warp.at(0.5, 0).x(), 2 * placement.accuracy() + 0.01 * width);
        fit.expect(y + SmoothBasis.CONSTANT, warp.at(0.5, 0).y(), 2 * placement.accuracy() + 0.01 * period);
        fit.expect(SmoothBasis.ALONG, width, 0.01 * width);
        fit.expect(y + SmoothBasis.AROUND, period, 0.01 * period);
        // A cylinder hardly drifts along its axis while it turns; a flat part may lie askew.
        fit.expect(SmoothBasis.AROUND, 0, wraps ? 0.5 + 0.0002 * period : 0.015 * period);
        fit.expect(y + SmoothBasis.ALONG, 0, wraps ? 3 + 0.002 * width : 0.015 * width);
        for (int axis : new int[] {0, y}) {
            fit.expect(axis + SmoothBasis.TWIST, 0, wraps ? 0.3 : 0.002 * width);
            for (int term = SmoothBasis.FIRST_LENS; term < SmoothBasis.FIRST_WOBBLE; term++) {
                double size = (axis == 0 && wraps ? 1.5 : 0.5) * (1 + width / 5000);
                fit.expect(axis + term, 0, term < SmoothBasis.FIRST_LENS + 2 ? size : size / 4);
            }
            expectWobble(fit, axis + SmoothBasis.FIRST_WOBBLE, wraps ? (axis == 0 ? 1.2 : 3.5) : 0.5);
            for (int term = basis.firstMesh(); term < basis.size(); term++) {
                fit.expect(axis + term, 0, wraps ? 0.2 : 0.8 + width / 4000);
            }
        }
        fit.expect(2 * y, 0, 1);
        return fit;
    }

    /** A smooth random curve of the given size that tends to repeat with each turn. */
    private void expectWobble(LeastSquares fit, int first, double amplitude) {
        double period = placement.warp().period();
        double knotsPerBend = Math.max(0.5, Math.min(period / 18, 400) / (period / knotsPerTurn));
        double sigma = amplitude * Math.sqrt(2 * Math.sqrt(2) * knotsPerBend);
        int count = basis.wobble().coefficients();
        for (int knot = 0; knot < count; knot++) {
            fit.expect(first + knot, 0, sigma);
            if (knot > 0 && knot < count - 1) {
                fit.expectStraight(first + knot, sigma / (knotsPerBend * knotsPerBend));
            }
            if (wraps && knot + knotsPerTurn < count) {
                int[] pair = {first + knot, first + knot + knotsPerTurn};
                fit.observe(pair, new double[] {1, -1}, 0, amplitude / 4);
            }
        }
    }

    private int meshSegments(double pixels) {
        return (int) Quantiles.clamp(pixels / (wraps ? 300 : 150), 1, 5);
    }
}
