package burin.imaging.numeric;

import static org.bytedeco.openblas.presets.openblas_nolapack.blas_set_num_threads;
import static org.bytedeco.opencv.global.opencv_core.ALGO_HINT_DEFAULT;
import static org.bytedeco.opencv.global.opencv_core.BORDER_REPLICATE;
import static org.bytedeco.opencv.global.opencv_core.CV_32F;
import static org.bytedeco.opencv.global.opencv_core.CV_8U;
import static org.bytedeco.opencv.global.opencv_core.LUT;
import static org.bytedeco.opencv.global.opencv_core.addWeighted;
import static org.bytedeco.opencv.global.opencv_core.flip;
import static org.bytedeco.opencv.global.opencv_core.setNumThreads;
import static org.bytedeco.opencv.global.opencv_imgproc.GaussianBlur;
import static org.bytedeco.opencv.global.opencv_imgproc.INTER_NEAREST;
import static org.bytedeco.opencv.global.opencv_imgproc.MORPH_GRADIENT;
import static org.bytedeco.opencv.global.opencv_imgproc.MORPH_RECT;
import static org.bytedeco.opencv.global.opencv_imgproc.getStructuringElement;
import static org.bytedeco.opencv.global.opencv_imgproc.morphologyEx;
import static org.bytedeco.opencv.global.opencv_imgproc.pyrDown;
import static org.bytedeco.opencv.global.opencv_imgproc.resize;

import burin.domain.Patch;
import burin.domain.Region;
import java.util.function.Supplier;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Rect;
import org.bytedeco.opencv.opencv_core.Size;

/** OpenCV calls that return their result. Every {@code Mat} belongs to the caller's {@link #scoped} block. */
public final class Mats {
    static {
        // Tiles already keep every core busy.
        setNumThreads(0);
        blas_set_num_threads(1);
    }

    /** The value of equal pixels in a {@link #difference}. */
    public static final int NO_DIFFERENCE = 128;

    private Mats() {}

    /** Frees all native memory that the work allocates on this thread, so its result must hold no {@code Mat}. */
    @SuppressWarnings("try")
    public static <T> T scoped(Supplier<T> work) {
        try (var scope = new PointerScope()) {
            return work.get();
        }
    }

    public static Mat of(Patch patch) {
        return of(patch.width(), patch.height(), patch.pixels());
    }

    public static Mat of(int width, int height, byte[] pixels) {
        var mat = new Mat(height, width, CV_8U);
        mat.data().put(pixels);
        return mat;
    }

    public static Mat of(int width, int height, float[] values) {
        var mat = new Mat(height, width, CV_32F);
        new FloatPointer(mat.data()).put(values);
        return mat;
    }

    /** A value for {@code Mat.setTo}. */
    public static Mat grey(int value) {
        return of(1, 1, new byte[] {(byte) value});
    }

    public static Patch toPatch(Mat mat) {
        return new Patch(mat.cols(), mat.rows(), bytes(mat));
    }

    public static byte[] bytes(Mat mat) {
        return bytes(mat, 0);
    }

    /** With room for a word to run over the last pixel. */
    public static byte[] bytes(Mat mat, int spare) {
        int count = mat.cols() * mat.rows();
        var pixels = new byte[count + spare];
        continuous(mat).data().get(pixels, 0, count);
        return pixels;
    }

    public static float[] floats(Mat mat) {
        var values = new float[mat.cols() * mat.rows()];
        new FloatPointer(continuous(mat.depth() == CV_32F ? mat : toFloat(mat)).data()).get(values);
        return values;
    }

    public static Mat toFloat(Mat mat) {
        var result = new Mat();
        mat.convertTo(result, CV_32F);
        return result;
    }

    /** A view that shares the pixels. */
    public static Mat part(Mat mat, int x, int y, int width, int height) {
        return new Mat(mat, new Rect(x, y, width, height));
    }

    public static Mat part(Mat mat, Region region) {
        return part(mat, region.x(), region.y(), region.width(), region.height());
    }

    public static Mat withoutMargin(Mat mat, int margin) {
        return part(mat, margin, margin, mat.cols() - 2 * margin, mat.rows() - 2 * margin);
    }

    public static Mat blurred(Mat mat, double sigma) {
        return blurred(mat, sigma, sigma);
    }

    public static Mat blurred(Mat mat, double sigmaX, double sigmaY) {
        var size = new Size(2 * blurReach(sigmaX) + 1, 2 * blurReach(sigmaY) + 1);
        if (size.area() == 1) {
            return mat;
        }
        var result = new Mat();
        GaussianBlur(mat, result, size, sigmaX, sigmaY, BORDER_REPLICATE, ALGO_HINT_DEFAULT);
        return result;
    }

    /** A blur of sigma 1. */
    public static Mat smoothed(Mat mat) {
        return binomial(mat, 5);
    }

    /** For the binomial kernels of 3 and 5 taps OpenCV has its fastest code. */
    public static Mat binomial(Mat mat, int taps) {
        var result = new Mat();
        GaussianBlur(mat, result, new Size(taps, taps), 0, 0, BORDER_REPLICATE, ALGO_HINT_DEFAULT);
        return result;
    }

    public static Mat difference(Mat minuend, Mat subtrahend) {
        var result = new Mat();
        addWeighted(minuend, 1, subtrahend, -1, NO_DIFFERENCE, result);
        return result;
    }

    /** How many pixels to each side a blur reads. */
    public static int blurReach(double sigma) {
        return sigma < 0.3 ? 0 : (int) Math.round(2.4 * sigma);
    }

    /** Half the size, smoothed; pixel i of the result lies on pixel 2i. */
    public static Mat halved(Mat mat) {
        var result = new Mat();
        pyrDown(mat, result);
        return result;
    }

    /** Blurs a {@link #halved} picture as much as this sigma would have blurred the whole one. */
    public static Mat blurredHalf(Mat half, double sigma) {
        double variance = sigma * sigma / 4;
        // So narrow a kernel has three taps, and their variance falls short of its sigma's.
        double narrow = Math.sqrt(-0.5 / Math.log(variance / (2 - 2 * variance)));
        return blurred(half, variance < 0.33 ? narrow : sigma / 2);
    }

    /** Picks the nearest pixels, as masks and classes need. */
    public static Mat resized(Mat picture, Mat like) {
        if (picture.cols() == like.cols() && picture.rows() == like.rows()) {
            return picture;
        }
        var result = new Mat();
        resize(picture, result, like.size(), 0, 0, INTER_NEAREST);
        return result;
    }

    /** The brightest minus the darkest value within a square around each pixel. */
    public static Mat localRange(Mat mat, int side) {
        var result = new Mat();
        morphologyEx(mat, result, MORPH_GRADIENT, square(side));
        return result;
    }

    public static Mat flipped(Mat mat, boolean leftRight, boolean topBottom) {
        if (!leftRight && !topBottom) {
            return mat;
        }
        var result = new Mat();
        flip(mat, result, !topBottom ? 1 : leftRight ? -1 : 0);
        return result;
    }

    public static Mat square(int side) {
        return getStructuringElement(MORPH_RECT, new Size(side, side));
    }

    public static Mat lookedUp(Mat mat, byte[] table) {
        var result = new Mat();
        LUT(mat, of(256, 1, table), result);
        return result;
    }

    private static Mat continuous(Mat mat) {
        if (mat.isContinuous()) {
            return mat;
        }
        var copy = new Mat();
        mat.copyTo(copy);
        return copy;
    }
}
