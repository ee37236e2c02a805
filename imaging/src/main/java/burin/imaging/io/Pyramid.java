package burin.imaging.io;

import static burin.imaging.numeric.Words.EVEN_BYTES;
import static burin.imaging.numeric.Words.ONE_IN_EACH_PAIR;

import burin.domain.Progress;
import burin.domain.Region;
import burin.imaging.numeric.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A picture and its halvings in one scratch file. */
final class Pyramid implements AutoCloseable {
    private static final int SMALLEST_SIDE = 128;

    private final ScratchFile file;
    private final List<TilePlane> levels = new ArrayList<>();

    Pyramid(Path scratchFolder, int width, int height) {
        var starts = new ArrayList<Long>();
        long bytes = 0;
        do {
            int factor = 1 << starts.size();
            starts.add(bytes);
            bytes += TilePlane.bytes(TilePlane.ceilDiv(width, factor), TilePlane.ceilDiv(height, factor));
        } while (Math.max(width, height) > SMALLEST_SIDE << (starts.size() - 1));
        file = new ScratchFile(scratchFolder, bytes);
        for (long start : starts) {
            int factor = 1 << levels.size();
            levels.add(new TilePlane(file, start, TilePlane.ceilDiv(width, factor), TilePlane.ceilDiv(height, factor)));
        }
    }

    int levels() {
        return levels.size();
    }

    TilePlane level(int level) {
        return levels.get(level);
    }

    /** Derives every other level from level 0. */
    void reduce(Progress progress) throws IOException {
        for (int level = 1; level < levels(); level++) {
            var fine = level(level - 1);
            // Halves round up and down by turns, so that the mean tone does not drift.
            int rounding = 1 + level % 2;
            var share = progress.part(1 - Math.pow(4, 1 - level), 1 - Math.pow(4, -level));
            new Bands(level(level), 4, share).fillAll((band, pixels) -> {
                fine.read(new Region(0, 2 * band.y(), 2 * band.width(), 2 * band.height()), pixels);
                for (int y = 0; y < band.height(); y++) {
                    halve(pixels, y, band.width(), rounding);
                }
            });
        }
        progress.report(Progress.Stage.READING, 1);
    }

    /** Computes row y in place from two rows of twice its width, four pixels at a time. */
    private static void halve(byte[] pixels, int y, int width, int rounding) {
        for (int x = 0; x < width; x += 4) {
            long upper = Words.get(pixels, 4 * y * width + 2 * x);
            long lower = Words.get(pixels, (4 * y + 2) * width + 2 * x);
            long sums =
                    (upper & EVEN_BYTES) + (upper >> 8 & EVEN_BYTES) + (lower & EVEN_BYTES) + (lower >> 8 & EVEN_BYTES);
            long means = (sums + rounding * ONE_IN_EACH_PAIR) >> 2 & EVEN_BYTES;
            means |= means >> 8;
            Words.putFour(pixels, y * width + x, (int) (means & 0xffff) | (int) (means >> 32) << 16);
        }
    }

    @Override
    public void close() {
        file.close();
    }
}
