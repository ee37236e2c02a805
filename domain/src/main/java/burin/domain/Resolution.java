package burin.domain;

/** Pixels per millimetre in each direction. */
public record Resolution(double xPerMm, double yPerMm) {
    public Resolution {
        if (!(xPerMm > 0 && yPerMm > 0 && Double.isFinite(xPerMm) && Double.isFinite(yPerMm))) {
            throw new IllegalArgumentException("Not a resolution: " + xPerMm + " by " + yPerMm);
        }
    }
}
