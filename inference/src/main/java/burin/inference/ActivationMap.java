package burin.inference;

import java.util.Arrays;

/** How strongly each place of a view speaks for a defect, on a square grid of cells. */
final class ActivationMap {
    private final float[] cells;
    private final int side;
    private final double firstCentre;
    private final double spacing;

    /** {@code firstCentre} and {@code spacing} are in the view's pixels, from its corner. */
    ActivationMap(float[] cells, double firstCentre, double spacing) {
        this.cells = cells;
        this.side = (int) Math.sqrt(cells.length);
        this.firstCentre = firstCentre;
        this.spacing = spacing;
    }

    float[] cells() {
        return cells;
    }

    /**
     * Paints the map over what is less hot in a picture of the crops' size. The strongest cell gets the view's
     * probability times 255, which is the one scale of all heatmaps.
     */
    void paint(View view, double probability, byte[] heat, int heatSide) {
        float peak = 0;
        for (float cell : cells) {
            peak = Math.max(peak, cell);
        }
        if (peak == 0 || probability * 255 < 0.5) {
            return;
        }
        double scale = 255 * probability / peak;
        int span = (int) Math.round(view.side() * view.reduction());
        var line = new double[side + 2];
        var cellOfPixel = new double[span];
        Arrays.setAll(cellOfPixel, pixel -> ((pixel + 0.5) / view.reduction() - firstCentre) / spacing);
        for (int y = Math.max(0, view.top()); y < Math.min(heatSide, view.top() + span); y++) {
            double row = cellOfPixel[y - view.top()];
            int above = (int) Math.floor(row);
            for (int cell = 0; cell < side; cell++) {
                line[cell + 1] = scale * between(cell(cell, above), cell(cell, above + 1), row - above);
            }
            for (int x = Math.max(0, view.left()); x < Math.min(heatSide, view.left() + span); x++) {
                // The line has a cold cell at either end.
                double place = cellOfPixel[x - view.left()] + 1;
                int before = (int) place;
                if (place >= 0 && before <= side) {
                    int value = (int) (between(line[before], line[before + 1], place - before) + 0.5);
                    heat[y * heatSide + x] = (byte) Math.max(value, heat[y * heatSide + x] & 0xff);
                }
            }
        }
    }

    private static double between(double first, double second, double share) {
        return first + share * (second - first);
    }

    private float cell(int x, int y) {
        return y < 0 || y >= side ? 0 : Math.max(0, cells[y * side + x]);
    }
}
