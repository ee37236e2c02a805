package burin.imaging.detection;

import burin.domain.Region;
import burin.imaging.tone.Recording;
import burin.imaging.tone.ToneSample;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Counts how large the difference usually is in each context, on windows that cover every tone and many edges. */
final class DifferenceSurvey {
    private static final int WINDOW = 256;
    private static final int WINDOWS_PER_TONE = 6;
    private static final int WINDOWS_ON_EDGES = 48;

    private DifferenceSurvey() {}

    /** Histograms by scale, context and difference. */
    static int[][][] of(Recording recording) {
        var counts = new int[Difference.SCALES][256][256];
        windows(recording).parallelStream()
                .forEach(window -> Difference.visit(recording, window, layer -> count(layer, window, counts)));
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

    private static List<Region> windows(Recording recording) {
        var grid = recording.grid();
        if (grid.area() <= 1.5e6) {
            return grid.tiles(4 * WINDOW);
        }
        var windows = new LinkedHashSet<Region>();
        var byTone = recording.samples().stream()
                .filter(ToneSample::flat)
                .collect(Collectors.groupingBy(
                        sample -> (int) Math.ceil(sample.tone() / 17), TreeMap::new, Collectors.toList()));
        for (var samples : byTone.values()) {
            spread(samples, WINDOWS_PER_TONE)
                    .forEach(sample -> windows.add(windowAt(recording, sample.u(), sample.v())));
        }
        double phase = recording.registration().scan().warp().phase();
        for (var probe : spread(recording.registration().probes(), WINDOWS_ON_EDGES)) {
            double v = probe.t() + phase;
            windows.add(windowAt(recording, probe.u(), v - Math.floor(v)));
        }
        return List.copyOf(windows);
    }

    /** Windows snap to a lattice, so that no pixel counts twice. */
    private static Region windowAt(Recording recording, double u, double v) {
        var grid = recording.grid();
        return new Region(
                (int) (u * grid.width()) / WINDOW * WINDOW,
                (int) (v * grid.height()) / WINDOW * WINDOW,
                WINDOW,
                WINDOW);
    }

    private static <T> List<T> spread(List<T> items, int most) {
        int count = Math.min(most, items.size());
        var chosen = new ArrayList<T>();
        for (int i = 0; i < count; i++) {
            chosen.add(items.get((int) ((i + 0.5) * items.size() / count)));
        }
        return chosen;
    }
}
