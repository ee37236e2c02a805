package burin.domain.plots;

import java.util.List;
import java.util.stream.IntStream;

/** A fixed scale of 256 colours, as 0xAARRGGBB, that rises in lightness. */
public final class Ramp {
    public static final int LEVELS = 256;
    public static final Ramp DIFFERENCE = new Ramp(0x020a3c, 0x1c50b4, 0x70757c, 0xf0b454, 0xfffbe0);
    public static final Ramp HEAT = new Ramp(0x000004, 0x56106e, 0xbc3754, 0xf98e09, 0xfcffa4);

    private final int[] colours;

    private Ramp(Integer... stops) {
        colours = IntStream.range(0, LEVELS)
                .map(level -> between(List.of(stops), level / (LEVELS - 1.0)))
                .toArray();
    }

    public int at(int level) {
        return colours[level];
    }

    /** The colour at a share of the way through evenly spaced stops. */
    static int between(List<Integer> stops, double share) {
        double place = Math.max(0, Math.min(1, share)) * (stops.size() - 1);
        int below = Math.min(stops.size() - 2, (int) place);
        int colour = 0xff000000;
        for (int shift = 0; shift <= 16; shift += 8) {
            int from = (stops.get(below) >> shift) & 0xff;
            int to = (stops.get(below + 1) >> shift) & 0xff;
            colour |= (int) Math.round(from + (to - from) * (place - below)) << shift;
        }
        return colour;
    }
}
