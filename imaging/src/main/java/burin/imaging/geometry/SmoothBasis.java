package burin.imaging.geometry;

/**
 * The terms whose weighted sum gives a smooth field over the surface, such as a scan coordinate or the lighting: a few
 * global ones for scale, lean and lens, a spline over the turn for wobble, and a coarse mesh for what is left.
 */
public record SmoothBasis(Spline wobble, Spline meshAlong, Spline meshAround) {
    public static final int CONSTANT = 0;
    public static final int ALONG = 1;
    public static final int AROUND = 2;
    public static final int TWIST = 3;
    public static final int FIRST_LENS = 4;
    public static final int FIRST_WOBBLE = 8;
    /** How many terms are non-zero at one point. */
    public static final int ACTIVE = FIRST_WOBBLE + Spline.SUPPORT + Spline.SUPPORT * Spline.SUPPORT;

    static final SmoothBasis SMALLEST =
            new SmoothBasis(Spline.over(0, 1, 1), Spline.over(0, 1, 1), Spline.over(0, 1, 1));

    public int firstMesh() {
        return FIRST_WOBBLE + wobble.coefficients();
    }

    public int size() {
        return firstMesh() + meshAlong.coefficients() * meshAround.coefficients();
    }

    /** Writes the {@link #ACTIVE} terms at a point; t counts turns from the start of the scan. */
    public void terms(double u, double t, int[] indices, double[] values) {
        double centred = 2 * u - 1;
        values[CONSTANT] = 1;
        values[ALONG] = u - 0.5;
        values[AROUND] = t;
        values[TWIST] = centred * (t - 0.5);
        // Legendre polynomials leave the mean position and scale to the terms above.
        double previous = 1;
        double current = centred;
        for (int i = FIRST_LENS; i < FIRST_WOBBLE; i++) {
            int degree = i - FIRST_LENS + 2;
            values[i] = ((2 * degree - 1) * centred * current - (degree - 1) * previous) / degree;
            previous = current;
            current = values[i];
        }
        for (int i = 0; i < FIRST_WOBBLE; i++) {
            indices[i] = i;
        }
        meshTerms(u, t, indices, values);
        int firstKnot = wobble.weights(t, values, FIRST_WOBBLE);
        for (int i = 0; i < Spline.SUPPORT; i++) {
            indices[FIRST_WOBBLE + i] = FIRST_WOBBLE + firstKnot + i;
        }
    }

    private void meshTerms(double u, double t, int[] indices, double[] values) {
        var weights = new double[2 * Spline.SUPPORT];
        int column = meshAlong.weights(u, weights, 0);
        int row = meshAround.weights(t, weights, Spline.SUPPORT);
        int at = FIRST_WOBBLE + Spline.SUPPORT;
        for (int j = 0; j < Spline.SUPPORT; j++) {
            int first = firstMesh() + (row + j) * meshAlong.coefficients() + column;
            for (int i = 0; i < Spline.SUPPORT; i++) {
                indices[at] = first + i;
                values[at++] = weights[i] * weights[Spline.SUPPORT + j];
            }
        }
    }
}
