package burin.imaging.cells;

import static org.bytedeco.opencv.global.opencv_core.BORDER_WRAP;
import static org.bytedeco.opencv.global.opencv_core.copyMakeBorder;
import static org.bytedeco.opencv.global.opencv_imgproc.INTER_CUBIC;
import static org.bytedeco.opencv.global.opencv_imgproc.THRESH_BINARY;
import static org.bytedeco.opencv.global.opencv_imgproc.resize;
import static org.bytedeco.opencv.global.opencv_imgproc.threshold;

import burin.imaging.geometry.Detail;
import burin.imaging.numeric.LeastSquares;
import burin.imaging.numeric.Mats;
import burin.imaging.numeric.Quantiles;
import burin.imaging.numeric.Words;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Size;

/**
 * For each place within a cell, a linear fit that gives the scan's grey from the tone and from the slope and bend of
 * nearby edges. It is shared by the whole surface, so it cannot learn a defect.
 */
final class CellFit {
    /** Shares of the way from blank to solid at which the effect of tone is fitted; on blank it is zero. */
    private static final double[] TONES = {0, 0.04, 0.12, 0.25, 0.42, 0.6, 0.78, 0.92, 1};

    private static final int FIRST_EDGE = TONES.length;
    private static final int EDGE_FEATURES = 7;
    private static final int FEATURES = FIRST_EDGE + EDGE_FEATURES;
    private static final int STEEPNESS = 2;

    /** So many places a side share one fit, which leaves each enough pixels. The weights are interpolated between. */
    private static final int POOLED = 3;

    private static final int FITS_A_SIDE = Phases.STEPS / POOLED;

    /** Edges are read this many pixels of the grid to each side. */
    private static final int REACH = 2;

    /** Within this range of greys, as on ramps and photographs, slopes add next to nothing. */
    private static final int FAINTEST_EDGE = 5;

    private static final double USUAL_ERROR = 12;

    private final Lattice lattice;
    private final Detail detail;
    private final int reach;
    private final int blankFrom;
    private final int[] knots = new int[256];
    private final float[] shares = new float[256];
    private final byte[] byTone = new byte[256 * Phases.PLACES];
    private final float[] byEdge = new float[Phases.PLACES * EDGE_FEATURES];

    CellFit(Lattice lattice, Detail detail, double solidGrey, double blankGrey, List<Sight> sights) {
        this.lattice = lattice.onEvery(detail.step());
        this.detail = detail;
        reach = REACH / detail.step();
        blankFrom = (int) blankGrey - 1;
        for (int grey = 0; grey < 256; grey++) {
            double tone = Quantiles.clamp((blankFrom - grey) / (blankFrom - solidGrey), 0, 1);
            while (knots[grey] < TONES.length - 2 && tone > TONES[knots[grey] + 1]) {
                knots[grey]++;
            }
            shares[grey] = (float) ((tone - TONES[knots[grey]]) / (TONES[knots[grey] + 1] - TONES[knots[grey]]));
        }
        tabulate(fit(sights));
    }

    /** The smooth expectation with its cells, placed as the scan has them. */
    Mat engraved(Mat expected, Mat scan) {
        var sight = Sight.of(expected, scan);
        byte[] smooth = sight.expected();
        var ranges = Mats.localRange(expected, 2 * reach + 1);
        threshold(ranges, ranges, FAINTEST_EDGE, 1, THRESH_BINARY);
        byte[] edges = Mats.bytes(ranges, Long.BYTES);
        byte[] result = smooth.clone();
        phases(sight).forEachEngraved(reach, 1, (row, from, to, places) -> {
            addCells(smooth, row, from, to, places, result);
            addEdges(sight, edges, row, from, to, places, result);
        });
        return Mats.of(sight.width(), sight.height(), result);
    }

    private void addCells(byte[] smooth, int row, int from, int to, int[] places, byte[] result) {
        byte[] table = byTone;
        for (int x = from; x < to; x++) {
            result[row + x] = table[(smooth[row + x] & 0xff) * Phases.PLACES + places[x]];
        }
    }

    private void addEdges(Sight sight, byte[] edges, int row, int from, int to, int[] places, byte[] result) {
        var edge = new float[EDGE_FEATURES];
        for (int start = from; start < to; start += Long.BYTES) {
            for (long marks = Words.get(edges, row + start); marks != 0; marks &= marks - 1) {
                int x = start + Long.numberOfTrailingZeros(marks) / Byte.SIZE;
                if (x < to) {
                    describeEdge(sight.expected(), row + x, sight.width(), edge);
                    result[row + x] = Words.saturated((result[row + x] & 0xff) + edgeEffect(places[x], edge));
                }
            }
        }
    }

    private Phases phases(Sight sight) {
        return new Phases(lattice, sight, detail, blankFrom);
    }

