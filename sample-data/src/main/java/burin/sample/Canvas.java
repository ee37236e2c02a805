package burin.sample;

import burin.domain.Region;

/**
 * Paints shapes given in surface pixels onto the part of an image that a raster holds.
 *
 * @param view the raster's rectangle in the coordinates of the shapes
 * @param edgeWidth over how many surface pixels an edge is smoothed
 */
record Canvas(Raster raster, Box view, double edgeWidth) {
    /** A canvas on which everything lands further right and down. */
    Canvas movedBy(double dx, double dy) {
        return new Canvas(raster, new Box(view.x() - dx, view.y() - dy, view.width(), view.height()), edgeWidth);
    }

    boolean shows(Box box) {
        return box.x() - edgeWidth < view.right()
                && box.right() + edgeWidth > view.x()
                && box.y() - edgeWidth < view.bottom()
                && box.bottom() + edgeWidth > view.y();
    }

    void fill(Box box, double tone) {
        if (shows(box)) {
            fill(box, Outline.rounded(box, 0), Ink.even(tone));
        }
    }

    void fill(Box box, Outline outline, Ink ink) {
        if (!shows(box)) {
            return;
        }
        Region pixels = pixels(box);
        double stepX = stepX();
        double left = view.x() + (pixels.x() + 0.5) * stepX;
        float[] tones = new float[pixels.width()];
        for (int row = pixels.y(); row < pixels.bottom(); row++) {
            double y = view.y() + (row + 0.5) * stepY();
            ink.fillRow(tones, left, stepX, y);
            float[] target = raster.rows[row];
            int i = 0;
            while (i < tones.length) {
                double depth = outline.depth(left + i * stepX, y);
                // Far from the edge, the next pixels lie on the same side of it.
                int run = Math.min(tones.length - i, (int) ((Math.abs(depth) - edgeWidth) / stepX / 2));
                int at = pixels.x() + i;
                if (run < 1) {
                    target[at] += (float) Raster.clamp01(0.5 + depth / edgeWidth) * (tones[i] - target[at]);
                } else if (depth > 0) {
                    System.arraycopy(tones, i, target, at, run);
                }
                i += Math.max(1, run);
            }
        }
    }

    /** Draws a line in solid, or in blank when reversed. Where lines overlap, their edges do not add up. */
    void stroke(double x0, double y0, double x1, double y1, double radius, boolean reversed) {
        Box box = new Box(Math.min(x0, x1), Math.min(y0, y1), Math.abs(x1 - x0), Math.abs(y1 - y0)).inset(-radius);
        if (!shows(box)) {
            return;
        }
        Outline line = Outline.line(x0, y0, x1, y1, radius);
        Region pixels = pixels(box);
        double stepX = stepX();
        double sharpness = 1 / edgeWidth;
        for (int row = pixels.y(); row < pixels.bottom(); row++) {
            double y = view.y() + (row + 0.5) * stepY();
            float[] target = raster.rows[row];
            for (int column = pixels.x(); column < pixels.right(); column++) {
                if (target[column] != (reversed ? 0 : 1)) {
                    double depth = line.depth(view.x() + (column + 0.5) * stepX, y);
                    float cover = (float) Raster.clamp01(0.5 + depth * sharpness);
                    target[column] = reversed ? Math.min(target[column], 1 - cover) : Math.max(target[column], cover);
                }
            }
        }
    }

    private double stepX() {
        return view.width() / raster.region.width();
    }

    private double stepY() {
        return view.height() / raster.region.height();
    }

    /** The raster's columns and rows that a visible box touches. */
    private Region pixels(Box box) {
        int width = raster.region.width();
        int height = raster.region.height();
        return Raster.covering(
                Math.min(width - 1, Math.max(0, (box.x() - edgeWidth / 2 - view.x()) / stepX())),
                Math.min(height - 1, Math.max(0, (box.y() - edgeWidth / 2 - view.y()) / stepY())),
                Math.min(width, (box.right() + edgeWidth / 2 - view.x()) / stepX()),
                Math.min(height, (box.bottom() + edgeWidth / 2 - view.y()) / stepY()));
    }
}
