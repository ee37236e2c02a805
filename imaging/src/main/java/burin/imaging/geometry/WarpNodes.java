package burin.imaging.geometry;

import static org.bytedeco.opencv.global.opencv_imgproc.INTER_LINEAR;
import static org.bytedeco.opencv.global.opencv_imgproc.remap;
import static org.bytedeco.opencv.global.opencv_imgproc.resize;

import burin.domain.Region;
import burin.imaging.numeric.Mats;
import java.util.Arrays;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Size;

/** A warp evaluated on sparse nodes around a region, from which a map for every pixel is interpolated. */
final class WarpNodes {
    private static final int STEP_X = 32;

    private final Region region;
    private final int stepY;
    private final int columns;
    private final int rows;
    private final double[] xs;
    private final double[] ys;

    /** Row y of the grid has t = y / height - turnOffset. */
    WarpNodes(Warp warp, Grid grid, Region region, double turnOffset) {
        this.region = region;
        // Wobble bends as much in a share of the turn, however many rows that has.
        stepY = Math.max(8, Math.min(32, Integer.highestOneBit(grid.rows() / 200)));
        // Linear resizing is exact only between the outer nodes, so the first and last lie on the region's edges.
        columns = (region.width() + STEP_X - 1) / STEP_X + 1;
        rows = (region.height() + stepY - 1) / stepY + 1;
        var us = new double[columns];
        var ts = new double[rows];
        Arrays.setAll(us, i -> (region.x() + i * STEP_X) / grid.width());
        Arrays.setAll(ts, j -> (region.y() + j * stepY) / grid.height() - turnOffset);
        xs = new double[columns * rows];
        ys = new double[columns * rows];
        warp.map(us, ts, xs, ys);
    }

    /** The pixels that the nodes span after scaling and shifting. */
    Region span(double scale, Point shift) {
        var x = Arrays.stream(xs).summaryStatistics();
        var y = Arrays.stream(ys).summaryStatistics();
        int left = (int) Math.floor(x.getMin() * scale + shift.x());
        int top = (int) Math.floor(y.getMin() * scale + shift.y());
        return new Region(
                left,
                top,
                (int) Math.floor(x.getMax() * scale + shift.x()) + 1 - left,
                (int) Math.floor(y.getMax() * scale + shift.y()) + 1 - top);
    }

    /** Fills the region's picture from a source in which the nodes lie after scaling and shifting. */
    void resample(Mat source, double scale, Point shift, Mat target) {
        if (slides(scale)) {
            slid(source, scale, shift, Detail.FULL).copyTo(target);
        } else {
            remap(source, target, mapX(scale, shift.x()), mapY(scale, shift.y()), INTER_LINEAR);
        }
    }

    /** The region's picture, if the warp only {@link #slides}. */
    Mat slid(Mat source, double scale, Point shift, Detail detail) {
        int step = detail.step();
        var slide = new Slide(source, (columns - 1) * STEP_X / step, region.height() / step, detail);
        var rowXs = new int[columns];
        var rowYs = new int[columns];
        for (int y = 0; y < region.height(); y += step) {
            nodesOfRow(xs, y, scale, shift.x(), rowXs);
            nodesOfRow(ys, y, scale, shift.y(), rowYs);
            slide.addRow(rowXs, rowYs, STEP_X);
        }
        return Mats.part(slide.result(), 0, 0, region.width() / step, region.height() / step);
    }

    boolean slides(double scale) {
        for (int i = 1; i < xs.length; i++) {
            double stretch = Math.abs((xs[i] - xs[i - 1]) * scale / STEP_X - 1);
            double lean = Math.abs((ys[i] - ys[i - 1]) * scale / STEP_X);
            if (i % columns > 0 && Math.max(stretch, lean) > Slide.MOST_DISTORTION) {
                return false;
            }
        }
        return true;
    }

    private void nodesOfRow(double[] nodes, int y, double scale, double shift, int[] fixed) {
        int above = y / stepY * columns;
        double share = (y % stepY + 0.5) / stepY;
        for (int i = 0; i < columns; i++) {
            double node = nodes[above + i] + share * (nodes[above + columns + i] - nodes[above + i]);
            fixed[i] = (int) ((node * scale + shift) * Slide.ONE);
        }
    }

    Mat mapX(double scale, double shift) {
        return interpolated(xs, scale, shift);
    }

    Mat mapY(double scale, double shift) {
        return interpolated(ys, scale, shift);
    }

    private Mat interpolated(double[] nodes, double scale, double shift) {
        var values = new float[nodes.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) (nodes[i] * scale + shift);
        }
        var dense = new Mat();
        resize(Mats.of(columns, rows, values), dense, new Size(columns * STEP_X, rows * stepY));
        return Mats.part(dense, STEP_X / 2, stepY / 2, region.width(), region.height());
    }
}
