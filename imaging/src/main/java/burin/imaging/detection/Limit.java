package burin.imaging.detection;

import static burin.imaging.numeric.Mats.NO_DIFFERENCE;

import burin.imaging.numeric.Words;

/** Tells quickly which pixels of one scale reach a multiple of the tolerance. */
final class Limit {
    private static final long ONES = 0x0101010101010101L;

    /** The test of a whole word needs its range to lie within half of all greys. */
    private static final int WIDEST_CALM = 63;

    private static final int FAINTEST_EDGE = 10;

    private final byte[] signs = new byte[256 * 256];

    /** The lowest and highest value that pass in every context, in each byte of a word. */
    private final long calmFrom;

    private final long calmTo;
    private final boolean hasCalm;

    /** Beside edges, the second multiple applies. */
    Limit(ToleranceTable table, double plainMultiple, double edgeMultiple) {
        int from = NO_DIFFERENCE - WIDEST_CALM;
        int to = NO_DIFFERENCE + WIDEST_CALM;
        for (int i = 0; i < Contexts.COUNT * 256; i++) {
            int value = i & 0xff;
            double multiple = Contexts.edgeStrength(i >> 8) < FAINTEST_EDGE ? plainMultiple : edgeMultiple;
            float excess = table.excess(i >> 8, value);
            if (excess >= multiple) {
                signs[i] = 1;
                to = Math.min(to, value - 1);
            } else if (excess <= -multiple) {
                signs[i] = -1;
                from = Math.max(from, value + 1);
            }
        }
        calmFrom = from * ONES;
        calmTo = to * ONES;
        hasCalm = from <= NO_DIFFERENCE && to >= NO_DIFFERENCE;
    }

    /** The sign of a pixel's excess, or zero if it stays within the limit. */
    int sign(Difference.Layer layer, int at) {
        return signs[(layer.contexts()[at] & 0xff) << 8 | (layer.values()[at] & 0xff)];
    }

    /** The first pixel from this one on that reaches the limit, or -1. */
    int next(Difference.Layer layer, int from) {
        byte[] values = layer.values();
        for (int start = from; start < values.length; start += Long.BYTES) {
            int end = Math.min(values.length, start + Long.BYTES);
            if (end - start < Long.BYTES || !isCalm(Words.get(values, start))) {
                for (int at = start; at < end; at++) {
                    if (sign(layer, at) != 0) {
                        return at;
                    }
                }
            }
        }
        return -1;
    }

    /** A byte outside the range borrows in one of the subtractions, and so sets its highest bit. */
    private boolean isCalm(long word) {
        return hasCalm && (((word - calmFrom) | (calmTo - word)) & ONES << 7) == 0;
    }
}
