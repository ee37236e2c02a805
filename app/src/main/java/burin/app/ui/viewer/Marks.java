package burin.app.ui.viewer;

import burin.domain.Region;
import burin.domain.Shape;
import burin.domain.Surface;
import burin.domain.Zone;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** What is drawn over pictures. Every line has a dark edge, so it shows on bare and on solid areas. */
public final class Marks {
    public static final Color HIGHLIGHT = Color.web("#35e0ff");
    public static final Color WARNING = Color.web("#ffb020");
    public static final Color EDGE = Color.rgb(0, 0, 0, 0.7);
    static final Font FONT = Font.font(11);

    private static final int HATCH_PITCH = 12;

    private Marks() {}

    /** A region as it lies on the unrolled surface: in two pieces if it crosses the seam. */
    public static List<Region> unrolled(Region region, Surface surface) {
        int top = surface.shape() == Shape.CYLINDER ? Math.floorMod(region.y(), surface.height()) : region.y();
        int beyond = top + region.height() - surface.height();
        if (beyond <= 0 || surface.shape() == Shape.FLAT) {
            return List.of(new Region(region.x(), top, region.width(), region.height()));
        }
        return List.of(
                new Region(region.x(), top, region.width(), region.height() - beyond),
                new Region(region.x(), 0, region.width(), beyond));
    }

    public static void fill(GraphicsContext graphics, Projection projection, Region region, Color colour) {
        var box = clipped(projection, region, 0);
        graphics.setFill(colour);
        graphics.fillRect(box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight());
    }

    /** A frame that keeps a few screen pixels clear of the region. */
    public static void frame(GraphicsContext graphics, Projection projection, Region region, Color colour, int clear) {
        var box = clipped(projection, region, clear);
        for (int grow = 1; grow >= 0; grow--) {
            graphics.setFill(grow == 1 ? EDGE : colour);
            double left = box.getMinX() - grow;
            double top = box.getMinY() - grow;
            double line = 1 + 2 * grow;
            graphics.fillRect(left, top, box.getWidth() + line, line);
            graphics.fillRect(left, top + box.getHeight(), box.getWidth() + line, line);
            graphics.fillRect(left, top, line, box.getHeight() + line);
            graphics.fillRect(left + box.getWidth(), top, line, box.getHeight() + line);
        }
    }

    /** Hatches an area that no recording verified. */
    public static void unverified(GraphicsContext graphics, Projection projection, Region region) {
        fill(graphics, projection, region, WARNING.deriveColor(0, 1, 1, 0.25));
        var box = clipped(projection, region, 0);
        graphics.setStroke(WARNING);
        graphics.setLineWidth(1.5);
        // Each line is x + y = sum, so the hatching of neighbouring areas joins up.
        double first = Math.ceil((box.getMinX() + box.getMinY()) / HATCH_PITCH) * HATCH_PITCH;
        for (double sum = first; sum < box.getMaxX() + box.getMaxY(); sum += HATCH_PITCH) {
            double left = Math.max(box.getMinX(), sum - box.getMaxY());
            double right = Math.min(box.getMaxX(), sum - box.getMinY());
            graphics.strokeLine(left, sum - left, right, sum - right);
        }
    }

    public static void zone(GraphicsContext graphics, Projection projection, Zone zone, String name) {
        var colour = zone.kind() == Zone.Kind.IGNORE ? Color.web("#9fb3c8") : Color.web("#ff7ad9");
        fill(graphics, projection, zone.region(), colour.deriveColor(0, 1, 1, 0.3));
        frame(graphics, projection, zone.region(), colour, 0);
        tag(
                graphics,
                name,
                projection.screenX(zone.region().x()) + 2,
                projection.screenY(zone.region().y()) + 2,
                colour);
    }

    /** A short text on a dark plate, given by its top left corner on the screen. */
    public static void tag(GraphicsContext graphics, String text, double x, double y, Color colour) {
        var measured = new Text(text);
        measured.setFont(FONT);
        graphics.setFill(EDGE);
        graphics.fillRect(
                Math.rint(x), Math.rint(y), Math.ceil(measured.getLayoutBounds().getWidth()) + 8, 17);
        graphics.setFont(FONT);
        graphics.setFill(colour);
        graphics.fillText(text, Math.rint(x) + 4, Math.rint(y) + 13);
    }

    /** In whole screen pixels, and cut off just outside the pane, because deep zooms give enormous boxes. */
    private static Rectangle2D clipped(Projection projection, Region region, int margin) {
        var box = projection.onScreen(region);
        double left = within(box.getMinX() - margin, projection.width());
        double top = within(box.getMinY() - margin, projection.height());
        return new Rectangle2D(
                left,
                top,
                within(box.getMaxX() + margin, projection.width()) - left,
                within(box.getMaxY() + margin, projection.height()) - top);
    }

    private static double within(double position, double length) {
        return Math.rint(Math.max(-4, Math.min(length + 4, position)));
    }
}
