package burin.imaging.detection;

import java.util.stream.IntStream;

/**
 * Sorts pixels by what the engraving has there: its tone, which decides how much the cells show, and the strength of
 * nearby edges, where saw teeth and small shifts show. Each context gets a tolerance of its own.
 */
final class Contexts {
    static final int UNSEEN = 255;

    /** Upper limits of the tone classes, as shares of the way from blank to solid. Cells appear quickly near blank. */
    private static final double[] TONES = {0.015, 0.05, 0.11, 0.2, 0.33, 0.5, 0.67, 0.82, 0.93, 0.985};
    /** Upper limits of the edge classes, in grey levels. */
    private static final int[] EDGES = {2, 5, 10, 18, 30, 48, 72, 100, 130};

    private static final int EDGE_CLASSES = EDGES.length + 1;
    static final int COUNT = (TONES.length + 1) * EDGE_CLASSES;

    private static final int[][] BY_DISTANCE = IntStream.range(0, COUNT)
            .mapToObj(context -> IntStream.range(0, COUNT)
                    .map(other -> distance(context, other) * COUNT + other)
                    .sorted()
                    .map(key -> key % COUNT)
                    .toArray())
            .toArray(int[][]::new);

    private Contexts() {}

    private static int toneClass(int context) {
        return context / EDGE_CLASSES;
    }

    private static int edgeClass(int context) {
        return context % EDGE_CLASSES;
    }

    /** All contexts, the nearest first. */
    static int[] byDistanceFrom(int context) {
        return BY_DISTANCE[context];
    }

    static int distance(int first, int second) {
        return Math.abs(toneClass(first) - toneClass(second)) + Math.abs(edgeClass(first) - edgeClass(second));
    }

    /** The least edge strength of a context, in grey levels. */
    static int edgeStrength(int context) {
        return edgeClass(context) == 0 ? 0 : EDGES[edgeClass(context) - 1];
    }

    /** Added to {@link #edgeTable}'s entry, this gives the context. */
    static byte[] toneTable(double solidGrey, double blankGrey) {
        var table = new byte[256];
        for (int grey = 0; grey < 256; grey++) {
            int tone = 0;
            while (tone < TONES.length && (blankGrey - grey) / (blankGrey - solidGrey) > TONES[tone]) {
                tone++;
            }
            table[grey] = (byte) (tone * EDGE_CLASSES);
        }
        return table;
    }

    static byte[] edgeTable() {
        var table = new byte[256];
        for (int strength = 0; strength < 256; strength++) {
            while (table[strength] < EDGES.length && strength > EDGES[table[strength]]) {
                table[strength]++;
            }
        }
        return table;
    }
}
