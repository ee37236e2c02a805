package burin.imaging.cells;

import burin.imaging.numeric.Mats;

/**
 * Where within its cell each pixel of a window lies. The lattice's phase is measured block by block, since the warp is
 * not exact inside large flat tints.
 */
final class Phases {
    static final int BLOCK = 32;

    private static final int STEPS = 12;
    /** How many places within a cell are told apart. */
    static final int PLACES = STEPS * STEPS;

    private static final double SMOOTHING_BLOCKS = 1.0;

    private final Sight sight;
    private final int columns;
    private final int rows;
    private final boolean[] engraved;
    private final Track first;
    private final Track second;

    /** A wave in fixed point, where a whole cycle is 2^32 and so wraps by itself. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Track(int perColumn, int perRow, int[] offsets) {
        int step(int block, int x, int y) {
            return (((offsets[block] + x * perColumn + y * perRow) >>> 16) * STEPS) >> 16;
        }
    }

    /** Receives a pixel that has engraving in its block. */
    interface Visitor {
        void visit(int at, int place);
    }

    /** Pixels at least as light as the given grey are blank. */
    Phases(Lattice lattice, Sight sight, int blankFrom) {
        this.sight = sight;
        columns = (sight.width() + BLOCK - 1) / BLOCK;
        rows = (sight.height() + BLOCK - 1) / BLOCK;
        engraved = new boolean[columns * rows];
        byte[] expected = sight.expected();
        // Blur spreads even a hairline over several pixels, so every other one is enough.
        for (int y = 0; y < sight.height(); y += 2) {
            for (int x = 0; x < sight.width(); x += 2) {
                engraved[y / BLOCK * columns + x / BLOCK] |= (expected[y * sight.width() + x] & 0xff) < blankFrom;
            }
        }
        first = track(lattice.first());
        second = track(lattice.second());
    }

    /** Visits every so many rows, except for a margin of the window. */
    void forEachEngraved(int margin, int rowStep, Visitor visitor) {
        for (int y = margin; y < sight.height() - margin; y += rowStep) {
            for (int column = 0; column < columns; column++) {
                int block = y / BLOCK * columns + column;
                int end = engraved[block] ? Math.min(sight.width() - margin, (column + 1) * BLOCK) : 0;
                for (int x = Math.max(margin, column * BLOCK); x < end; x++) {
                    visitor.visit(y * sight.width() + x, first.step(block, x, y) * STEPS + second.step(block, x, y));
                }
            }
        }
    }

    private Track track(Lattice.Wave wave) {
        var cosines = new int[sight.width()];
        var sines = new int[sight.width()];
        for (int x = 0; x < cosines.length; x++) {
            cosines[x] = (int) (1024 * Math.cos(2 * Math.PI * wave.x() * x));
            sines[x] = (int) (1024 * Math.sin(2 * Math.PI * wave.x() * x));
        }
        var real = new float[engraved.length];
        var imaginary = new float[engraved.length];
        for (int y = 0; y < sight.height(); y++) {
            float rowCosine = (float) Math.cos(2 * Math.PI * wave.y() * y);
            float rowSine = (float) Math.sin(2 * Math.PI * wave.y() * y);
            for (int column = 0; column < columns; column++) {
                int block = y / BLOCK * columns + column;
                int end = engraved[block] ? Math.min(sight.width(), (column + 1) * BLOCK) : 0;
                int inPhase = 0;
                int across = 0;
                for (int x = column * BLOCK; x < end; x++) {
                    int difference = sight.difference(y * sight.width() + x);
                    inPhase += difference * cosines[x];
                    across += difference * sines[x];
                }
                real[block] += inPhase * rowCosine - across * rowSine;
                imaginary[block] += inPhase * rowSine + across * rowCosine;
            }
        }
        float[] smoothReal = smoothed(real);
        float[] smoothImaginary = smoothed(imaginary);
        var offsets = new int[engraved.length];
        for (int block = 0; block < offsets.length; block++) {
            offsets[block] = fixed(-Math.atan2(smoothImaginary[block], smoothReal[block]) / (2 * Math.PI));
        }
        return new Track(fixed(wave.x()), fixed(wave.y()), offsets);
    }

    private float[] smoothed(float[] blocks) {
        return Mats.scoped(() -> Mats.floats(Mats.blurred(Mats.of(columns, rows, blocks), SMOOTHING_BLOCKS)));
    }

    private static int fixed(double cycles) {
        return (int) Math.round(cycles * 0x1p32);
    }
}
