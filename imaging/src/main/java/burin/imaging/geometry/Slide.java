package burin.imaging.geometry;

import burin.imaging.numeric.Mats;
import burin.imaging.numeric.Words;
import org.bytedeco.opencv.opencv_core.Mat;

/**
 * Resamples rows that a warp only slides, as it does a scan on its own grid. Eight neighbours then share their bilinear
 * weights and are computed in one word, several times faster than OpenCV's general remap.
 */
final class Slide {
    /** One pixel in fixed point. */
    static final int ONE = 1 << 14;
    /** Keeps the outer pixels of a word within a twentieth of a pixel of their place. */
    static final double MOST_DISTORTION = 0.014;

    private static final int RUN = Long.BYTES;
    private static final long HALVES = 0x80 * Words.ONE_IN_EACH_PAIR;

    private final byte[] source;
    private final int stride;
    private final byte[] target;
    private final int width;
    private int filled;

    /** The source must reach a pixel beyond every position. The width is a multiple of eight. */
    Slide(Mat source, int width, int height) {
        this.source = Mats.bytes(source);
        stride = source.cols();
        target = new byte[width * height];
        this.width = width;
    }

    /** Takes the source positions of the edges between every {@code step} pixels. */
    void addRow(int[] xs, int[] ys, int step) {
        int runs = step / RUN;
        for (int node = 0; node + 1 < xs.length; node++) {
            int stepX = (xs[node + 1] - xs[node]) / runs;
            int stepY = (ys[node + 1] - ys[node]) / runs;
            int x = xs[node] + (stepX - (RUN - 1) * ONE) / 2;
            int y = ys[node] + stepY / 2;
            for (int run = 0; run < runs; run++) {
                Words.put(target, filled, interpolated(x + run * stepX, y + run * stepY));
                filled += RUN;
            }
        }
    }

    Mat result() {
        return Mats.of(width, target.length / width, target);
    }

    private long interpolated(int x, int y) {
        int right = (x & (ONE - 1)) >> 6;
        int down = (y & (ONE - 1)) >> 6;
        int diagonal = (right * down) >> 8;
        int at = (y >> 14) * stride + (x >> 14);
        long a = Words.get(source, at);
        long b = Words.get(source, at + 1);
        long c = Words.get(source, at + stride);
        long d = Words.get(source, at + stride + 1);
        int wb = right - diagonal;
        int wc = down - diagonal;
        int wa = 256 - wb - wc - diagonal;
        long mask = Words.EVEN_BYTES;
        long even = (a & mask) * wa + (b & mask) * wb + (c & mask) * wc + (d & mask) * diagonal;
        long odd = (a >> 8 & mask) * wa + (b >> 8 & mask) * wb + (c >> 8 & mask) * wc + (d >> 8 & mask) * diagonal;
        return ((even + HALVES) >> 8 & mask) | ((odd + HALVES) & ~mask);
    }
}
