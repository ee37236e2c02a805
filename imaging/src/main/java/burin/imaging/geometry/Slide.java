package burin.imaging.geometry;

import static burin.imaging.numeric.Words.EVEN_BYTES;

import burin.imaging.numeric.Mats;
import burin.imaging.numeric.Words;
import org.bytedeco.opencv.opencv_core.Mat;

/**
 * Resamples rows that a warp only slides, as it does a scan on its own grid. Eight neighbours then share their bilinear
 * weights and are computed in one word, several times faster than OpenCV's general remap.
 */
final class Slide {
    private static final int FRACTION_BITS = 14;
    private static final int WEIGHT_BITS = 8;

    /** One pixel in fixed point. */
    static final int ONE = 1 << FRACTION_BITS;

    /** Keeps the outer pixels of a word within a twentieth of a pixel of their place. */
    static final double MOST_DISTORTION = 0.014;

    private static final int RUN = Long.BYTES;
    private static final long HALVES = 0x80 * Words.ONE_IN_EACH_PAIR;

    private final byte[] source;
    private final int stride;
    private final byte[] target;
    private final int width;
    private final boolean everyOther;
    private int filled;

    /** The source must reach a pixel beyond every position. The result has this size; its rows hold whole words. */
    Slide(Mat source, int width, int height, Detail detail) {
        this.source = Mats.bytes(source, 1);
        stride = source.cols();
        target = new byte[width * height];
        this.width = width;
        everyOther = detail == Detail.HALF;
    }

    /** Takes the source positions of the edges between every {@code step} pixels. */
    void addRow(int[] xs, int[] ys, int step) {
        int runs = step / RUN;
        int at = filled;
        for (int node = 0; node + 1 < xs.length; node++) {
            int stepX = (xs[node + 1] - xs[node]) / runs;
            int stepY = (ys[node + 1] - ys[node]) / runs;
            int x = xs[node] + (stepX - (RUN - 1) * ONE) / 2;
            int y = ys[node] + stepY / 2;
            for (int end = at + (everyOther ? step / 2 : step); at < end; x += stepX, y += stepY) {
                if (everyOther) {
                    Words.putEven(target, at, evenPixels(x, y));
                    at += RUN / 2;
                } else {
                    Words.put(target, at, evenPixels(x, y) | evenPixels(x + ONE, y) << 8);
                    at += RUN;
                }
            }
        }
        filled = at;
    }

    Mat result() {
        return Mats.of(width, target.length / width, target);
    }

    /** Four pixels, two apart, each in the lower byte of a pair. */
    private long evenPixels(int x, int y) {
        int right = (x & (ONE - 1)) >> (FRACTION_BITS - WEIGHT_BITS);
        int down = (y & (ONE - 1)) >> (FRACTION_BITS - WEIGHT_BITS);
        int diagonal = (right * down) >> WEIGHT_BITS;
        int at = (y >> FRACTION_BITS) * stride + (x >> FRACTION_BITS);
        long upper = Words.get(source, at);
        long lower = Words.get(source, at + stride);
        long sum = (upper & EVEN_BYTES) * ((1 << WEIGHT_BITS) - right - down + diagonal)
                + (upper >> 8 & EVEN_BYTES) * (right - diagonal)
                + (lower & EVEN_BYTES) * (down - diagonal)
                + (lower >> 8 & EVEN_BYTES) * diagonal;
        return (sum + HALVES) >> WEIGHT_BITS & EVEN_BYTES;
    }
}
