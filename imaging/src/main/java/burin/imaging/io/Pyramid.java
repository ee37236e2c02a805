package burin.imaging.io;

import burin.domain.Progress;
import burin.domain.Region;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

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
    void reduce(Progress progress) {
        for (int level = 1; level < levels(); level++) {
            var fine = level(level - 1);
            var coarse = level(level);
            int parity = level & 1;
            IntStream.range(0, coarse.bands()).parallel().forEach(index -> {
                var band = coarse.band(index);
                var source = new byte[4 * band.width() * band.height()];
                fine.read(new Region(0, 2 * band.y(), 2 * band.width(), 2 * band.height()), source);
                // Halves round up and down by turns, so that the mean tone does not drift.
                int rounding = 1 + parity;
                int w = band.width();
                for (int y = 0; y < band.height(); y++) {
                    for (int x = 0, at = 4 * y * w; x < w; x++, at += 2) {
                        int sum = (source[at] & 0xff)
                                + (source[at + 1] & 0xff)
                                + (source[at + 2 * w] & 0xff)
                                + (source[at + 2 * w + 1] & 0xff);
                        source[y * w + x] = (byte) ((sum + rounding) >> 2);
                    }
                }
                coarse.write(band.y(), band.height(), source);
            });
            progress.report(Progress.Stage.READING, (level + 1.0) / levels());
        }
    }

    @Override
    public void close() {
        file.close();
    }
}
