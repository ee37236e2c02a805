package burin.imaging.registration;

import burin.imaging.geometry.Point;
import java.util.List;
import java.util.OptionalDouble;

/**
 * One small piece of the engraving, looked for in the scan.
 *
 * @param found where its centre lies in the upright scan
 * @param bearings the directions in which that position is known; a straight edge gives only one
 * @param likeness the correlation of the two pieces
 * @param blur the Gaussian sigma, in pixels, by which the scan is softer than the file; empty without crisp edges
 * @param darkest the lowest grey value of the engraving's piece
 */
public record Probe(
        double u,
        double v,
        double t,
        Point found,
        List<Bearing> bearings,
        double likeness,
        OptionalDouble blur,
        double darkest,
        double lightest) {

    /**
     * A unit direction and the uncertainty along it, in scan pixels.
     *
     * @param swell how far the position moves when all engraving grows by one pixel, as it does by dot gain
     */
    public record Bearing(double x, double y, double sigma, double swell) {
        double of(Point point) {
            return x * point.x() + y * point.y();
        }
    }

    boolean matches() {
        return likeness > 0.6;
    }

    /** Whether the piece has enough contrast for a failure to mean something. */
    boolean telling() {
        return lightest - darkest > 48;
    }
}
