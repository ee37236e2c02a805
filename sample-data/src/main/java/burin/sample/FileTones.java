package burin.sample;

/** How the engraving file holds tones. */
public enum FileTones {
    EIGHT_BIT,
    /** One bit, and a design without tints. */
    LINE_ART,
    /** One bit, with dithered tints. A file coarser than the scan cannot hold them and is line art. */
    DITHERED
}
