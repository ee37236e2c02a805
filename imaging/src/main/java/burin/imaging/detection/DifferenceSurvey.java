package burin.imaging.detection;

import burin.domain.Region;
import burin.imaging.cells.CellModel;
import burin.imaging.tone.Recording;
import java.util.List;

/** Counts how large the difference usually is in each context. */
final class DifferenceSurvey {

    private DifferenceSurvey() {}

    /** Histograms by scale, context and difference. */
    static int[][][] of(Recording recording, CellModel cells, List<Region> squares) {
        var counts = new int[Difference.SCALES][256][256];
        squares.parallelStream()
                .forEach(square -> Difference.visit(recording, cells, square, layer -> count(layer, square, counts)));
        return counts;
    }

    private static void count(Difference.Layer layer, Region region, int[][][] counts) {
        int stride = layer.scale() == 0 ? 2 : 1;
        int right = layer.column(region.right());
        int[][] histograms = counts[layer.scale()];
        synchronized (histograms) {
            for (int y = layer.row(region.y()); y < layer.row(region.bottom()); y++) {
                for (int x = layer.column(region.x()) + y % stride; x < right; x += stride) {
                    int at = y * layer.width() + x;
                    histograms[layer.contexts()[at] & 0xff][layer.values()[at] & 0xff]++;
                }
            }
        }
    }
}
