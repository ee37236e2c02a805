package burin.app.ui.viewer;

import burin.app.ui.Words;
import burin.domain.Surface;
import java.util.stream.DoubleStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/**
 * A unit along one axis of a surface.
 *
 * @param pixelsPerUnit in the surface's pixels
 * @param length the surface's, in that unit
 */
public record Scale(String unit, double pixelsPerUnit, double length) {
    private static final int SHORTEST_BAR = 36;

    /** Millimetres where the surface has a resolution, else pixels. */
    static Scale along(Surface surface) {
        var resolution = surface.resolution();
        return resolution == null ? of("px", 1, surface.width()) : of("mm", resolution.xPerMm(), surface.width());
    }

    static Scale around(Surface surface) {
        var resolution = surface.resolution();
        return resolution == null ? of("px", 1, surface.height()) : of("mm", resolution.yPerMm(), surface.height());
    }

    static Scale degrees(Surface surface) {
        return of("°", surface.height() / 360.0, surface.height());
    }

    private static Scale of(String unit, double pixelsPerUnit, int pixels) {
        return new Scale(unit, pixelsPerUnit, pixels / pixelsPerUnit);
    }

    /** The smallest round number of units that spans at least so many of the surface's pixels. */
    double step(double pixels) {
        double least = pixels / pixelsPerUnit;
        if (unit.equals("°") && least > 10) {
            return DoubleStream.of(15, 30, 45, 90, 180)
                    .filter(step -> step >= least)
                    .findFirst()
                    .orElse(360);
        }
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return DoubleStream.of(1, 2, 5)
                .map(digit -> digit * power)
                .filter(step -> step >= least)
                .findFirst()
                .orElse(10 * power);
    }

    static int decimals(double step) {
        return (int) Math.max(0, Math.ceil(-Math.log10(step) - 1e-9));
    }

    /** Draws a scale bar in the pane's lower left corner. */
    public static void addBar(ImagePane pane, Words words) {
        var scale = along(pane.viewport().surface());
        pane.addOverlay((graphics, projection) -> scale.paintBar(graphics, projection, words));
    }

    private void paintBar(GraphicsContext graphics, Projection projection, Words words) {
        double step = step(SHORTEST_BAR / projection.scaleX());
        double width = Math.rint(step * pixelsPerUnit * projection.scaleX());
        var text = unit.equals("mm") && step < 1
                ? words.number(1000 * step, decimals(1000 * step)) + " µm"
                : words.number(step, decimals(step)) + " " + unit;
        double top = projection.height() - 25;
        graphics.setFill(Marks.EDGE);
        graphics.fillRect(8, top, width + 6, 17);
        graphics.setFill(Color.WHITE);
        graphics.fillRect(13, top + 7, width, 3);
        Marks.tag(graphics, text, 14 + width, top, Color.WHITE);
    }
}
