package burin.sample;

/** How the design fills the surface. */
public enum Layout {
    MIXED,
    NEARLY_BLANK,
    FULLY_COVERED,
    /** Identical copies in both directions, told apart only by a small mark in the margin. */
    STEP_AND_REPEAT,
    /** Tracks and pads, for flat parts. */
    TRACKS
}
