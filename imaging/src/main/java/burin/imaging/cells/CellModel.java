package burin.imaging.cells;

import burin.domain.Region;
import burin.imaging.numeric.LeastSquares;
import burin.imaging.numeric.Mats;
import burin.imaging.numeric.Quantiles;
import burin.imaging.tone.Recording;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.bytedeco.opencv.opencv_core.Mat;
import org.jspecify.annotations.Nullable;

/**
 * What the cells add to the smooth expectation. For each place within a cell, a linear fit gives it from the tone and
 * from the slope and bend of nearby edges. The fit is shared by the whole surface, so it cannot learn a defect.
 */
public final class CellModel {
    /** Shares of the way from blank to solid at which the effect of tone is fitted; on blank it is zero. */
    private static final double[] TONES = {0, 0.04, 0.12, 0.25, 0.42, 0.6, 0.78, 0.92, 1};

    private static final int FIRST_EDGE = TONES.length;
    private static final int EDGE_FEATURES = 7;
    private static final int FEATURES = FIRST_EDGE + EDGE_FEATURES;
    /** Edges are read this many pixels to each side. */
    private static final int REACH = 2;

    private static final int STEEPNESS = 2;
    /** Within this range of greys, as on ramps and photographs, slopes add next to nothing. */
    private static final int FAINTEST_EDGE = 5;

    private static final int WINDOWS = 36;
    private static final double USUAL_ERROR = 12;

    private final Recording recording;
    private final @Nullable Lattice lattice;
    private final int blankFrom;
    private final int[] knots = new int[256];
    private final float[] shares = new float[256];
    private final short[] byTone = new short[Phases.PLACES * 256];
    private final float[] byEdge = new float[Phases.PLACES * EDGE_FEATURES];

    private CellModel(Recording recording, @Nullable Lattice lattice) {
        this.recording = recording;
        this.lattice = lattice;
        blankFrom = (int) recording.blankGrey() - 1;
        for (int grey = 0; grey < 256; grey++) {
            double tone = Quantiles.clamp((blankFrom - grey) / (blankFrom - recording.solidGrey()), 0, 1);
            while (knots[grey] < TONES.length - 2 && tone > TONES[knots[grey] + 1]) {
                knots[grey]++;
            }
            shares[grey] = (float) ((tone - TONES[knots[grey]]) / (TONES[knots[grey] + 1] - TONES[knots[grey]]));
        }
    }

    /** A scan without a lattice gets a model that adds nothing. */
    public static CellModel learn(Recording recording, List<Region> squares) {
        var sights = Quantiles.spread(squares, WINDOWS).parallelStream()
                .map(square -> Mats.scoped(() -> {
                    var pictures = withoutCells(recording, square);
                    return Sight.of(pictures.smooth(), pictures.scan());
                }))
                .toList();
        var lattice = Lattice.find(sights);
        var model = new CellModel(recording, lattice.orElse(null));
        lattice.ifPresent(found -> model.fit(found, sights));
        return model;
    }

    public boolean hasCells() {
        return lattice != null;
    }

    public Recording recording() {
        return recording;
    }

    /** The expectation gets its cells placed as the scan has them. */
    public Pictures pictures(Region window) {
        var plain = withoutCells(recording, window);
        return lattice == null
                ? plain
                : covered(
                        plain.smooth(), engraved(lattice, plain.smooth(), plain.scan()), plain.scan(), plain.unseen());
    }

    private static Pictures withoutCells(Recording recording, Region window) {
        var smooth = recording.expected(recording.grid(), window);
        return covered(smooth, smooth, recording.scan(recording.grid(), window), recording.unseen(window));
    }

    private static Pictures covered(Mat smooth, Mat expected, Mat scan, Mat unseen) {
        if (!unseen.empty()) {
            expected.copyTo(scan, unseen);
        }
        return new Pictures(smooth, expected, scan, unseen);
    }

    private Mat engraved(Lattice found, Mat expected, Mat scan) {
        var sight = Sight.of(expected, scan);
        byte[] smooth = sight.expected();
        byte[] edges = edges(expected);
        byte[] result = smooth.clone();
        var edge = new float[EDGE_FEATURES];
        new Phases(found, sight, blankFrom).forEachEngraved(REACH, 1, (row, from, to, places) -> {
            for (int x = from; x < to; x++) {
                int at = row + x;
                int grey = byTone[places[x] << 8 | (smooth[at] & 0xff)];
                if ((edges[at] & 0xff) > FAINTEST_EDGE) {
                    describeEdge(smooth, at, sight.width(), edge);
                    grey += edgeEffect(places[x], edge);
                }
                result[at] = (byte) Math.max(0, Math.min(255, grey));
            }
        });
        return Mats.of(sight.width(), sight.height(), result);
    }

    private static byte[] edges(Mat expected) {
        return Mats.bytes(Mats.localRange(expected, 2 * REACH + 1));
    }

    private int edgeEffect(int place, float[] edge) {
        // The offset makes the cast round, also below zero.
        float sum = 1024.5f;
        for (int i = 0; i < EDGE_FEATURES; i++) {
            sum += byEdge[place * EDGE_FEATURES + i] * edge[i];
        }
        return (int) sum - 1024;
    }

    private void fit(Lattice found, List<Sight> sights) {
        var fits = new LeastSquares[Phases.PLACES];
        Arrays.setAll(fits, place -> prior());
        int[] unknowns = IntStream.range(FIRST_EDGE - 2, FEATURES).toArray();
        var edge = new float[EDGE_FEATURES];
        var factors = new double[unknowns.length];
        var phases = sights.parallelStream()
                .map(sight -> new Phases(found, sight, blankFrom))
                .toList();
        for (int i = 0; i < sights.size(); i++) {
            var sight = sights.get(i);
            byte[] smooth = sight.expected();
            phases.get(i).forEachEngraved(REACH, sights.size() > 12 ? 3 : 1, (row, from, to, places) -> {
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
                        fits[places[x]].observe(unknowns, factors, sight.differences()[row + x], USUAL_ERROR);
                    }
                }
            });
        }
        for (int place = 0; place < Phases.PLACES; place++) {
            tabulate(place, fits[place].solve());
        }
    }

    private void tabulate(int place, double[] weights) {
        for (int grey = 0; grey < 256; grey++) {
            double added = weights[knots[grey]] * (1 - shares[grey]) + weights[knots[grey] + 1] * shares[grey];
            byTone[place << 8 | grey] = (short) Math.round(grey + added);
        }
        for (int feature = FIRST_EDGE; feature < FEATURES; feature++) {
            byEdge[place * EDGE_FEATURES + feature - FIRST_EDGE] = (float) weights[feature];
        }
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
    private static void describeEdge(byte[] picture, int at, int width, float[] features) {
        int down = REACH * width;
        int grey = picture[at] & 0xff;
        int left = (picture[at - REACH] & 0xff) - grey;
        int right = (picture[at + REACH] & 0xff) - grey;
        int above = (picture[at - down] & 0xff) - grey;
        int below = (picture[at + down] & 0xff) - grey;
        int falling = (picture[at - down - REACH] & 0xff) + (picture[at + down + REACH] & 0xff) - 2 * grey;
        int rising = (picture[at - down + REACH] & 0xff) + (picture[at + down - REACH] & 0xff) - 2 * grey;
        features[0] = right - left;
        features[1] = below - above;
        features[STEEPNESS] = (float) Math.sqrt(features[0] * features[0] + features[1] * features[1]);
        features[3] = left + right;
        features[4] = above + below;
        features[5] = falling;
        features[6] = rising;
    }
}