    private int edgeEffect(int place, float[] edge) {
        // The offset makes the cast round, also below zero.
        float sum = 1024.5f;
        for (int i = 0; i < EDGE_FEATURES; i++) {
            sum += byEdge[place * EDGE_FEATURES + i] * edge[i];
        }
        return (int) sum - 1024;
    }

    private List<double[]> fit(List<Sight> sights) {
        var fits = new LeastSquares[FITS_A_SIDE * FITS_A_SIDE];
        Arrays.setAll(fits, place -> prior());
        int[] unknowns = IntStream.range(FIRST_EDGE - 2, FEATURES).toArray();
        var edge = new float[EDGE_FEATURES];
        var factors = new double[unknowns.length];
        var phases = sights.parallelStream().map(this::phases).toList();
        int rowStep = sights.size() > 12 && detail == Detail.FULL ? 3 : 1;
        for (int i = 0; i < sights.size(); i++) {
            var sight = sights.get(i);
            byte[] smooth = sight.expected();
            phases.get(i).forEachEngraved(reach, rowStep, (row, from, to, places) -> {
                for (int x = from; x < to; x++) {
                    int grey = smooth[row + x] & 0xff;
                    describeEdge(smooth, row + x, sight.width(), edge);
                    if (grey < blankFrom || edge[STEEPNESS] > 0) {
                        unknowns[0] = knots[grey];
                        unknowns[1] = knots[grey] + 1;
                        factors[0] = 1 - shares[grey];
                        factors[1] = shares[grey];
                        for (int feature = 0; feature < EDGE_FEATURES; feature++) {
                            factors[2 + feature] = edge[feature];
                        }
                        int pool = places[x] / Phases.STEPS / POOLED * FITS_A_SIDE + places[x] % Phases.STEPS / POOLED;
                        fits[pool].observe(unknowns, factors, sight.differences()[row + x], USUAL_ERROR);
                    }
                }
            });
        }
        return Arrays.stream(fits).map(LeastSquares::solve).toList();
    }

    private void tabulate(List<double[]> fitted) {
        var weights = new float[FEATURES][];
        Arrays.setAll(weights, feature -> Mats.scoped(() -> interpolated(fitted, feature)));
        for (int grey = 0; grey < 256; grey++) {
            float[] below = weights[knots[grey]];
            float[] above = weights[knots[grey] + 1];
            for (int place = 0; place < Phases.PLACES; place++) {
                float added = below[place] + shares[grey] * (above[place] - below[place]);
                byTone[grey * Phases.PLACES + place] = Words.saturated(Math.round(grey + added));
            }
        }
        for (int at = 0; at < byEdge.length; at++) {
            byEdge[at] = weights[FIRST_EDGE + at % EDGE_FEATURES][at / EDGE_FEATURES];
        }
    }

    /** One feature's weight at every place. */
    private static float[] interpolated(List<double[]> fitted, int feature) {
        var pooled = new float[fitted.size()];
        for (int pool = 0; pool < pooled.length; pool++) {
            pooled[pool] = (float) fitted.get(pool)[feature];
        }
        var weights = Mats.of(FITS_A_SIDE, FITS_A_SIDE, pooled);
        int margin = 2;
        copyMakeBorder(weights, weights, margin, margin, margin, margin, BORDER_WRAP);
        resize(weights, weights, new Size(), POOLED, POOLED, INTER_CUBIC);
        return Mats.floats(Mats.withoutMargin(weights, margin * POOLED));
    }

    private static LeastSquares prior() {
        var fit = new LeastSquares(FEATURES);
        for (int feature = 0; feature < FEATURES; feature++) {
            fit.expect(feature, 0, feature == 0 ? 1e-3 : feature < FIRST_EDGE ? 30 : 0.1);
            if (feature > 0 && feature < FIRST_EDGE - 1) {
                fit.expectStraight(feature, 6);
            }
        }
        return fit;
    }

    /** Writes the slopes and bends around a pixel. */
    private void describeEdge(byte[] picture, int at, int width, float[] features) {
        int down = reach * width;
        int grey = picture[at] & 0xff;
        int left = (picture[at - reach] & 0xff) - grey;
        int right = (picture[at + reach] & 0xff) - grey;
        int above = (picture[at - down] & 0xff) - grey;
        int below = (picture[at + down] & 0xff) - grey;
        int falling = (picture[at - down - reach] & 0xff) + (picture[at + down + reach] & 0xff) - 2 * grey;
        int rising = (picture[at - down + reach] & 0xff) + (picture[at + down - reach] & 0xff) - 2 * grey;
        features[0] = right - left;
        features[1] = below - above;
        features[STEEPNESS] = (float) Math.sqrt(features[0] * features[0] + features[1] * features[1]);
        features[3] = left + right;
        features[4] = above + below;
        features[5] = falling;
        features[6] = rising;
    }
}
