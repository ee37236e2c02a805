package burin.imaging.geometry;

import burin.imaging.numeric.LeastSquares;

/**
 * A smooth map from the engraving file to the pixels of an upright scan. It takes u, the position along the axis from 0
 * to 1, and t, the turns since about the scan's first row. It does not wrap: a second turn has t above 1.
 */
public final class Warp {
    private final SmoothBasis basis;
    private final double[] forX;
    private final double[] forY;
    private final double phase;

    /** Takes the weights of the basis for each coordinate, and the engraving's v at which t is 0. */
    public Warp(SmoothBasis basis, double[] forX, double[] forY, double phase) {
        this.basis = basis;
        this.forX = forX.clone();
        this.forY = forY.clone();
        this.phase = phase;
    }

    /** Only shifts and scales: the engraving starts at column left, is width wide, and a turn takes period rows. */
    public static Warp plain(double left, double width, double period, double phase) {
        var forX = new double[SmoothBasis.SMALLEST.size()];
        var forY = new double[forX.length];
        forX[SmoothBasis.CONSTANT] = left + width / 2;
        forX[SmoothBasis.ALONG] = width;
        forY[SmoothBasis.AROUND] = period;
        return new Warp(SmoothBasis.SMALLEST, forX, forY, phase);
    }

    public double phase() {
        return phase;
    }

    /** The engraving's width in scan pixels. */
    public double width() {
        return forX[SmoothBasis.ALONG];
    }

    /** The scan rows of one turn, or of a flat reference's height. */
    public double period() {
        return forY[SmoothBasis.AROUND];
    }

    /** The engraving at the scan's resolution. */
    public Grid grid() {
        return new Grid(width(), period());
    }

    public Point at(double u, double t) {
        var x = new double[1];
        var y = new double[1];
        map(new double[] {u}, new double[] {t}, x, y);
        return new Point(x[0], y[0]);
    }

    /** The t at which the middle of the axis reaches a scan row. */
    public double turnAt(double row) {
        double t = row / period();
        for (int i = 0; i < 4; i++) {
            t += (row - at(0.5, t).y()) / period();
        }
        return t;
    }

    /** Maps every pair of u and t, row by row. */
    void map(double[] us, double[] ts, double[] xs, double[] ys) {
        var indices = new int[SmoothBasis.ACTIVE];
        var values = new double[SmoothBasis.ACTIVE];
        int at = 0;
        for (double t : ts) {
            for (double u : us) {
                basis.terms(u, t, indices, values);
                xs[at] = LeastSquares.sum(indices, values, forX);
                ys[at++] = LeastSquares.sum(indices, values, forY);
            }
        }
    }
}
