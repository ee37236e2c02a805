package burin.sample;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One cut of the simulator's own stroke font, which looks the same on every machine.
 *
 * @param unit the step of the glyphs' grid in pixels; a capital is six units tall
 * @param thick the radius of upright strokes in pixels, as {@code thin} is of level ones
 */
record Typeface(double unit, double stretch, double slant, double thick, double thin, boolean serifs) {
    /**
     * A letter, then its strokes as pairs of digits x and y. The baseline is y = 2, small letters reach 6 and capitals
     * 8. A tilde rounds a stroke's corners.
     */
    private static final String DRAWINGS = """
            a ~0516464442 ~441403023243|b 0802 ~052646422203|c ~453606023243|d 4842 ~452606022243
            e 0444 ~444606023243|f ~38181612 0636|g ~452606022243 ~4642401001|h 0802 ~0526464442|i 0602 0808
            k 0802 3603 1442|l 0802|m 0602 ~0516363432 ~3546666462|n 0602 ~0526464442|o ~040646420204
            p 0600 ~052646422203|r 0602 ~042636|s ~4536060444421203|t ~18141232 0636|u ~0604022243 4642
            v 062246|w 0612355266|x 0642 0246|y 0622 461000|z 06460242|A 023862 1454|B 0802 ~08484505 ~05555202
            C ~574808024253|E 0802 0848 0242 0535|F 0802 0848 0535|H 0802 5852 0555|K 0802 4804 2652|L 080242
            M 0208336862|N 02085258|O ~050858520205|P 0802 ~08585505|R 0802 ~08585505 2552|S ~5748080555521203
            T 0868 3832|V 083268|0 ~050848420205|1 072822|2 ~071848450302 0242|3 ~0718484525 ~2545421203
            4 32380444|5 480805 ~0546421203|6 ~3808050242450503|7 084812|8 ~25050848450502424525
            9 ~1242454808050547|% 0258 0707 5353""";

    private static final Map<Character, Glyph> GLYPHS = glyphs();

    private record Glyph(double width, List<List<Point>> strokes, List<Point> serifs) {}

    static Typeface draw(double capitalHeight, double thinnest, Dice dice) {
        double unit = capitalHeight / 6;
        double thick = Math.max(thinnest / 2, unit * dice.between(0.28, 0.68));
        boolean serifs = dice.chance(0.45);
        double thin = Math.max(thinnest / 2, thick * (serifs ? dice.between(0.35, 0.6) : dice.between(0.75, 1)));
        double slant = dice.chance(0.3) ? dice.between(0.12, 0.3) : 0;
        return new Typeface(unit, dice.between(0.7, 1.1), slant, thick, thin, serifs);
    }

    double width(String text) {
        return text.chars().mapToDouble(letter -> advance((char) letter)).sum();
    }

    void write(Canvas canvas, String text, double left, double baseline, boolean reversed) {
        double x = left;
        for (int i = 0; i < text.length(); i++) {
            char letter = text.charAt(i);
            var box = new Box(x, baseline - 6 * unit, advance(letter), 8 * unit);
            if (letter != ' ' && canvas.shows(box.inset(-2 * unit - thick))) {
                write(canvas.movedBy(x + thick, baseline), glyph(letter), reversed);
            }
            x += box.width();
        }
    }

    private void write(Canvas canvas, Glyph glyph, boolean reversed) {
        for (List<Point> stroke : glyph.strokes()) {
            for (int i = 1; i < stroke.size(); i++) {
                Point from = place(stroke.get(i - 1));
                Point to = place(stroke.get(i));
                double dx = to.x() - from.x();
                double dy = to.y() - from.y();
                double upright = (dy * dy + 1e-9) / (dx * dx + dy * dy + 1e-9);
                canvas.stroke(from.x(), from.y(), to.x(), to.y(), thin + (thick - thin) * upright, reversed);
            }
        }
        if (serifs) {
            double reach = thick + 0.4 * unit;
            for (Point end : glyph.serifs()) {
                Point at = place(end);
                double y = at.y() + (end.y() > 2 ? thin - thick : thick - thin);
                canvas.stroke(at.x() - reach, y, at.x() + reach, y, thin, reversed);
            }
        }
    }

    private Point place(Point onGrid) {
        double height = (onGrid.y() - 2) * unit;
        return new Point(onGrid.x() * unit * stretch + slant * height, -height);
    }

    private double advance(char letter) {
        double gap = 2 * thick + unit * (serifs ? 1.3 : 0.9);
        return gap + unit * stretch * (letter == ' ' ? 1.5 : glyph(letter).width());
    }

    private static Glyph glyph(char letter) {
        return Objects.requireNonNull(GLYPHS.get(letter), () -> "No glyph for " + letter);
    }

    private static Map<Character, Glyph> glyphs() {
        var glyphs = new HashMap<Character, Glyph>();
        for (String drawing : DRAWINGS.split("[|\n]", -1)) {
            var strokes = new ArrayList<List<Point>>();
            var serifs = new ArrayList<Point>();
            double width = 0;
            for (String stroke : drawing.substring(2).split(" ", -1)) {
                boolean round = stroke.startsWith("~");
                var points = new ArrayList<Point>();
                for (int i = round ? 1 : 0; i < stroke.length(); i += 2) {
                    points.add(new Point(stroke.charAt(i) - '0', stroke.charAt(i + 1) - '0'));
                    width = Math.max(width, stroke.charAt(i) - '0');
                }
                int last = points.size() - 1;
                addSerif(serifs, points.get(0), points.get(1), round);
                addSerif(serifs, points.get(last), points.get(last - 1), round);
                strokes.add(round ? cutCorners(cutCorners(points)) : points);
            }
            glyphs.put(drawing.charAt(0), new Glyph(width, strokes, serifs));
        }
        return Map.copyOf(glyphs);
    }

    private static void addSerif(List<Point> serifs, Point end, Point before, boolean round) {
        boolean stem = round ? end.y() == 2 && end.x() == before.x() : Math.abs(end.y() - before.y()) > 2;
        if (stem) {
            serifs.add(end);
        }
    }

    /** One round of Chaikin's corner cutting. */
    private static List<Point> cutCorners(List<Point> points) {
        var cut = new ArrayList<Point>();
        cut.add(points.get(0));
        for (int i = 1; i < points.size() - 1; i++) {
            Point corner = points.get(i);
            for (Point side : List.of(points.get(i - 1), points.get(i + 1))) {
                cut.add(new Point(0.75 * corner.x() + 0.25 * side.x(), 0.75 * corner.y() + 0.25 * side.y()));
            }
        }
        cut.add(points.get(points.size() - 1));
        return cut;
    }
}
