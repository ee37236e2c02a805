package burin.sample;

import burin.domain.Orientation;

/**
 * Where each pixel of one recording, set upright, looks at the surface. Both surface coordinates are the sum of a part
 * that depends on the column and a part that depends on the row.
 */
final class Warp {
    private static final int HARMONICS = 8;

    final int width;
    final int height;
    final Orientation orientation;
    private final Design design;
    private final double rowsPerTurn;
    /** The surface point at the middle of the first row. */
    private final Point origin;

    private final double xPerColumn;
    private final double yPerColumn;
    private final double xPerRow;
    private final double yPerRow;
    private final double lens;
    private final Wobble around;
    private final Wobble along;

    /** Harmonics of the turn. */
    private static final class Wobble {
        private final double[] amplitudes = new double[HARMONICS];
        private final double[] phases = new double[HARMONICS];

        Wobble(double peak, Dice dice) {
            double fall = dice.between(1, 2);
            for (int i = 0; i < HARMONICS; i++) {
                amplitudes[i] = i < 2 || dice.chance(0.5) ? dice.between(0.2, 1) / Math.pow(i + 1, fall) : 0;
                phases[i] = dice.angle();
            }
            double largest = 0;
            for (int i = 0; i < 256; i++) {
                largest = Math.max(largest, Math.abs(at(i / 256.0)));
            }
            for (int i = 0; i < HARMONICS; i++) {
                amplitudes[i] *= peak / largest;
            }
        }

        double at(double turns) {
            double sum = 0;
            for (int i = 0; i < HARMONICS; i++) {
                sum += amplitudes[i] == 0 ? 0 : amplitudes[i] * Math.sin(2 * Math.PI * (i + 1) * turns + phases[i]);
            }
            return sum;
        }
    }

    Warp(Traits traits, Design design, int recording) {
        this.design = design;
        orientation = traits.orientation;
        var dice = new Dice(traits.seed, "warp" + recording);
        lens = traits.lens * Math.min(1, design.width / 2000.0);
        // An encoder's error is an angle, so a very small cylinder wobbles by fewer pixels.
        double drawnWobble = dice.between(0.1, 1) * Math.min(8, design.height / 200.0);
        double wobble = traits.wobble.orElse(design.wraps ? drawnWobble : 0);
        around = new Wobble(wobble, dice);
        along = new Wobble(Math.min(2, wobble * dice.between(0, 0.4)), dice);
        rowsPerTurn = Math.rint(design.height * traits.scaleY);
        if (design.wraps) {
            double slide = recording * dice.within(0.005);
            width = (int) Math.round(design.width * traits.scaleX * (1 + traits.leftMargin + traits.rightMargin));
            height = (int) Math.round(rowsPerTurn * traits.shortTurns.getOrDefault(recording, traits.turns));
            origin = new Point(
                    design.width * ((1 + traits.rightMargin - traits.leftMargin) / 2 + slide),
                    design.height * traits.starts[recording]);
            xPerColumn = 1 / traits.scaleX;
            yPerColumn = traits.lean * (recording == 0 ? 1 : dice.between(0.5, 1)) / width;
            xPerRow = 0;
            yPerRow = design.height / rowsPerTurn;
        } else {
            width = design.width;
            height = design.height;
            double angle = Math.toRadians(traits.rotationDegrees);
            xPerColumn = Math.cos(angle) / traits.scaleX;
            yPerColumn = -Math.sin(angle) / traits.scaleX;
            xPerRow = Math.sin(angle) / traits.scaleY;
            yPerRow = Math.cos(angle) / traits.scaleY;
            double share = recording == 0 ? 1 : dice.within(1);
            double centreColumn = share * traits.shiftX * width;
            double centreRow = (0.5 + share * traits.shiftY) * height;
            origin = new Point(
                    width / 2.0 - xPerColumn * centreColumn - xPerRow * centreRow,
                    height / 2.0 - yPerColumn * centreColumn - yPerRow * centreRow);
        }
    }

    double xOfColumn(double column) {
        double fromMiddle = column - width / 2.0;
        double field = 2 * fromMiddle / width;
        // The cubic is zero at the middle and both ends, and peaks at 1 in between.
        return origin.x() + xPerColumn * fromMiddle + lens * 2.6 * field * (field * field - 1);
    }

    double yOfColumn(double column) {
        return yPerColumn * (column - width / 2.0);
    }

    double xOfRow(double row) {
        return xPerRow * row + along.at(row / rowsPerTurn);
    }

    double yOfRow(double row) {
        return origin.y() + yPerRow * row + around.at(row / rowsPerTurn);
    }

    /** Where the upright recording first shows a point of the surface. It may lie outside a short or flat one. */
    Point upright(Point surface) {
        double column = width / 2.0;
        double row = 0;
        for (int step = 0; step < 60; step++) {
            column += (surface.x() - xOfColumn(column) - xOfRow(row)) / xPerColumn;
            row += (surface.y() - yOfColumn(column) - yOfRow(row)) / yPerRow;
        }
        return new Point(column, design.wraps ? row - rowsPerTurn * Math.floor(row / rowsPerTurn) : row);
    }

    Point inFile(Point upright) {
        double x = orientation.flipsX() ? width - upright.x() : upright.x();
        double y = orientation.flipsY() ? height - upright.y() : upright.y();
        return orientation.transposed() ? new Point(y, x) : new Point(x, y);
    }
}
