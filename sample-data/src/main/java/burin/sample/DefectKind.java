package burin.sample;

import java.util.Locale;

/** The types of defect, how often each occurs and how large it is. */
enum DefectKind {
    DENT(0.33, Ground.LIGHT, 5, 45, 0.9),
    HOLE(0.23, Ground.LIGHT, 4, 24, 0.93),
    INCLUSION(0.16, Ground.LIGHT, 6.5, 26, 0.9),
    MISSING(0.12, Ground.ENGRAVED, 5, 60, 0.7),
    SCRATCH(0.045, Ground.LIGHT, 30, 500, 0),
    SPRAY(0.03, Ground.LIGHT, 30, 90, 0),
    PALE(0.025, Ground.ENGRAVED, 40, 400, 0),
    EXCESS(0.021, Ground.ROOM_TO_DARKEN, 40, 400, 0),
    SMEAR(0.013, Ground.EDGE, 30, 110, 0),
    OFFSET(0.013, Ground.EDGE, 30, 110, 0),
    CURVE(0.013, Ground.EDGE, 45, 130, 0);

    /** What must lie under a defect for it to show. */
    enum Ground {
        LIGHT,
        ROOM_TO_DARKEN,
        ENGRAVED,
        EDGE
    }

    final Ground ground;
    private final double share;
    private final double smallest;
    private final double largest;
    private final double tinyShare;

    DefectKind(double share, Ground ground, double smallest, double largest, double tinyShare) {
        this.share = share;
        this.ground = ground;
        this.smallest = smallest;
        this.largest = largest;
        this.tinyShare = tinyShare;
    }

    static DefectKind named(String type) {
        return valueOf(type.toUpperCase(Locale.ROOT));
    }

    static DefectKind draw(Dice dice) {
        double rest = dice.between(0, 1);
        for (DefectKind kind : values()) {
            rest -= kind.share;
            if (rest < 0) {
                return kind;
            }
        }
        return DENT;
    }

    String type() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The longer side in pixels. An even mix is for training, which needs more of the rare large ones. */
    double drawSize(boolean evenMix, Dice dice) {
        if (dice.chance(evenMix ? 0.7 * tinyShare : tinyShare)) {
            return dice.between(smallest, 9);
        }
        return dice.scaleBetween(Math.max(10, smallest), largest);
    }
}
