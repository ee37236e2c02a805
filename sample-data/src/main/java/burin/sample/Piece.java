package burin.sample;

import burin.domain.Region;

/**
 * A flaw, or a short stretch of a long one.
 *
 * @param bounds the surface pixels outside which it changes nothing
 * @param inCells whether it changes what is engraved, rather than marking the finished surface
 */
record Piece(Region bounds, boolean inCells, Effect effect) {
    /** How far from a point an effect in the cells may read the intended engraving. */
    static final int REACH = 26;

    /** The darkness that a flaw leaves at a point. Only effects in the cells may read the intended engraving. */
    @FunctionalInterface
    interface Effect {
        double at(double x, double y, double darkness, Raster intended);
    }

    Piece(Box box, boolean inCells, Effect effect) {
        this(Raster.covering(box.x(), box.y(), box.right(), box.bottom()).grownBy(2), inCells, effect);
    }
}
