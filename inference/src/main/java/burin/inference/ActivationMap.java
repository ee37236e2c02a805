package burin.inference;

/** How strongly each place of a view speaks for a defect, on a square grid of cells. */
final class ActivationMap {
    private final float[] cells;
    private final int side;
    private final double firstCentre;
    private final double spacing;

    /** {@code firstCentre} and {@code spacing} are in the view's pixels, from its corner. */
    ActivationMap(float[] cells, int side, double firstCentre, double spacing) {
        this.cells = cells;
        this.side = side;
        this.firstCentre = firstCentre;
        this.spacing = spacing;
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
        for (int y = Math.max(0, view.top()); y < Math.min(heatSide, view.top() + span); y++) {
            double row = ((y - view.top() + 0.5) / view.reduction() - firstCentre) / spacing;
            for (int x = Math.max(0, view.left()); x < Math.min(heatSide, view.left() + span); x++) {
                double column = ((x - view.left() + 0.5) / view.reduction() - firstCentre) / spacing;
                int value = (int) (scale * interpolated(column, row) + 0.5);
                heat[y * heatSide + x] = (byte) Math.max(value, heat[y * heatSide + x] & 0xff);
            }
        }
    }

    private double interpolated(double column, double row) {
        int x = (int) Math.floor(column);
        int y = (int) Math.floor(row);
        double right = column - x;
        double below = row - y;
        return (1 - below) * ((1 - right) * cell(x, y) + right * cell(x + 1, y))
                + below * ((1 - right) * cell(x, y + 1) + right * cell(x + 1, y + 1));
    }

    private float cell(int x, int y) {
        return x < 0 || y < 0 || x >= side || y >= side ? 0 : Math.max(0, cells[y * side + x]);
    }
}
