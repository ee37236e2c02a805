package burin.domain.plots;

import java.util.List;

/** The colours of a plot, as 0xAARRGGBB. */
public enum Palette {
    LIGHT(
            List.of(0xffffff, 0x1f2328, 0x59636e, 0xe3e7eb),
            List.of(0x0969da, 0xd97706, 0x1a7f37, 0xcf222e, 0x8250df, 0x0e9aa7, 0xd6459b, 0x8a5a2b, 0x8a9a00, 0x6e7781),
            List.of(0xf3f7fc, 0xb5d3f0, 0x58a0dc, 0x1b62b3, 0x082a5e)),
    DARK(
            List.of(0x0d1117, 0xe6edf3, 0x9198a1, 0x252b33),
            List.of(0x58a6ff, 0xf0a13e, 0x56d364, 0xff7b72, 0xbc8cff, 0x39c5cf, 0xf9a8dc, 0xc69b6d, 0xd4dd4a, 0x9198a1),
            List.of(0x141b26, 0x173f7a, 0x2b7fd4, 0x7fcbe8, 0xf4fbe8));

    private static final int OPAQUE = 0xff000000;

    @SuppressWarnings("ImmutableEnumChecker") // These lists come from List.of.
    private final List<List<Integer>> colours;

    Palette(List<Integer> frame, List<Integer> series, List<Integer> ramp) {
        colours = List.of(frame, series, ramp);
    }

    public int paper() {
        return OPAQUE | colours.get(0).get(0);
    }

    int ink() {
        return OPAQUE | colours.get(0).get(1);
    }

    int muted() {
        return OPAQUE | colours.get(0).get(2);
    }

    int grid() {
        return OPAQUE | colours.get(0).get(3);
    }

    int series(int place) {
        return OPAQUE | colours.get(1).get(place % colours.get(1).size());
    }

    /** From near the paper's colour at 0 to near the ink's at 1. */
    int heat(double share) {
        return Ramp.between(colours.get(2), share);
    }

    static int faded(int colour, double opacity) {
        return ((int) (255 * opacity) << 24) | (colour & ~OPAQUE);
    }
}
