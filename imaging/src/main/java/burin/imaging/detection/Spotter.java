package burin.imaging.detection;

import burin.domain.Region;
import burin.imaging.cells.CellModel;
import burin.imaging.tone.Recording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;

/** Finds what lies beyond the tolerance in one recording. */
final class Spotter {
    /** A difference that exceeds the tolerance somewhere extends as far as this share of it. */
    private static final double OUTLINE = 0.62;
    /** Blobs up to this size are boxed at a share of their peak, because blur widens their outline. */
    private static final int SMALL_BLOB = 28;

    private static final double BOX_LEVEL = 0.35;
    private static final int FRAGMENT_SIDE = 16;

    private final int index;
    private final CellModel cells;
    private final List<ToleranceTable> tables;
    private final double sensitivity;
    private final List<Limit> seeds;
    private final List<Limit> outlines;

    Spotter(int index, CellModel cells, List<ToleranceTable> tables, double sensitivity) {
        this.index = index;
        this.cells = cells;
        this.tables = tables;
        this.sensitivity = sensitivity;
        seeds = limits(1, 1);
        outlines = limits(OUTLINE, OUTLINE);
    }

    /** Multiples of the tolerance, for each scale. */
    List<Limit> limits(double plainMultiple, double edgeMultiple) {
        return tables.stream()
                .map(table -> new Limit(table, plainMultiple / sensitivity, edgeMultiple / sensitivity))
                .toList();
    }

    Recording recording() {
        return cells.recording();
    }

    CellModel cells() {
        return cells;
    }

    /** The fragments within a tile. What a fine scale finds is erased, so that it casts no halo on the coarse ones. */
    List<Fragment> fragments(Region tile) {
        var fragments = new ArrayList<Fragment>();
        Difference.visit(cells, tile, layer -> {
            byte[] values = layer.values();
            byte[] contexts = layer.contexts();
            var limit = seeds.get(layer.scale());
            var taken = new boolean[values.length];
            var table = tables.get(layer.scale());
            for (int at = limit.next(layer, 0); at >= 0; at = limit.next(layer, at + 1)) {
                if (!taken[at]) {
                    int[] blob = grow(layer, at, taken);
                    cut(layer, blob, tile, fragments);
                    for (int pixel : blob) {
                        values[pixel] = (byte) table.usual(contexts[pixel] & 0xff);
                    }
                }
            }
        });
        return fragments;
    }

    /** The largest difference of one sign within a region, as a multiple of the tolerance. */
    double strongest(Region region, int sign, int coarsestScale) {
        var strongest = new double[1];
        Difference.visit(cells, region, layer -> {
            for (int y = layer.row(region.y()); y < layer.row(region.bottom()); y++) {
                for (int x = layer.column(region.x()); x < layer.column(region.right()); x++) {
                    if (layer.scale() <= coarsestScale) {
                        strongest[0] = Math.max(strongest[0], sign * excess(layer, y * layer.width() + x));
                    }
                }
            }
        });
        return strongest[0];
    }

    private int[] grow(Difference.Layer layer, int seed, boolean[] taken) {
        int sign = outlineSign(layer, seed);
        var blob = new int[64];
        int size = 0;
        blob[size++] = seed;
        taken[seed] = true;
        for (int next = 0; next < size; next++) {
            int x = blob[next] % layer.width();
            int y = blob[next] / layer.width();
            for (int j = Math.max(0, y - 1); j <= Math.min(layer.height() - 1, y + 1); j++) {
                for (int i = Math.max(0, x - 1); i <= Math.min(layer.width() - 1, x + 1); i++) {
                    int at = j * layer.width() + i;
                    if (!taken[at] && outlineSign(layer, at) == sign) {
                        taken[at] = true;
                        blob = size == blob.length ? Arrays.copyOf(blob, 2 * size) : blob;
                        blob[size++] = at;
                    }
                }
            }
        }
        return Arrays.copyOf(blob, size);
    }

    /** Cuts the part of a blob that lies in the tile along a lattice. */
    private void cut(Difference.Layer layer, int[] blob, Region tile, List<Fragment> fragments) {
        double least = 0;
        if (blob.length <= SMALL_BLOB * SMALL_BLOB
                && Arrays.stream(blob)
                                .mapToObj(layer::box)
                                .reduce(Region::union)
                                .orElseThrow()
                                .longerSide()
                        <= SMALL_BLOB) {
            least = BOX_LEVEL
                    * Arrays.stream(blob)
                            .map(at -> Math.abs(deviation(layer, at)))
                            .max()
                            .orElseThrow();
        }
        var pieces = new TreeMap<Integer, Fragment>();
        for (int at : blob) {
            int x = layer.window().x() + at % layer.width() * layer.step() - tile.x();
            int y = layer.window().y() + at / layer.width() * layer.step() - tile.y();
            int deviation = deviation(layer, at);
            if (x >= 0 && y >= 0 && x < tile.width() && y < tile.height() && Math.abs(deviation) >= least) {
                double mass = (double) deviation * layer.step() * layer.step();
                var pixel = new Fragment(index, layer.scale(), layer.box(at), Math.abs(excess(layer, at)), mass);
                pieces.merge(y / FRAGMENT_SIDE * tile.width() + x / FRAGMENT_SIDE, pixel, Spotter::joined);
            }
        }
        fragments.addAll(pieces.values());
    }

    private static Fragment joined(Fragment first, Fragment second) {
        return new Fragment(
                first.recording(),
                first.scale(),
                first.box().union(second.box()),
                Math.max(first.strength(), second.strength()),
                first.mass() + second.mass());
    }

    private int outlineSign(Difference.Layer layer, int at) {
        return outlines.get(layer.scale()).sign(layer, at);
    }

    private int deviation(Difference.Layer layer, int at) {
        return (layer.values()[at] & 0xff) - tables.get(layer.scale()).usual(layer.contexts()[at] & 0xff);
    }

    private double excess(Difference.Layer layer, int at) {
        return sensitivity * tables.get(layer.scale()).excess(layer.contexts()[at] & 0xff, layer.values()[at] & 0xff);
    }
}
