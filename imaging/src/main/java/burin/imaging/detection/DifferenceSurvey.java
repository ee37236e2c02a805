package burin.imaging.detection;

import burin.domain.Region;
import burin.imaging.cells.CellModel;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Counts, at one scale, the differences in each context and their extremes within small blocks. A defect spoils few
 * blocks however strong it is, while saw teeth and cells that are too rare to fill a histogram still set most extremes.
 */
final class DifferenceSurvey {
    /** The side of a block in each scale's own pixels. */
    private static final int[] BLOCK = {32, 16, 8, 6, 4};

    private final int[][] all = new int[256][256];
    private final int[][] darkest = new int[256][256];
    private final int[][] lightest = new int[256][256];
    private final int[] blocks = new int[256];
    private final int[] low = new int[256];
    private final int[] high = new int[256];

    /** One survey for each scale. */
    static List<DifferenceSurvey> of(CellModel cells, List<Region> squares) {
        var surveys =
                Stream.generate(DifferenceSurvey::new).limit(Difference.SCALES).toList();
        squares.parallelStream()
                .forEach(square -> Difference.visit(
                        cells, square, layer -> surveys.get(layer.scale()).count(layer, square)));
        return surveys;
    }

    /** Histograms of the difference, by context. */
    int[][] all() {
        return all;
    }

    int blocks(int context) {
        return blocks[context];
    }

    int[][] darkest() {
        return darkest;
    }

    int[][] lightest() {
        return lightest;
    }

    private synchronized void count(Difference.Layer layer, Region region) {
        int side = BLOCK[layer.scale()];
        int right = layer.column(region.right());
        int bottom = layer.row(region.bottom());
        for (int y = layer.row(region.y()); y < bottom; y += side) {
            for (int x = layer.column(region.x()); x < right; x += side) {
                countBlock(layer, new Region(x, y, Math.min(side, right - x), Math.min(side, bottom - y)));
            }
        }
    }

    private void countBlock(Difference.Layer layer, Region block) {
        Arrays.fill(low, 0, Contexts.COUNT, 256);
        Arrays.fill(high, 0, Contexts.COUNT, 0);
        for (int y = block.y(); y < block.bottom(); y++) {
            for (int at = y * layer.width() + block.x(); at < y * layer.width() + block.right(); at++) {
                int context = layer.contexts()[at] & 0xff;
                int value = layer.values()[at] & 0xff;
                all[context][value]++;
                low[context] = Math.min(low[context], value);
                high[context] = Math.max(high[context], value);
            }
        }
        for (int context = 0; context < Contexts.COUNT; context++) {
            if (low[context] < 256) {
                darkest[context][low[context]]++;
                lightest[context][high[context]]++;
                blocks[context]++;
            }
        }
    }
}
