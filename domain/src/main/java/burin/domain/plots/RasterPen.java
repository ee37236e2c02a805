package burin.domain.plots;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Type;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Draws into pixels. */
final class RasterPen implements Pen {
    static {
        // Otherwise Java 2D connects to whatever display the environment names.
        System.setProperty("java.awt.headless", "true");
    }

    private final BufferedImage image;
    private final Graphics2D graphics;

    RasterPen(Box page, int scale) {
        image = new BufferedImage(
                (int) (page.width() * scale), (int) (page.height() * scale), BufferedImage.TYPE_INT_RGB);
        graphics = image.createGraphics();
        graphics.scale(scale, scale);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    BufferedImage finish() {
        graphics.dispose();
        return image;
    }

    static BufferedImage image(int[] pixels, int columns) {
        var picture = new BufferedImage(columns, pixels.length / columns, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, columns, picture.getHeight(), pixels, 0, columns);
        return picture;
    }

    static byte[] png(BufferedImage picture) {
        var bytes = new ByteArrayOutputStream();
        try (var stream = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(picture, "png", stream);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    @Override
    public void line(double[] x, double[] y, int colour, double width, boolean dashed) {
        graphics.setColor(new Color(colour, true));
        graphics.setStroke(new BasicStroke(
                (float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, dashed ? new float[] {DASH} : null, 0));
        graphics.draw(path(x, y));
    }

    @Override
    public void area(double[] x, double[] y, int colour) {
        graphics.setColor(new Color(colour, true));
        graphics.fill(path(x, y));
    }

    private static Path2D path(double[] x, double[] y) {
        var path = new Path2D.Double();
        path.moveTo(x[0], y[0]);
        for (int index = 1; index < x.length; index++) {
            path.lineTo(x[index], y[index]);
        }
        return path;
    }

    @Override
    public void dot(double x, double y, double radius, int colour) {
        graphics.setColor(new Color(colour, true));
        graphics.fill(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
    }

    @Override
    public void text(String text, double x, double y, Type type) {
        var upright = graphics.getTransform();
        var font = new Font(Font.SANS_SERIF, type.bold() ? Font.BOLD : Font.PLAIN, 1).deriveFont((float) type.size());
        double width =
                font.getStringBounds(text, graphics.getFontRenderContext()).getWidth();
        graphics.setColor(new Color(type.colour(), true));
        graphics.setFont(font);
        graphics.rotate(Math.toRadians(-type.degrees()), x, y);
        graphics.drawString(text, (float) (x - type.anchor() * width), (float) y);
        graphics.setTransform(upright);
    }

    @Override
    public void picture(int[] pixels, int columns, Box box) {
        var picture = image(pixels, columns);
        graphics.drawImage(
                picture,
                new AffineTransform(box.width() / columns, 0, 0, box.height() / picture.getHeight(), box.x(), box.y()),
                null);
    }
}
