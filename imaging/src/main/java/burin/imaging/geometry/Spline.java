package burin.imaging.geometry;

/** The basis of a uniform cubic B-spline, which is constant outside its span. */
public record Spline(double from, double step, int segments) {
    /** How many neighbouring coefficients shape one point. */
    public static final int SUPPORT = 4;

    public static Spline over(double from, double to, int segments) {
        return new Spline(from, (to - from) / segments, segments);
    }

    public int coefficients() {
        return segments + SUPPORT - 1;
    }

    /** Writes the four weights at a position and returns the first coefficient that they apply to. */
    int weights(double position, double[] weights, int at) {
        double scaled = (position - from) / step;
        scaled = scaled < 0 ? 0 : scaled > segments ? segments : scaled;
        int first = Math.min(segments - 1, (int) scaled);
        double f = scaled - first;
        double g = 1 - f;
        weights[at] = g * g * g / 6;
        weights[at + 1] = 2.0 / 3 - f * f * (1 - f / 2);
        weights[at + 2] = 2.0 / 3 - g * g * (1 - g / 2);
        weights[at + 3] = f * f * f / 6;
        return first;
    }
}
