package burin.imaging.cells;

import burin.imaging.geometry.Detail;
import burin.imaging.numeric.Mats;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Where within its cell each pixel of a window lies. The lattice's phase is measured block by block, since the warp is
 * not exact inside large flat tints.
 */
final class Phases {
    /** In pixels of the grid. */
    private static final int BLOCK = 32;

    static final int STEPS = 36;
    /** How many places within a cell are told apart. */
    static final int PLACES = STEPS * STEPS;

    private static final double SMOOTHING_BLOCKS = 1.0;

    /** Loops of this fixed length are unrolled whole. */
    private static final int RUN = 8;

    private static final int WAVE_BITS = 10;

    /** Cosine and sine share one multiplication, each in its half of a long. */
    private static final long[] UNIT_WAVE = IntStream.range(0, 1 << WAVE_BITS)
            .mapToDouble(step -> 2 * Math.PI * (step + 0.5) / (1 << WAVE_BITS))
            .mapToLong(angle -> ((long) (1024 * Math.sin(angle)) << 32) + (long) (1024 * Math.cos(angle)))
            .toArray();

    private final int side;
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
    Phases(Lattice lattice, Sight sight, Detail detail, int blankFrom) {
        this.sight = sight;
        side = BLOCK / detail.step();
        columns = (sight.width() + side - 1) / side;
        rows = (sight.height() + side - 1) / side;
        engraved = new boolean[columns * rows];
        for (int block = 0; block < engraved.length; block++) {
            engraved[block] = hasEngraving(block % columns * side, block / columns * side, blankFrom);
        }
        first = track(lattice.first());
        second = track(lattice.second());
    }

    /** Visits every so many rows, except for a margin of the window. */
    void forEachEngraved(int margin, int rowStep, Visitor visitor) {
        var places = new int[columns * side];
        for (int y = margin; y < sight.height() - margin; y += rowStep) {
            int blocks = y / side * columns;
            for (int column = 0; column < columns; column++) {
                int from = column * side;
                for (; column < columns && engraved[blocks + column]; column++) {
                    locate(blocks + column, column * side, y, places);
                }
                int to = Math.min(sight.width() - margin, column * side);
                if (from < to) {
                    visitor.visit(y * sight.width(), Math.max(margin, from), to, places);
                }
            }
        }
    }

    /** Blur spreads even a hairline over several pixels, so every other one is enough. */
    private boolean hasEngraving(int left, int top, int blankFrom) {
        byte[] expected = sight.expected();
        int width = Math.min(side, sight.width() - left);
        for (int y = top; y < Math.min(sight.height(), top + side); y += 2) {
            int start = y * sight.width() + left;
            for (int at = start; at < start + width; at += 2) {
                if ((expected[at] & 0xff) < blankFrom) {
                    return true;
                }
            }
        }
        return false;
    }

    private void locate(int block, int left, int y, int[] places) {
        int along = first.at(block, left, y);
        int across = second.at(block, left, y);
        int alongStep = first.perColumn;
        int acrossStep = second.perColumn;
        for (int start = left; start < left + side; start += RUN) {
            for (int i = 0; i < RUN; i++) {
                places[start + i] = step(along) * STEPS + step(across);
                along += alongStep;
                across += acrossStep;
            }
        }
    }

    private static int step(int phase) {
        return ((phase >>> 16) * STEPS) >> 16;
    }

    private Track track(Lattice.Wave wave) {
        int perColumn = fixed(wave.x());
        int perRow = fixed(wave.y());
        var waves = new long[sight.width()];
        Arrays.setAll(waves, x -> unitWave(x * perColumn));
        var real = new float[engraved.length];
        var imaginary = new float[engraved.length];
        for (int y = 0; y < sight.height(); y++) {
            addRow(y, unitWave(y * perRow), waves, real, imaginary);
        }
        float[] smoothReal = smoothed(real);
        float[] smoothImaginary = smoothed(imaginary);
        var offsets = new int[engraved.length];
        for (int block = 0; block < offsets.length; block++) {
            if (engraved[block]) {
                offsets[block] = fixed(-Math.atan2(smoothImaginary[block], smoothReal[block]) / (2 * Math.PI));
            }
        }
        return new Track(perColumn, perRow, offsets);
    }

    private void addRow(int y, long rowWave, long[] waves, float[] real, float[] imaginary) {
        float rowCosine = cosine(rowWave);
        float rowSine = sine(rowWave);
        int blocks = y / side * columns;
        for (int column = 0; column < columns; column++) {
            if (engraved[blocks + column]) {
                long sum = weighted(y * sight.width(), waves, column * side);
                real[blocks + column] += cosine(sum) * rowCosine - sine(sum) * rowSine;
                imaginary[blocks + column] += cosine(sum) * rowSine + sine(sum) * rowCosine;
            }
        }
    }

    private long weighted(int row, long[] waves, int from) {
        byte[] differences = sight.differences();
        long sum = 0;
        for (int start = from; start < from + side && start + RUN <= waves.length; start += RUN) {
            for (int i = 0; i < RUN; i++) {
                sum += differences[row + start + i] * waves[start + i];
            }
        }
        return sum;
    }

    private static long unitWave(int phase) {
        return UNIT_WAVE[phase >>> (Integer.SIZE - WAVE_BITS)];
    }

    private static int cosine(long wave) {
        return (int) wave;
    }

    private static int sine(long wave) {
        return (int) ((wave - cosine(wave)) >> 32);
    }

    private float[] smoothed(float[] blocks) {
        return Mats.scoped(() -> Mats.floats(Mats.blurred(Mats.of(columns, rows, blocks), SMOOTHING_BLOCKS)));
    }

    private static int fixed(double cycles) {
        return (int) Math.round(cycles * 0x1p32);
    }
}
