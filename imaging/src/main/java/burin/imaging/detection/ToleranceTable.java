package burin.imaging.detection;

import burin.domain.Region;
import burin.imaging.cells.CellModel;
import burin.imaging.numeric.Quantiles;
import burin.imaging.tone.Recording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** How far the difference may stray at one scale, in each context, as learned from the pair itself. */
final class ToleranceTable {
    /** The least tolerance at each scale, as a share of the contrast between solid and blank. */
    private static final double[] FLOOR = {0.085, 0.075, 0.06, 0.05, 0.042};
    /** The most, away from edges. It keeps a large fault from teaching that such faults are usual. */
    private static final double[] CEILING = {1, 0.8, 0.4, 0.14, 0.08};
    /** What each grey level of edge strength adds to floor and ceiling. */
    private static final double EDGE_FLOOR = 0.1;

    private static final double EDGE_CEILING = 0.6;
    private static final double RARE_PER_EDGE = 0.55;
    /** A context with fewer pixels borrows those of its neighbours. */
    private static final int FEWEST_PIXELS = 300;

    private final float[] usual = new float[256];
    private final float[] darker = new float[256];
    private final float[] lighter = new float[256];

    private ToleranceTable() {
        Arrays.fill(usual, Difference.ZERO);
        Arrays.fill(darker, 1000);
        Arrays.fill(lighter, 1000);
    }

    /** One table for each scale. */
    static List<ToleranceTable> learn(Recording recording, CellModel cells, List<Region> squares) {
        int[][][] counts = DifferenceSurvey.of(recording, cells, squares);
        double contrast = recording.blankGrey() - recording.solidGrey();
        var tables = new ArrayList<ToleranceTable>();
        for (int scale = 0; scale < Difference.SCALES; scale++) {
            var table = new ToleranceTable();
            for (int context = 0; context < Contexts.COUNT; context++) {
                int edge = Contexts.edgeStrength(context);
                table.learn(
                        context,
                        pooled(counts[scale], context),
                        FLOOR[scale] * contrast + EDGE_FLOOR * edge,
                        CEILING[scale] * contrast + EDGE_CEILING * edge,
                        scale);
            }
            tables.add(table);
        }
        return tables;
    }

    /** The difference as a signed multiple of the tolerance. */
    float excess(int context, int value) {
        float deviation = value - usual[context];
        return deviation / (deviation < 0 ? darker[context] : lighter[context]);
    }

    int usual(int context) {
        return Math.round(usual[context]);
    }

    /** For each context and value, at index context * 256 + value: the sign of the excess if it reaches a limit. */
    byte[] signsBeyond(double limit) {
        var signs = new byte[256 * 256];
        for (int i = 0; i < Contexts.COUNT * 256; i++) {
            float excess = excess(i >> 8, i & 0xff);
            signs[i] = (byte) (Math.abs(excess) < limit ? 0 : excess < 0 ? -1 : 1);
        }
        return signs;
    }

    /** The tightest tolerance of any context, in grey levels. */
    double tightest() {
        double tightest = Double.MAX_VALUE;
        for (int context = 0; context < Contexts.COUNT; context++) {
            tightest = Math.min(tightest, Math.max(darker[context], lighter[context]));
        }
        return tightest;
    }

    private void learn(int context, int[] histogram, double floor, double ceiling, int scale) {
        double median = Quantiles.total(histogram) == 0 ? Difference.ZERO : Quantiles.ofCounts(histogram, 0.5);
        usual[context] = (float) Quantiles.clamp(median, Difference.ZERO - ceiling / 2, Difference.ZERO + ceiling / 2);
        double rarities = floor + RARE_PER_EDGE * Contexts.edgeStrength(context);
        if (scale < 2 && Contexts.hasCells(context)) {
            rarities += floor;
        }
        darker[context] = (float) Quantiles.clamp(tail(histogram, median, -1, rarities), floor, ceiling);
        lighter[context] = (float) Quantiles.clamp(tail(histogram, median, 1, rarities), floor, ceiling);
    }

    /**
     * Where the faultless values end on one side. The outer quantiles tell bounded cell patterns from noise, and reach
     * 5.5 sigma on a Gaussian. Defects can fill them, so an inner quantile caps the result. The tips of saw
     * teeth and the first cells of a light tone are too rare for either; they count up to the given limit.
     */
    private static double tail(int[] histogram, double median, int side, double rarities) {
        double inner = side * (Quantiles.ofCounts(histogram, 0.5 + side * 0.35) - median);
        double middle = side * (Quantiles.ofCounts(histogram, 0.5 + side * 0.45) - median);
        double outer = side * (Quantiles.ofCounts(histogram, 0.5 + side * 0.49) - median);
        double rarest = side * (Quantiles.ofCounts(histogram, 0.5 + side * 0.499) - median);
        double common = Math.min(Math.max(1.5 * outer, outer + 4.6 * (outer - middle)), 7 * inner);
        return Math.max(common, Math.min(1.5 * rarest, rarities));
    }

    private static int[] pooled(int[][] counts, int context) {
        int[] pooled = counts[context].clone();
        for (int distance = 1; distance < 24 && Quantiles.total(pooled) < FEWEST_PIXELS; distance++) {
            for (int other = 0; other < Contexts.COUNT; other++) {
                if (Math.abs(Contexts.toneClass(other) - Contexts.toneClass(context))
                                + Math.abs(Contexts.edgeClass(other) - Contexts.edgeClass(context))
                        == distance) {
                    for (int value = 0; value < 256; value++) {
                        pooled[value] += counts[other][value];
                    }
                }
            }
        }
        return pooled;
    }
}
