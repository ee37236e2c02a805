package burin.app.ui.viewer;

import burin.domain.Region;
import javafx.geometry.Rectangle2D;

/**
 * Where the pixels of a surface fall in one pane.
 *
 * @param left the surface's x at the pane's left edge
 * @param scaleX screen pixels per surface pixel
 */
public record Projection(double left, double top, double scaleX, double scaleY, double width, double height) {
    public double screenX(double x) {
        return (x - left) * scaleX;
    }

    public double screenY(double y) {
        return (y - top) * scaleY;
    }

    public double surfaceX(double screenX) {
        return left + screenX / scaleX;
    }

    public double surfaceY(double screenY) {
        return top + screenY / scaleY;
    }

    public Rectangle2D onScreen(Region region) {
        return new Rectangle2D(
                screenX(region.x()), screenY(region.y()), region.width() * scaleX, region.height() * scaleY);
    }

    /** The part of the surface's plane that the pane shows. */
    public Rectangle2D visible() {
        return new Rectangle2D(left, top, width / scaleX, height / scaleY);
    }
}
