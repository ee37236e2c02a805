package burin.app.ui.viewer;

import burin.domain.Surface;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;

/** Paints one frame of one pane. Where a tile is missing, a coarser one stands in. */
final class TilePainter {
    /** From this many screen pixels per image pixel on, pixels are drawn as sharp squares. */
    private static final double SHARP = 2.5;

    private final GraphicsContext graphics;
    private final Projection projection;
    private final Surface surface;
    private final Set<Tile> standIns = new LinkedHashSet<>();
    private final Set<Tile> missing = new LinkedHashSet<>();

    TilePainter(GraphicsContext graphics, Projection projection, Surface surface) {
        this.graphics = graphics;
        this.projection = projection;
        this.surface = surface;
    }

    /** What this frame lacked, coarse tiles first. */
    List<Tile> missing() {
        return Stream.concat(standIns.stream(), missing.stream()).toList();
    }

    /** Paints the surface, moved down by a number of turns. */
    void paint(Tiles tiles, Layer layer, int recording, int turns) {
        double offset = (double) turns * surface.height();
        var shown = overlap(projection.visible(), new Rectangle2D(0, offset, surface.width(), surface.height()));
        if (shown.getWidth() == 0 || shown.getHeight() == 0) {
            return;
        }
        double pixelsPerScreenPixel = tiles.width() / (surface.width() * projection.scaleX());
        int level = (int) Math.max(
                0, Math.min(tiles.levels() - 1, Math.round(Math.log(pixelsPerScreenPixel) / Math.log(2) - 0.2)));
        var first = area(tiles, new Tile(layer, recording, level, 0, 0), offset);
        int firstRow = (int) ((shown.getMinY() - offset) / first.getHeight());
        int firstColumn = (int) (shown.getMinX() / first.getWidth());
        for (int row = firstRow; offset + row * first.getHeight() < shown.getMaxY(); row++) {
            for (int column = firstColumn; column * first.getWidth() < shown.getMaxX(); column++) {
                var tile = new Tile(layer, recording, level, column, row);
                paint(tiles, tile, offset, overlap(shown, area(tiles, tile, offset)));
            }
        }
    }

    private void paint(Tiles tiles, Tile wanted, double offset, Rectangle2D part) {
        for (var tile = wanted; tile.level() < tiles.levels(); tile = tile.coarser()) {
            var image = tiles.cached(tile);
            if (image != null) {
                paint(image, area(tiles, tile, offset), part);
                return;
            }
            if (tile.level() == wanted.level()) {
                missing.add(tile);
            } else if (tile.level() == wanted.level() + 2) {
                standIns.add(tile);
            }
        }
    }

    /** Paints a part of the area that the image covers. Edges fall on whole screen pixels, so tiles leave no gaps. */
    void paint(Image image, Rectangle2D area, Rectangle2D part) {
        var shown = overlap(part, projection.visible());
        double left = Math.rint(projection.screenX(shown.getMinX()));
        double top = Math.rint(projection.screenY(shown.getMinY()));
        double width = Math.rint(projection.screenX(shown.getMaxX())) - left;
        double height = Math.rint(projection.screenY(shown.getMaxY())) - top;
        if (width <= 0 || height <= 0) {
            return;
        }
        double perUnitX = image.getWidth() / area.getWidth();
        double perUnitY = image.getHeight() / area.getHeight();
        graphics.setImageSmoothing(projection.scaleX() / perUnitX < SHARP);
        graphics.drawImage(
                image,
                (shown.getMinX() - area.getMinX()) * perUnitX,
                (shown.getMinY() - area.getMinY()) * perUnitY,
                shown.getWidth() * perUnitX,
                shown.getHeight() * perUnitY,
                left,
                top,
                width,
                height);
    }

    private Rectangle2D area(Tiles tiles, Tile tile, double offset) {
        double side = Math.scalb((double) Tile.SIDE, tile.level());
        double width = side * surface.width() / tiles.width();
        double height = side * surface.height() / tiles.height();
        return new Rectangle2D(tile.column() * width, offset + tile.row() * height, width, height);
    }

    private static Rectangle2D overlap(Rectangle2D a, Rectangle2D b) {
        double left = Math.max(a.getMinX(), b.getMinX());
        double top = Math.max(a.getMinY(), b.getMinY());
        return new Rectangle2D(
                left,
                top,
                Math.max(0, Math.min(a.getMaxX(), b.getMaxX()) - left),
                Math.max(0, Math.min(a.getMaxY(), b.getMaxY()) - top));
    }
}
