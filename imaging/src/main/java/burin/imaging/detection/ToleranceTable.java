package burin.imaging.detection;

import static burin.imaging.numeric.Mats.NO_DIFFERENCE;

import burin.domain.Region;
import burin.imaging.cells.CellModel;
import burin.imaging.numeric.Quantiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** How far the difference may stray at one scale, in each context, as learned from the pair itself. */
final class ToleranceTable {
    /** The least tolerance at each scale, as a share of the contrast between solid and blank. */
    private static final double[] FLOOR = {0.085, 0.075, 0.06, 0.047, 0.034};
    /** The most, away from edges. It keeps a large fault from teaching that such faults are usual. */
    private static final double[] CEILING = {1, 0.8, 0.4, 0.14, 0.08};
    /** What each grey level of edge strength adds to floor and ceiling. */
    private static final double EDGE_FLOOR = 0.1;

    private static final double EDGE_CEILING = 0.6;
    /** A context with fewer blocks borrows those of its neighbours. */
    private static final int FEWEST_BLOCKS = 40;

    private static final double MOST_SPREADS = 5;
    private static final double EDGE_RARITIES = 0.3;

    /**
     * Cells and saw teeth reach further the more of them there are. Beyond this many pixels their share of the tolerance
     * grows with the logarithm of the area, or a real cylinder would have thousands of harmless candidates.
     */
    private static final double SMALL_SURFACE = 25e6;

    private static final double WIDENING = 0.06;

    private final float[] usual = new float[256];
    private final float[] darker = new float[256];
    private final float[] lighter = new float[256];

    private ToleranceTable() {
        Arrays.fill(usual, NO_DIFFERENCE);
        Arrays.fill(darker, 1000);
        Arrays.fill(lighter, 1000);
    }

    /** One table for each scale. */
    static List<ToleranceTable> learn(CellModel cells, List<Region> squares) {
        var surveys = DifferenceSurvey.of(cells, squares);
        double contrast = cells.recording().contrast();
        double widening =
                1 + WIDENING * Math.log(Math.max(1, cells.recording().grid().area() / SMALL_SURFACE));
        var tables = new ArrayList<ToleranceTable>();
        for (int scale = 0; scale < Difference.SCALES; scale++) {
            var table = new ToleranceTable();
            for (int context = 0; context < Contexts.COUNT; context++) {
                int edge = Contexts.edgeStrength(context);
                table.learn(
                        context,
                        surveys.get(scale),
                        FLOOR[scale] * contrast + widening * EDGE_FLOOR * edge,
                        CEILING[scale] * contrast + EDGE_CEILING * edge,
                        widening);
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

    /** The tightest tolerance of any context, in grey levels. */
    double tightest() {
        double tightest = Double.MAX_VALUE;
        for (int context = 0; context < Contexts.COUNT; context++) {
            tightest = Math.min(tightest, Math.max(darker[context], lighter[context]));
        }
        return tightest;
    }

    private void learn(int context, DifferenceSurvey survey, double floor, double ceiling, double widening) {
        var pool = pool(survey, context);
        int[] all = sum(survey.all(), pool);
        double median = Quantiles.total(all) == 0 ? NO_DIFFERENCE : Quantiles.ofCounts(all, 0.5);
        usual[context] = (float) Quantiles.clamp(median, NO_DIFFERENCE - ceiling / 2, NO_DIFFERENCE + ceiling / 2);
        // Where defects crowd a context they spoil many blocks, but still few pixels.
        double spread = (Quantiles.ofCounts(all, 0.84) - Quantiles.ofCounts(all, 0.16)) / 2;
        double most = Math.min(
                ceiling, floor + widening * (MOST_SPREADS * spread + EDGE_RARITIES * Contexts.edgeStrength(context)));
        darker[context] =
                (float) Quantiles.clamp(widening * reach(sum(survey.darkest(), pool), median, -1), floor, most);
        lighter[context] =
                (float) Quantiles.clamp(widening * reach(sum(survey.lightest(), pool), median, 1), floor, most);
    }

    /**
     * Extrapolates the blocks' extremes, along their exponential tail, to one that a faultless block hardly reaches. The
     * second estimate is wider, unless defects have filled the first one's quantile.
     */
    private static double reach(int[] extremes, double median, int side) {
        double common = side * (Quantiles.ofCounts(extremes, 0.5) - median);
        double oneInTen = side * (Quantiles.ofCounts(extremes, 0.5 + side * 0.4) - median);
        double oneInFour = side * (Quantiles.ofCounts(extremes, 0.5 + side * 0.25) - median);
        return common + Math.min(4 * (oneInTen - common), 10.5 * (oneInFour - common));
    }

    /** The context, and as many of its neighbours as it takes to have enough blocks. */
    private static List<Integer> pool(DifferenceSurvey survey, int context) {
        var pool = new ArrayList<Integer>();
        long blocks = 0;
        int reached = -1;
        for (int other : Contexts.byDistanceFrom(context)) {
            if (Contexts.distance(context, other) > reached && blocks >= FEWEST_BLOCKS) {
                break;
            }
            reached = Contexts.distance(context, other);
            if (survey.blocks(other) > 0) {
                pool.add(other);
                blocks += survey.blocks(other);
            }
        }
        return pool;
    }

    private static int[] sum(int[][] histograms, List<Integer> contexts) {
        var sum = new int[256];
        for (int context : contexts) {
            for (int value = 0; value < sum.length; value++) {
                sum[value] += histograms[context][value];
            }
        }
        return sum;
    }
}
