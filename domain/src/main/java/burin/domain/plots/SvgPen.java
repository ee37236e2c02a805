package burin.domain.plots;

import java.lang.reflect.Type;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws as SVG, in which text stays editable. */
final class SvgPen implements Pen {
    private final StringBuilder body = new StringBuilder();

    String document(Box page, String title) {
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\""
                + " width=\"" + page.width() + "\" height=\"" + page.height() + "\" viewBox=\"0 0 " + page.width() + " "
                + page.height()
                + "\" font-family=\"Helvetica, Arial, sans-serif\" stroke-linejoin=\"bevel\">\n<title>" + escaped(title)
                + "</title>\n" + body + "</svg>\n";
    }

    @Override
    public void line(double[] x, double[] y, int colour, double width, boolean dashed) {
        add(
                "<polyline points=\"%s\" fill=\"none\" %s stroke-width=\"%.1f\"%s/>",
                points(x, y), paint("stroke", colour), width, dashed ? " stroke-dasharray=\"" + DASH + "\"" : "");
    }

    @Override
    public void area(double[] x, double[] y, int colour) {
        add("<polygon points=\"%s\" %s/>", points(x, y), paint("fill", colour));
    }

    @Override
    public void dot(double x, double y, double radius, int colour) {
        add("<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\" %s/>", x, y, radius, paint("fill", colour));
    }

    @Override
    public void text(String text, double x, double y, Type type) {
        add(
                "<text transform=\"translate(%.1f %.1f) rotate(%.0f)\" font-size=\"%.0f\"%s text-anchor=\"%s\" %s>%s</text>",
                x,
                y,
                0 - type.degrees(),
                type.size(),
                type.bold() ? " font-weight=\"bold\"" : "",
                List.of("start", "middle", "end").get((int) (2 * type.anchor())),
                paint("fill", type.colour()),
                escaped(text));
    }

    @Override
    public void picture(int[] pixels, int columns, Box box) {
        add(
                "<image x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" preserveAspectRatio=\"none\""
                        + " image-rendering=\"optimizeSpeed\" xlink:href=\"data:image/png;base64,%s\"/>",
                box.x(),
                box.y(),
                box.width(),
                box.height(),
                Base64.getEncoder().encodeToString(RasterPen.png(RasterPen.image(pixels, columns))));
    }

    @SuppressWarnings("AnnotateFormatMethod") // The domain depends on no annotations for it.
    private void add(String element, Object... values) {
        body.append(String.format(Locale.ROOT, element, values)).append('\n');
    }

    private static String points(double[] x, double[] y) {
        return IntStream.range(0, x.length)
                .mapToObj(index -> Math.rint(10 * x[index]) / 10 + "," + Math.rint(10 * y[index]) / 10)
                .collect(Collectors.joining(" "));
    }

    private static String paint(String property, int colour) {
        int alpha = colour >>> 24;
        return String.format(Locale.ROOT, "%s=\"#%06x\"", property, colour & 0xffffff)
                + (alpha == 255 ? "" : String.format(Locale.ROOT, " %s-opacity=\"%.2f\"", property, alpha / 255.0));
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replaceAll("\\p{Cntrl}", " ");
    }
}
