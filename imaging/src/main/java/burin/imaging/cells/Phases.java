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
        int at(int block, int x, int y) {
            return offsets[block] + x * perColumn + y * perRow;
        }
    }

    /** Receives a run of one row's pixels that have engraving in their blocks. */
    interface Visitor {
        /** Pixel {@code row + x} lies at {@code places[x]} within its cell, for x in the run. */
        void visit(int row, int from, int to, int[] places);
    }

    /** Pixels at least as light as the given grey are blank. */
    Phases(Lattice lattice, Sight sight, int blankFrom) {
        this.sight = sight;
        columns = (sight.width() + BLOCK - 1) / BLOCK;
        rows = (sight.height() + BLOCK - 1) / BLOCK;
        engraved = new boolean[columns * rows];
        for (int block = 0; block < engraved.length; block++) {
            engraved[block] = hasEngraving(block % columns * BLOCK, block / columns * BLOCK, blankFrom);
        }
        first = track(lattice.first());
        second = track(lattice.second());
    }

    /** Visits every so many rows, except for a margin of the window. */
    void forEachEngraved(int margin, int rowStep, Visitor visitor) {
        var places = new int[sight.width()];
        for (int y = margin; y < sight.height() - margin; y += rowStep) {
            for (int column = 0; column < columns; column++) {
                int block = y / BLOCK * columns + column;
                if (engraved[block]) {
                    int from = Math.max(margin, column * BLOCK);
                    int to = Math.min(sight.width() - margin, (column + 1) * BLOCK);
                    locate(first.at(block, from, y), second.at(block, from, y), from, to, places);
                    visitor.visit(y * sight.width(), from, to, places);
                }
            }
        }
    }

    /** Blur spreads even a hairline over several pixels, so every other one is enough. */
    private boolean hasEngraving(int left, int top, int blankFrom) {
        byte[] expected = sight.expected();
        int width = Math.min(BLOCK, sight.width() - left);
        for (int y = top; y < Math.min(sight.height(), top + BLOCK); y += 2) {
            int start = y * sight.width() + left;
            for (int at = start; at < start + width; at += 2) {
                if ((expected[at] & 0xff) < blankFrom) {
                    return true;
                }
            }
        }
        return false;
    }

    private void locate(int firstPhase, int secondPhase, int from, int to, int[] places) {
        int along = firstPhase;
        int across = secondPhase;
        for (int x = from; x < to; x++) {
            places[x] = step(along) * STEPS + step(across);
            along += first.perColumn;
            across += second.perColumn;
        }
    }

    private static int step(int phase) {
        return ((phase >>> 16) * STEPS) >> 16;
    }

    private Track track(Lattice.Wave wave) {
        // Cosine and sine share one multiplication, each in its half of a long.
        var waves = new long[sight.width()];
        for (int x = 0; x < waves.length; x++) {
            double angle = 2 * Math.PI * wave.x() * x;
            waves[x] = ((long) (1024 * Math.sin(angle)) << 32) + (long) (1024 * Math.cos(angle));
        }
        var real = new float[engraved.length];
        var imaginary = new float[engraved.length];
        for (int y = 0; y < sight.height(); y++) {
            float rowCosine = (float) Math.cos(2 * Math.PI * wave.y() * y);
            float rowSine = (float) Math.sin(2 * Math.PI * wave.y() * y);
            for (int column = 0; column < columns; column++) {
                int block = y / BLOCK * columns + column;
                if (engraved[block]) {
                    long sum = weighted(sight.differences(), y * sight.width(), waves, column * BLOCK);
                    int inPhase = (int) sum;
                    int across = (int) ((sum - inPhase) >> 32);
                    real[block] += inPhase * rowCosine - across * rowSine;
                    imaginary[block] += inPhase * rowSine + across * rowCosine;
                }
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

    private static long weighted(byte[] differences, int row, long[] waves, int from) {
        long sum = 0;
        for (int x = from; x < Math.min(waves.length, from + BLOCK); x++) {
            sum += differences[row + x] * waves[x];
        }
        return sum;
    }

    private float[] smoothed(float[] blocks) {
        return Mats.scoped(() -> Mats.floats(Mats.blurred(Mats.of(columns, rows, blocks), SMOOTHING_BLOCKS)));
    }

    private static int fixed(double cycles) {
        return (int) Math.round(cycles * 0x1p32);
    }
}
