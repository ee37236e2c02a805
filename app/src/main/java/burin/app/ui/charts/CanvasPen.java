package burin.app.ui.charts;

import burin.domain.plots.Pen;
import java.lang.reflect.Type;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.shape.Box;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;

/** Draws on a JavaFX canvas. */
record CanvasPen(GraphicsContext graphics) implements Pen {
    @Override
    public void line(double[] x, double[] y, int colour, double width, boolean dashed) {
        graphics.setStroke(colour(colour));
        graphics.setLineWidth(width);
        graphics.setLineCap(StrokeLineCap.BUTT);
        graphics.setLineJoin(StrokeLineJoin.BEVEL);
        graphics.setLineDashes(dashed ? new double[] {DASH} : new double[0]);
        graphics.strokePolyline(x, y, x.length);
    }

    /** On the middle of pixels, where a thin line is sharp. */
    @Override
    public void rule(double fromX, double fromY, double toX, double toY, int colour, boolean dashed) {
        Pen.super.rule(
                Math.floor(fromX) + 0.5,
                Math.floor(fromY) + 0.5,
                Math.floor(toX) + 0.5,
                Math.floor(toY) + 0.5,
                colour,
                dashed);
    }

    @Override
    public void area(double[] x, double[] y, int colour) {
        graphics.setFill(colour(colour));
        graphics.fillPolygon(x, y, x.length);
    }

    @Override
    public void dot(double x, double y, double radius, int colour) {
        graphics.setFill(colour(colour));
        graphics.fillOval(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    @Override
    public void text(String text, double x, double y, Type type) {
        graphics.save();
        graphics.translate(Math.rint(x), Math.rint(y));
        graphics.rotate(-type.degrees());
        graphics.setFill(colour(type.colour()));
        graphics.setFont(Font.font(
                Font.getDefault().getFamily(), type.bold() ? FontWeight.BOLD : FontWeight.NORMAL, type.size()));
        graphics.setTextAlign(List.of(TextAlignment.LEFT, TextAlignment.CENTER, TextAlignment.RIGHT)
                .get((int) (2 * type.anchor())));
        graphics.fillText(text, 0, 0);
        graphics.restore();
    }

    @Override
    public void picture(int[] pixels, int columns, Box box) {
        int rows = pixels.length / columns;
        var image = new WritableImage(columns, rows);
        image.getPixelWriter().setPixels(0, 0, columns, rows, PixelFormat.getIntArgbInstance(), pixels, 0, columns);
        graphics.setImageSmoothing(false);
        graphics.drawImage(image, box.x(), box.y(), box.width(), box.height());
    }

    private static Color colour(int argb) {
        return Color.rgb((argb >> 16) & 0xff, (argb >> 8) & 0xff, argb & 0xff, (argb >>> 24) / 255.0);
    }
}
