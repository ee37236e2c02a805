package burin.imaging.cells;

import burin.domain.Region;
import burin.imaging.numeric.LeastSquares;
import burin.imaging.numeric.Mats;
import burin.imaging.numeric.Quantiles;
import burin.imaging.tone.Recording;
import java.util.Arrays;
import java.util.List;
import org.bytedeco.opencv.opencv_core.Mat;
import org.jspecify.annotations.Nullable;

/**
 * What the cells add to the smooth expectation. For each place within a cell, a linear fit gives it from the tone and
 * from the slope and bend of nearby edges. The fit is shared by the whole surface, so it cannot learn a defect.
 */
public final class CellModel {
    /** Shares of the way from blank to solid at which the effect of tone is fitted; on blank it is zero. */
    private static final double[] TONES = {0, 0.04, 0.12, 0.25, 0.42, 0.6, 0.78, 0.92, 1};

    private static final int SLOPE_X = TONES.length;
    private static final int SLOPE_Y = SLOPE_X + 1;
    private static final int STEEPNESS = SLOPE_X + 2;
    private static final int BEND = SLOPE_X + 3;
    private static final int FEATURES = SLOPE_X + 4;
    /** Edges are read this many pixels to each side. */
    private static final int REACH = 2;

    private static final int WINDOWS = 36;
    private static final double USUAL_ERROR = 12;

    private final @Nullable Lattice lattice;
    private final int blankFrom;
    private final int[] knots = new int[256];
    private final float[] shares = new float[256];
    private final float[] byTone = new float[Phases.PLACES * 256];
    private final float[] byEdge = new float[Phases.PLACES * (FEATURES - SLOPE_X)];

    private CellModel(Recording recording, @Nullable Lattice lattice) {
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
                    var expected = recording.expected(recording.grid(), square);
                    return sight(expected, recording.scanOver(expected, square));
                }))
                .toList();
        var lattice = Lattice.find(sights);
        var model = new CellModel(recording, lattice.orElse(null));
        lattice.ifPresent(found -> model.fit(found, sights));
        return model;
    }

    /** The expectation with cells, placed as the scan has them. */
    public Mat engraved(Mat expected, Mat scan) {
        if (lattice == null) {
            return expected;
        }
        var sight = sight(expected, scan);
        byte[] smooth = sight.expected();
        byte[] result = smooth.clone();
        int down = REACH * sight.width();
        new Phases(lattice, sight, blankFrom).forEachEngraved(REACH, 1, (at, place) -> {
            int grey = smooth[at] & 0xff;
            int left = smooth[at - REACH] & 0xff;
            int right = smooth[at + REACH] & 0xff;
            int above = smooth[at - down] & 0xff;
            int below = smooth[at + down] & 0xff;
            int edge = place * (FEATURES - SLOPE_X);
            float value = byTone[place << 8 | grey]
                    + byEdge[edge] * (right - left)
                    + byEdge[edge + 1] * (below - above)
                    + byEdge[edge + 2] * steepness(right - left, below - above)
                    + byEdge[edge + 3] * (left + right + above + below - 4 * grey);
            result[at] = (byte) Math.max(0, Math.min(255, (int) (value + 0.5f)));
        });
        return Mats.of(sight.width(), sight.height(), result);
    }

    private void fit(Lattice found, List<Sight> sights) {
        var fits = new LeastSquares[Phases.PLACES];
        Arrays.setAll(fits, place -> prior());
        int[] unknowns = {0, 0, SLOPE_X, SLOPE_Y, STEEPNESS, BEND};
        var factors = new double[unknowns.length];
        var phases = sights.parallelStream()
                .map(sight -> new Phases(found, sight, blankFrom))
                .toList();
        for (int i = 0; i < sights.size(); i++) {
            var sight = sights.get(i);
            byte[] smooth = sight.expected();
            int down = REACH * sight.width();
            phases.get(i).forEachEngraved(REACH, sights.size() > 12 ? 3 : 1, (at, place) -> {
                int grey = smooth[at] & 0xff;
                int left = smooth[at - REACH] & 0xff;
                int right = smooth[at + REACH] & 0xff;
                int above = smooth[at - down] & 0xff;
                int below = smooth[at + down] & 0xff;
                unknowns[0] = knots[grey];
                unknowns[1] = knots[grey] + 1;
                factors[0] = 1 - shares[grey];
                factors[1] = shares[grey];
                factors[2] = right - left;
                factors[3] = below - above;
                factors[4] = steepness(right - left, below - above);
                factors[5] = left + right + above + below - 4 * grey;
                if (grey < blankFrom || factors[4] > 0) {
                    fits[place].observe(unknowns, factors, sight.difference(at), USUAL_ERROR);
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
            byTone[place << 8 | grey] = (float) (grey + added);
        }
        for (int feature = SLOPE_X; feature < FEATURES; feature++) {
            byEdge[place * (FEATURES - SLOPE_X) + feature - SLOPE_X] = (float) weights[feature];
        }
    }

    private static LeastSquares prior() {
        var fit = new LeastSquares(FEATURES);
        for (int feature = 0; feature < FEATURES; feature++) {
            fit.expect(feature, 0, feature == 0 ? 1e-3 : feature < SLOPE_X ? 30 : 0.1);
            if (feature > 0 && feature < SLOPE_X - 1) {
                fit.expectStraight(feature, 6);
            }
        }
        return fit;
    }

    private static float steepness(int slopeX, int slopeY) {
        return (float) Math.sqrt((double) (slopeX * slopeX + slopeY * slopeY));
    }

    private static Sight sight(Mat expected, Mat scan) {
        return new Sight(expected.cols(), expected.rows(), Mats.bytes(expected), Mats.bytes(scan));
    }
}
