package burin.sample;

import java.util.ArrayList;
import java.util.List;

/** How each kind of flaw looks. */
final class Flaws {
    private static final double PIECE_LENGTH = 24;

    private Flaws() {}

    /** A flaw that fills a box. A scratch runs along the box's diagonal. */
    static List<Piece> of(DefectKind kind, Box box, Dice dice) {
        return switch (kind) {
            case DENT -> List.of(dent(box, dice));
            case HOLE -> List.of(spot(box, Outline.blob(box, dice.between(0, 0.06), dice), dice.between(0.65, 1.15)));
            case INCLUSION -> List.of(inclusion(box, dice));
            case MISSING -> List.of(missing(box, dice));
            case SCRATCH -> {
                double width = Math.min(box.shorterSide(), dice.between(2, 3));
                Box ends = box.inset(width / 2);
                yield scratch(new Point(ends.x(), ends.y()), new Point(ends.right(), ends.bottom()), 0, width, dice);
            }
            case SPRAY -> List.of(spray(box, dice));
            case PALE -> List.of(wrongSize(box, -dice.scaleBetween(0.11, 0.65), dice));
            case EXCESS -> List.of(wrongSize(box, dice.scaleBetween(0.1, 0.7), dice));
            case SMEAR -> List.of(smear(box, dice));
            case OFFSET -> List.of(offset(box, dice));
            case CURVE -> List.of(curve(box, dice));
        };
    }

    /** An even patch of the given darkness. */
    static Piece spot(Box box, Outline outline, double level) {
        return new Piece(box, false, (x, y, darkness, intended) -> mix(darkness, level, outline.cover(x, y, 1)));
    }

