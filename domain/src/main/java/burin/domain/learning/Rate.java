package burin.domain.learning;

/** A share of some cases, with Wilson's 95 % interval. Without cases the share is NaN and the interval 0 to 1. */
public record Rate(long count, long cases) {
    private static final double Z = 1.959964;

    public double share() {
        return (double) count / cases;
    }

    public double low() {
        return count == 0 ? 0 : bound(-1);
    }

    public double high() {
        return count == cases ? 1 : bound(1);
    }

    private double bound(int side) {
        return (count + Z * Z / 2 + side * Z * Math.sqrt(count * (1 - share()) + Z * Z / 4)) / (cases + Z * Z);
    }
}
