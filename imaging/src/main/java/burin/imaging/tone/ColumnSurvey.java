package burin.imaging.tone;

import burin.domain.Region;
import burin.imaging.geometry.Detail;
import burin.imaging.numeric.Mats;
import burin.imaging.numeric.Quantiles;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Reads thin strips across the whole axis, for the gain of each sensor column and for the scan's histogram. */
final class ColumnSurvey {
    private static final int ROWS = 8;
    private static final int MOST_STRIPS = 40;
    private static final int FEWEST_VOTES = 6;
    private static final int CHUNK = 4096;
    private static final int NEIGHBOURS = 32;
    private static final double LARGEST_GAIN_ERROR = 0.12;

    private final Recording recording;
    private final List<Strip> strips;

    /** Errors are relative and NaN where the engraving is not flat. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Strip(float[] errors, int[] rawHistogram, int[] stretchedHistogram) {}

    ColumnSurvey(Recording recording) {
        this.recording = recording;
        int rows = recording.grid().rows();
        int count = Math.max(1, Math.min(MOST_STRIPS, rows / 40));
        strips = IntStream.range(0, count)
                .parallel()
                .mapToObj(i -> strip((int) ((i + 0.5) * (rows - ROWS) / count)))
                .toList();
    }

    int[] rawHistogram() {
        return IntStream.range(0, 256)
                .map(grey -> strips.stream().mapToInt(s -> s.rawHistogram[grey]).sum())
                .toArray();
    }

    int[] stretchedHistogram() {
        return IntStream.range(0, 256)
                .map(grey -> strips.stream()
                        .mapToInt(s -> s.stretchedHistogram[grey])
                        .sum())
                .toArray();
    }

    /** One gain per column. A column far outside the others keeps a gain of one: it may be a scratch of a full turn. */
    float[] gains() {
        var errors = new double[recording.grid().columns()];
        Arrays.parallelSetAll(errors, this::error);
        double spread = Quantiles.of(Arrays.stream(errors).map(Math::abs), 0.9, 0);
        double limit = Math.min(LARGEST_GAIN_ERROR, 2.5 * spread);
        var gains = new float[errors.length];
        for (int x = 0; x < gains.length; x++) {
            gains[x] = (float) (Math.abs(errors[x]) > limit ? 1 : 1 + errors[x]);
        }
        return gains;
    }

    /** The median over the strips, shrunk as far as they disagree. */
    private double error(int column) {
        var votes = new float[strips.size()];
        int count = 0;
        for (var strip : strips) {
            if (!Float.isNaN(strip.errors[column])) {
                votes[count++] = strip.errors[column];
            }
        }
        if (count < FEWEST_VOTES) {
            return 0;
        }
        Arrays.sort(votes, 0, count);
        double median = votes[count / 2];
        double doubt = Math.pow(votes[3 * count / 4] - votes[count / 4], 2) / count;
        return median * median * median / (median * median + 2 * doubt + 1e-12);
    }

    private Strip strip(int top) {
        int columns = recording.grid().columns();
        var strip = new Strip(new float[columns], new int[256], new int[256]);
        Arrays.fill(strip.errors, Float.NaN);
        for (int x = 0; x < columns; x += CHUNK) {
            var chunk = new Region(x, top, Math.min(CHUNK, columns - x), ROWS);
            Mats.scoped(() -> measure(chunk, strip));
        }
        keepNarrowErrors(strip.errors);
        return strip;
    }

    /** What neighbouring columns share comes from the tone model or from a fault, not from single sensor cells. */
    private static void keepNarrowErrors(float[] errors) {
        var sums = new double[errors.length + 1];
        var counts = new int[errors.length + 1];
        for (int x = 0; x < errors.length; x++) {
            sums[x + 1] = sums[x] + (Float.isNaN(errors[x]) ? 0 : errors[x]);
            counts[x + 1] = counts[x] + (Float.isNaN(errors[x]) ? 0 : 1);
        }
        for (int x = 0; x < errors.length; x++) {
            int from = Math.max(0, x - NEIGHBOURS);
            int to = Math.min(errors.length, x + NEIGHBOURS + 1);
            errors[x] -= (float) ((sums[to] - sums[from]) / (counts[to] - counts[from]));
        }
    }

    private Strip measure(Region chunk, Strip strip) {
        var grid = recording.grid();
        var design = recording.expected(grid, chunk);
        byte[] expected = Mats.bytes(design);
        byte[] ranges = Mats.bytes(Mats.localRange(design, 2 * ROWS + 1));
        byte[] raw = Mats.bytes(recording.registration().scan().read(grid, chunk));
        byte[] scan = recording.lighting().even(grid, chunk, Detail.FULL, raw.clone());
        int drift = recording.lighting().drift(chunk.centreY() / grid.height());
        for (int x = 0; x < chunk.width(); x++) {
            double seen = 0;
            double wanted = 0;
            for (int at = x; at < scan.length; at += chunk.width()) {
                seen += scan[at] & 0xff;
                wanted += expected[at] & 0xff;
                strip.rawHistogram[raw[at] & 0xff]++;
                strip.stretchedHistogram[scan[at] & 0xff]++;
            }
            int column = chunk.x() + x + drift;
            double level = recording.greyScale().undo(wanted / ROWS);
            if ((ranges[x] & 0xff) < 24 && level > 16 && column >= 0 && column < strip.errors.length) {
                strip.errors[column] = (float) (recording.greyScale().undo(seen / ROWS) / level - 1);
            }
        }
        return strip;
    }
}
