package burin.inference;

import burin.domain.Crops;
import burin.domain.Patch;
import java.util.Arrays;

/**
 * A square cut from a candidate's crops at a network's size.
 *
 * @param left the square's corner in the crops' pixels, as is {@code top}
 * @param reduction crop pixels to one pixel of this view
 * @param extent the candidate's longer side in this view's pixels
 */
record View(Patch engraving, Patch scan, int left, int top, double reduction, double extent) {
    /** Cuts a square of {@code span} crop pixels and reduces it to {@code side} by area means. */
    static View cut(Crops crops, int left, int top, int span, int side) {
        double reduction = (double) span / side;
        return new View(
                reduce(crops.engraving(), left, top, reduction, side),
                reduce(crops.scan(), left, top, reduction, side),
                left,
                top,
                reduction,
                crops.extent() / reduction);
    }

    int side() {
        return scan.width();
    }

    long squaredDifference() {
        long sum = 0;
        for (int index = 0; index < scan.pixels().length; index++) {
            int difference = (scan.pixels()[index] & 0xff) - (engraving.pixels()[index] & 0xff);
            sum += (long) difference * difference;
        }
        return sum;
    }

    private static Patch reduce(Patch source, int left, int top, double reduction, int side) {
        var pixels = new byte[side * side];
        if (reduction == 1 && Math.min(left, top) >= 0 && Math.max(left, top) + side <= source.width()) {
            for (int y = 0; y < side; y++) {
                System.arraycopy(source.pixels(), (top + y) * source.width() + left, pixels, y * side, side);
            }
            return new Patch(side, side, pixels);
        }
        int last = source.width() - 1;
        var columns = new float[(int) Math.ceil(side * reduction) + 1];
        for (int y = 0; y < side; y++) {
            Arrays.fill(columns, 0);
            for (int row = (int) (y * reduction); row < (y + 1) * reduction; row++) {
                float weight = overlap(row, y, reduction);
                int sourceY = Math.max(0, Math.min(last, top + row));
                for (int column = 0; column < columns.length; column++) {
                    columns[column] += weight * source.at(Math.max(0, Math.min(last, left + column)), sourceY);
                }
            }
            for (int x = 0; x < side; x++) {
                float sum = 0;
                for (int column = (int) (x * reduction); column < (x + 1) * reduction; column++) {
                    sum += overlap(column, x, reduction) * columns[column];
                }
                pixels[y * side + x] = (byte) Math.round(sum);
            }
        }
        return new Patch(side, side, pixels);
    }

    /** The share of a reduced pixel that a source pixel fills, along one axis. */
    private static float overlap(int source, int reduced, double reduction) {
        double length = Math.min(source + 1, (reduced + 1) * reduction) - Math.max(source, reduced * reduction);
        return (float) (length / reduction);
    }
}