    /** A line that bows sideways by the given number of pixels. */
    static List<Piece> scratch(Point from, Point to, double bow, double width, Dice dice) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        double length = Math.hypot(dx, dy) + 1e-9;
        int count = (int) Math.max(6, length / PIECE_LENGTH);
        double level = dice.between(width < 2 ? 0.65 : 0.4, 1);
        double waver = dice.between(0, 0.25);
        double phase = dice.angle();
        var pieces = new ArrayList<Piece>();
        Point start = from;
        for (int i = 1; i <= count; i++) {
            double t = (double) i / count;
            double aside = 4 * bow * t * (1 - t) / length;
            var end = new Point(from.x() + t * dx - aside * dy, from.y() + t * dy + aside * dx);
            Outline line = Outline.line(start.x(), start.y(), end.x(), end.y(), width / 2);
            double depth = level * (1 - waver * (0.5 + 0.5 * Math.sin(phase + t * length / 40)));
            Box box = Box.around(
                    (start.x() + end.x()) / 2,
                    (start.y() + end.y()) / 2,
                    Math.abs(end.x() - start.x()) + width,
                    Math.abs(end.y() - start.y()) + width);
            pieces.add(new Piece(box, false, (x, y, darkness, intended) -> {
                double cover = line.cover(x, y, 1);
                return cover > 0 ? Math.max(darkness, depth * cover) : darkness;
            }));
            start = end;
        }
        return pieces;
    }

    private static Piece dent(Box box, Dice dice) {
        Outline outline = Outline.blob(box, dice.between(0, 0.1), dice);
        Point towardsDark = step(1, dice);
        double level = dice.between(box.shorterSide() < 7 ? 0.65 : 0.45, 1);
        double highlight = dice.chance(0.5) ? 0 : dice.between(0.05, 0.25);
        double bend = dice.between(0.7, 1.4);
        double edge = 1 + box.shorterSide() * dice.between(0, 0.08);
        return new Piece(box, false, (x, y, darkness, intended) -> {
            double side = towardsDark.x() * (x - box.centreX()) / box.width()
                    + towardsDark.y() * (y - box.centreY()) / box.height();
            double shade = mix(-highlight, level, Math.pow(Raster.clamp01(0.5 + 1.15 * side), bend));
            return darkness + outline.cover(x, y, edge) * shade * Math.max(0.2, 1 - darkness);
        });
    }

    private static Piece inclusion(Box box, Dice dice) {
        boolean rimmed = box.shorterSide() < 10 || dice.chance(0.4);
        Outline outline = Outline.blob(rimmed ? box.inset(0.9) : box, dice.between(0.2, 0.4), dice);
        double level = dice.between(0.85, 1.25);
        double shine = -dice.between(0.3, 0.65);
        Point aside = step(box.shorterSide() * dice.between(0, 0.15), dice);
        double glintX = box.centreX() + aside.x();
        double glintY = box.centreY() + aside.y();
        double glintRadius = box.shorterSide() < 10 ? -1 : box.shorterSide() * dice.between(0.1, 0.18);
        Outline glint = Outline.line(glintX, glintY, glintX, glintY, glintRadius);
        return new Piece(box, false, (x, y, darkness, intended) -> {
            double depth = outline.depth(x, y);
            double around = rimmed ? mix(darkness, shine, Raster.clamp01(depth + 2)) : darkness;
            return mix(mix(around, level, Raster.clamp01(depth + 0.5)), shine, glint.cover(x, y, 1));
        });
    }

    private static Piece missing(Box box, Dice dice) {
        boolean large = box.shorterSide() > 14;
        Outline outline = Outline.blob(box, dice.between(0, large ? 0.35 : 0.12), dice);
        double left = dice.chance(0.7) ? 0 : dice.between(0, 0.2);
        return new Piece(
                box,
                large && dice.chance(0.5),
                (x, y, darkness, intended) -> mix(darkness, left * darkness, outline.cover(x, y, 1)));
    }

    private static Piece spray(Box box, Dice dice) {
        var dots = new ArrayList<Outline>();
        double typical = dice.between(1.4, 2.8);
        // More dots than this would run together.
        int room = (int) (box.width() * box.height() / (22 * typical * typical));
        for (int i = dice.whole(6, Math.max(6, Math.min(25, room))); i > 0; i--) {
            double radius = Math.max(1.3, typical * dice.between(0.7, 1.3));
            Point unit = step(Math.sqrt(dice.between(0, 1)), dice);
            double x = box.centreX() + unit.x() * (box.width() / 2 - radius);
            double y = box.centreY() + unit.y() * (box.height() / 2 - radius);
            dots.add(Outline.line(x, y, x, y, radius));
        }
        double level = dice.between(0.65, 1.1);
        return new Piece(box, false, (x, y, darkness, intended) -> {
            double cover = 0;
            for (Outline dot : dots) {
                cover = Math.max(cover, dot.cover(x, y, 1));
            }
            return mix(darkness, Math.max(darkness, level), cover);
        });
    }

    /** Cells too large or, for a negative change, too small. */
    private static Piece wrongSize(Box box, double change, Dice dice) {
        Outline outline = patch(box, dice);
        double edge = dice.chance(0.5) ? dice.between(1, 3) : box.shorterSide() * dice.between(0.08, 0.3);
        return new Piece(box, true, (x, y, darkness, intended) -> {
            double amount = change * Raster.clamp01(outline.depth(x, y) / edge);
            return change < 0 ? darkness * (1 + amount) : Math.min(1, darkness + amount);
        });
    }

    private static Piece smear(Box box, Dice dice) {
        Outline outline = patch(box, dice);
        Point way = step(1, dice);
        double length = dice.between(9, Piece.REACH - 2);
        double level = dice.between(0.65, 1);
        return new Piece(box, true, (x, y, darkness, intended) -> {
            double cover = Raster.clamp01(outline.depth(x, y) / 5);
            double dragged = darkness;
            for (int back = 1; cover > 0 && back < length; back++) {
                double fade = 1 - back * back / (length * length);
                dragged = Math.max(dragged, level * fade * intended.at(x - back * way.x(), y - back * way.y()));
            }
            return mix(darkness, dragged, cover);
        });
    }

    private static Piece offset(Box box, Dice dice) {
        Outline outline = dice.chance(0.6) ? Outline.rounded(box, 0) : Outline.blob(box, 0.15, dice);
        Point shift = step(dice.between(4, 10), dice);
        return new Piece(
                box,
                true,
                (x, y, darkness, intended) ->
                        mix(darkness, intended.at(x - shift.x(), y - shift.y()), outline.cover(x, y, 1)));
    }

    private static Piece curve(Box box, Dice dice) {
        Point shift = step(dice.between(4, 10), dice);
        return new Piece(box, true, (x, y, darkness, intended) -> {
            double u = 2 * (x - box.centreX()) / box.width();
            double v = 2 * (y - box.centreY()) / box.height();
            double inside = Math.max(0, 1 - u * u - v * v);
            return intended.at(x - shift.x() * inside * inside, y - shift.y() * inside * inside);
        });
    }

    private static Outline patch(Box box, Dice dice) {
        return dice.chance(0.2) ? Outline.rounded(box, 2) : Outline.blob(box, dice.between(0, 0.25), dice);
    }

    /** A step of the given length in any direction, with the machine's own two a little more likely. */
    static Point step(double length, Dice dice) {
        double angle = dice.chance(0.25) ? dice.whole(0, 3) * Math.PI / 2 : dice.angle();
        return new Point(length * Math.cos(angle), length * Math.sin(angle));
    }

    private static double mix(double from, double to, double share) {
        return from + share * (to - from);
    }
}
