package burin.sample;

/** A shape, given by how deep a point lies inside it: pixels from the edge, negative outside. */
@FunctionalInterface
interface Outline {
    double depth(double x, double y);

    /** How much of a point the shape covers, when its edge is the given number of pixels wide. */
    default double cover(double x, double y, double edgeWidth) {
        return Raster.clamp01(0.5 + depth(x, y) / edgeWidth);
    }

    static Outline rounded(Box box, double radius) {
        double centreX = box.centreX();
        double centreY = box.centreY();
        double halfWidth = box.width() / 2 - radius;
        double halfHeight = box.height() / 2 - radius;
        return (x, y) -> {
            double dx = Math.abs(x - centreX) - halfWidth;
            double dy = Math.abs(y - centreY) - halfHeight;
            return radius - (dx > 0 && dy > 0 ? Math.sqrt(dx * dx + dy * dy) : dx > dy ? dx : dy);
        };
    }

    /** A line with round ends. */
    static Outline line(double x0, double y0, double x1, double y1, double radius) {
        double dx = x1 - x0;
        double dy = y1 - y0;
        double perSquare = 1 / (dx * dx + dy * dy + 1e-9);
        return (x, y) -> {
            double along = Raster.clamp01(((x - x0) * dx + (y - y0) * dy) * perSquare);
            double offX = x - x0 - along * dx;
            double offY = y - y0 - along * dy;
            return radius - Math.sqrt(offX * offX + offY * offY);
        };
    }

    /** The half of a box above its rising diagonal. */
    static Outline wedge(Box box) {
        Outline whole = rounded(box, 0);
        double diagonal = Math.hypot(box.width(), box.height());
        return (x, y) -> Math.min(
                whole.depth(x, y), ((box.right() - x) * box.height() - (y - box.y()) * box.width()) / diagonal);
    }

    /** An ellipse inside the box, whose radius wavers by up to the given share. */
    static Outline blob(Box box, double roughness, Dice dice) {
        double[] waves = new double[8];
        for (int i = 0; i < waves.length; i++) {
            waves[i] = dice.within(roughness / 2);
        }
        double radius = box.shorterSide() / 2;
        return (x, y) -> {
            double u = 2 * (x - box.centreX()) / box.width();
            double v = 2 * (y - box.centreY()) / box.height();
            double distance = Math.sqrt(u * u + v * v) + 1e-9;
            double unitX = u / distance;
            double unitY = v / distance;
            double cos = unitX;
            double sin = unitY;
            double edge = 1 - roughness / 2;
            for (int i = 0; i < waves.length; i += 2) {
                double next = cos * unitX - sin * unitY;
                sin = sin * unitX + cos * unitY;
                cos = next;
                edge += waves[i] * cos + waves[i + 1] * sin;
            }
            return ((edge < 1 ? edge : 1) - distance) * radius;
        };
    }
}
