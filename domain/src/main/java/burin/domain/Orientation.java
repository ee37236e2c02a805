package burin.domain;

/** How a scan lies against the engraving file. Transposing the scan, then flipping it as stated, sets it upright. */
public enum Orientation {
    UPRIGHT(false, false, false),
    MIRRORED_LEFT_RIGHT(false, true, false),
    MIRRORED_TOP_BOTTOM(false, false, true),
    HALF_TURN(false, true, true),
    MIRRORED_DIAGONALLY(true, false, false),
    QUARTER_TURN_LEFT(true, true, false),
    QUARTER_TURN_RIGHT(true, false, true),
    MIRRORED_ANTIDIAGONALLY(true, true, true);

    private final boolean transposed;
    private final boolean flipsX;
    private final boolean flipsY;

    Orientation(boolean transposed, boolean flipsX, boolean flipsY) {
        this.transposed = transposed;
        this.flipsX = flipsX;
        this.flipsY = flipsY;
    }

    public static Orientation of(boolean transposed, boolean flipsX, boolean flipsY) {
        return values()[(transposed ? 4 : 0) + (flipsX ? 1 : 0) + (flipsY ? 2 : 0)];
    }

    public boolean transposed() {
        return transposed;
    }

    public boolean flipsX() {
        return flipsX;
    }

    public boolean flipsY() {
        return flipsY;
    }

    /** The handedness: true when no turn makes the scan read like the file. */
    public boolean mirrored() {
        return transposed ^ flipsX ^ flipsY;
    }
}
