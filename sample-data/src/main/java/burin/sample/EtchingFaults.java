package burin.sample;

import java.util.List;

/** The faults of tracks and pads: specks, pin-holes, bites, spurs, breaks and bridges. */
final class EtchingFaults {
    static final List<DefectKind> KINDS = List.of(DefectKind.HOLE, DefectKind.MISSING, DefectKind.EXCESS);

    private EtchingFaults() {}

    /** A speck or pin-hole that keeps clear of every edge; empty where the place does not suit. */
    static List<Piece> island(boolean adds, Point at, Engraver engraver, Dice dice) {
        double size = dice.scaleBetween(6.5, 18);
        Box box = Box.around(at.x(), at.y(), size, size * dice.between(0.85, 1.2));
        Piece piece = Flaws.spot(box, Outline.blob(box, dice.between(0, 0.2), dice), adds ? 1 : 0);
        for (float[] row : engraver.intended(piece.bounds()).rows) {
            for (float darkness : row) {
                if (darkness > 0.5 == adds) {
                    return List.of();
                }
            }
        }
        return List.of(piece);
    }

    /**
     * A stub that starts on copper and adds some (spur), or starts beside it and takes some away (bite). One that goes
     * all the way across is a bridge or a break. Empty where the place does not suit.
     */
    static List<Piece> stub(boolean adds, boolean across, Point at, Engraver engraver, Dice dice) {
        Point half = Flaws.step(across ? dice.between(6, 18) : dice.between(2.5, 5), dice);
        double radius = dice.between(2.8, 5.5);
        Box box = Box.around(at.x(), at.y(), 2 * Math.abs(half.x()), 2 * Math.abs(half.y()))
                .inset(-radius);
        var start = new Point(at.x() - half.x(), at.y() - half.y());
        var end = new Point(at.x() + half.x(), at.y() + half.y());
        Piece piece = Flaws.spot(box, Outline.line(start.x(), start.y(), end.x(), end.y(), radius), adds ? 1 : 0);
        Raster copper = engraver.intended(piece.bounds());
        boolean suits = copper.at(start.x(), start.y()) > 0.5 == adds
                && copper.at(at.x(), at.y()) > 0.5 != adds
                && (copper.at(end.x(), end.y()) > 0.5 == adds) == across;
        return suits ? List.of(piece) : List.of();
    }
}
