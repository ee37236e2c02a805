package burin.app.ui.viewer;

import burin.domain.Region;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.shape.Rectangle;

/** The mouse on a pane: the wheel zooms, dragging pans, and while drawing is on the first button draws a box. */
public final class Gestures {
    private static final double WHEEL_PIXELS_PER_DOUBLING = 80;
    private static final int CLICKED_BOX_SCREEN_PIXELS = 12;

    private final ImagePane pane;
    private final Rectangle band = new Rectangle();
    private BooleanSupplier drawing = () -> false;
    private Consumer<Region> drawn = region -> {};
    private Consumer<Point2D> clicked = point -> {};
    private Point2D pressed = Point2D.ZERO;
    private Point2D last = Point2D.ZERO;

    public Gestures(ImagePane pane) {
        this.pane = pane;
        band.setManaged(false);
        band.setVisible(false);
        band.setFill(Marks.HIGHLIGHT.deriveColor(0, 1, 1, 0.2));
        band.setStroke(Marks.HIGHLIGHT);
        pane.getChildren().add(band);
        pane.setOnScroll(
                event -> zoom(Math.pow(2, event.getDeltaY() / WHEEL_PIXELS_PER_DOUBLING), event.getX(), event.getY()));
        pane.setOnZoom(event -> zoom(event.getZoomFactor(), event.getX(), event.getY()));
        pane.setOnMouseMoved(event -> pane.setCursor(drawing.getAsBoolean() ? Cursor.CROSSHAIR : Cursor.DEFAULT));
        pane.setOnMousePressed(event -> {
            pressed = new Point2D(event.getX(), event.getY());
            last = pressed;
        });
        pane.setOnMouseDragged(this::dragged);
        pane.setOnMouseReleased(this::released);
    }

    /** The box is in the surface's pixels, and begins on the surface. */
    public Gestures onBox(BooleanSupplier active, Consumer<Region> action) {
        drawing = active;
        drawn = action;
        return this;
    }

    /** The point is in the surface's pixels. */
    public Gestures onClick(Consumer<Point2D> action) {
        clicked = action;
        return this;
    }

    private void zoom(double factor, double x, double y) {
        var projection = pane.projection();
        pane.viewport().zoom(factor, projection.surfaceX(x), projection.surfaceY(y));
    }

    private boolean draws(MouseEvent event) {
        return event.getButton() == MouseButton.PRIMARY && drawing.getAsBoolean();
    }

    private void dragged(MouseEvent event) {
        if (draws(event)) {
            stretchBand(event, 0);
            band.setVisible(true);
        } else {
            var projection = pane.projection();
            pane.viewport()
                    .moveBy(
                            (last.getX() - event.getX()) / projection.scaleX(),
                            (last.getY() - event.getY()) / projection.scaleY());
            last = new Point2D(event.getX(), event.getY());
        }
    }

    private void released(MouseEvent event) {
        var projection = pane.projection();
        band.setVisible(false);
        if (draws(event)) {
            stretchBand(event, pressed.distance(event.getX(), event.getY()) < 3 ? CLICKED_BOX_SCREEN_PIXELS / 2.0 : 0);
            deliverBox(projection);
        } else if (event.isStillSincePress() && event.getButton() == MouseButton.PRIMARY) {
            clicked.accept(new Point2D(projection.surfaceX(event.getX()), projection.surfaceY(event.getY())));
        }
    }

    private void stretchBand(MouseEvent event, double margin) {
        band.setX(Math.min(pressed.getX(), event.getX()) - margin);
        band.setY(Math.min(pressed.getY(), event.getY()) - margin);
        band.setWidth(Math.abs(pressed.getX() - event.getX()) + 2 * margin);
        band.setHeight(Math.abs(pressed.getY() - event.getY()) + 2 * margin);
    }

    private void deliverBox(Projection projection) {
        var surface = pane.viewport().surface();
        int left = (int) Math.max(0, projection.surfaceX(band.getX()));
        int right = (int) Math.min(surface.width(), Math.ceil(projection.surfaceX(band.getX() + band.getWidth())));
        int top = (int) Math.floor(projection.surfaceY(band.getY()));
        int bottom = (int) Math.ceil(projection.surfaceY(band.getY() + band.getHeight()));
        if (!pane.continuesAcrossSeam()) {
            top = Math.max(0, top);
            bottom = Math.min(surface.height(), bottom);
        }
        if (right > left && bottom > top) {
            drawn.accept(new Region(left, Math.floorMod(top, surface.height()), right - left, bottom - top));
        }
    }
}
