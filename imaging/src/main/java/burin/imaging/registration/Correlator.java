package burin.imaging.registration;

import static org.bytedeco.opencv.global.opencv_core.BORDER_CONSTANT;
import static org.bytedeco.opencv.global.opencv_core.DFT_REAL_OUTPUT;
import static org.bytedeco.opencv.global.opencv_core.DFT_SCALE;
import static org.bytedeco.opencv.global.opencv_core.copyMakeBorder;
import static org.bytedeco.opencv.global.opencv_core.dft;
import static org.bytedeco.opencv.global.opencv_core.getOptimalDFTSize;
import static org.bytedeco.opencv.global.opencv_core.idft;
import static org.bytedeco.opencv.global.opencv_core.mulSpectrums;
import static org.bytedeco.opencv.global.opencv_core.norm;
import static org.bytedeco.opencv.global.opencv_core.subtract;

import burin.imaging.geometry.Grid;
import burin.imaging.numeric.Mats;
import burin.imaging.numeric.Quantiles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.bytedeco.opencv.opencv_core.Mat;

/** Finds the shifts at which a small picture fits a reference. It lives inside the scope that made it. */
final class Correlator {
    /** The share of the reference that may hang over the picture's edge. */
    private static final double OVERHANG = 0.3;

    private static final double LIGHT_BLUR = 3.5;

    private final int width;
    private final int height;
    private final int overhangX;
    private final int overhangY;
    private final Mat spectrum;

    /** The reference's pixel (0, 0) lies on the picture's (dx, dy); a negative score means opposite polarity. */
    record Peak(double dx, double dy, double score) {}

    /** Takes the outline of the reference and the size of the largest picture to come. */
    Correlator(Mat reference, int pictureWidth, int pictureHeight, boolean wraps) {
        overhangX = (int) (OVERHANG * reference.cols());
        overhangY = wraps ? 0 : (int) (OVERHANG * reference.rows());
        width = getOptimalDFTSize(Math.max(pictureWidth, reference.cols()) + overhangX);
        height = wraps ? reference.rows() : getOptimalDFTSize(Math.max(pictureHeight, reference.rows()) + overhangY);
        spectrum = unitSpectrum(reference);
    }

    /** A grid of about this many pixels whose height suits a circular transform. */
    static Grid gridFor(Grid full, double pixels) {
        var grid = full.withArea(pixels);
        return new Grid(grid.width(), getOptimalDFTSize(grid.rows()));
    }

    /** Keeps shapes and drops both noise and lighting. */
    static Mat outline(Mat picture) {
        var values = Mats.toFloat(picture);
        var outline = new Mat();
        subtract(Mats.blurred(values, 0.9), Mats.blurred(values, LIGHT_BLUR), outline);
        return outline;
    }

    /** The best peaks, none below the given share of the best one. */
    List<Peak> peaks(Mat outline, double share, int limit) {
        var product = new Mat();
        mulSpectrums(unitSpectrum(outline), spectrum, product, 0, true);
        idft(product, product, DFT_REAL_OUTPUT | DFT_SCALE, 0);
        float[] scores = Mats.floats(product);
        float best = 0;
        for (float score : scores) {
            best = Math.max(best, Math.abs(score));
        }
        var peaks = new ArrayList<Peak>();
        for (int i = 0; i < scores.length; i++) {
            if (Math.abs(scores[i]) > share * best && isPeak(scores, i % width, i / width)) {
                peaks.add(peakAt(scores, i % width, i / width));
            }
        }
        peaks.sort(Comparator.comparingDouble(peak -> -Math.abs(peak.score)));
        return List.copyOf(peaks.subList(0, Math.min(limit, peaks.size())));
    }

    private boolean isPeak(float[] scores, int x, int y) {
        for (int j = -2; j <= 2; j++) {
            for (int i = -2; i <= 2; i++) {
                if (strength(scores, x + i, y + j) > strength(scores, x, y)) {
                    return false;
                }
            }
        }
        return true;
    }

    private Peak peakAt(float[] scores, int x, int y) {
        double top = strength(scores, x, y);
        double dx = x + Quantiles.vertex(strength(scores, x - 1, y), top, strength(scores, x + 1, y));
        double dy = y + Quantiles.vertex(strength(scores, x, y - 1), top, strength(scores, x, y + 1));
        return new Peak(
                x >= width - overhangX ? dx - width : dx,
                y >= height - overhangY ? dy - height : dy,
                scores[y * width + x]);
    }

    private double strength(float[] scores, int x, int y) {
        return Math.abs(scores[Math.floorMod(y, height) * width + Math.floorMod(x, width)]);
    }

    private Mat unitSpectrum(Mat outline) {
        var padded = new Mat();
        outline.convertTo(padded, -1, 1 / Math.max(1e-3, norm(outline)), 0);
        copyMakeBorder(padded, padded, 0, height - outline.rows(), 0, width - outline.cols(), BORDER_CONSTANT);
        dft(padded, padded);
        return padded;
    }
}
