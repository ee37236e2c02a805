package burin.imaging.detection;

import burin.domain.Region;
import burin.imaging.cells.CellModel;
import burin.imaging.tone.SurveySquares;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Spares a large surface most of the full comparison. Every other pixel of every other row is held against a share of
 * the same tolerances, and the spotter looks only where that is reached. A speck that barely exceeds the
 * tolerance between those pixels can be passed over.
 */
final class Sieve {
    /** The smallest defect, blurred by lens and smoothing, keeps about this much of its peak one pixel aside. */
    private static final double SHARE = 0.88;

    /** Beside edges the rougher prediction adds about as much as the sampling takes. */
    private static final double EDGE_SHARE = 1;

    /** A multiple of the coarsest scale's pixel and of the blocks of the cells' phase, so both lie as in a whole tile. */
    private static final int BLOCK = 32;

    /** How far a look reaches beyond the pixel or fragment that called for it. */
    private static final int REACH = 8;

    private final Spotter spotter;
    private final CellModel coarseCells;
    private final List<Limit> limits;

    Sieve(Spotter spotter) {
        this.spotter = spotter;
        coarseCells = spotter.cells().coarse(SurveySquares.engraved(spotter.recording()));
        limits = spotter.limits(SHARE, EDGE_SHARE);
    }

    /** Each row of a file costs a call to the system, so tiles are wide unless the scan's rows run down them. */
    List<Region> tiles() {
        var recording = spotter.recording();
        boolean transposed =
                recording.registration().scan().image().orientation().transposed();
        return transposed ? recording.grid().tiles(1536) : recording.grid().tiles(4096, 512);
    }

    /** What {@link Spotter#fragments} finds in a tile that starts on a block. */
    List<Fragment> fragments(Region tile) {
        var waiting = suspicious(tile);
        var seen = new LinkedHashMap<Region, List<Fragment>>();
        if (waiting.stream()
                        .mapToLong(area -> area.grownBy(Difference.HALO).areaPixels())
                        .sum()
                > tile.areaPixels()) {
            return spotter.fragments(tile);
        }
        while (!waiting.isEmpty()) {
            var area = absorb(waiting.remove(0), waiting, seen);
            var fragments = spotter.fragments(area);
            if (fragments.stream().allMatch(found -> area.contains(blocksAround(found.box(), REACH, tile)))) {
                seen.put(area, fragments);
            } else {
                // An outline may go on below the sieve's limit.
                waiting.add(fragments.stream()
                        .map(found -> blocksAround(found.box(), REACH + area.longerSide() / 4, tile))
                        .reduce(area, Region::union));
            }
        }
        return seen.values().stream().flatMap(List::stream).toList();
    }

    List<Region> suspicious(Region tile) {
        var areas = new ArrayList<Region>();
        Difference.visit(coarseCells, tile, layer -> {
            var limit = limits.get(layer.scale());
            for (int at = limit.next(layer, 0); at >= 0; at = limit.next(layer, at + 1)) {
                var pixel = layer.box(at);
                if (pixel.grownBy(REACH).intersects(tile)) {
                    var area = blocksAround(pixel, REACH, tile);
                    if (areas.stream().noneMatch(known -> known.contains(area))) {
                        areas.add(absorb(area, areas, new LinkedHashMap<>()));
                    }
                }
            }
        });
        return areas;
    }

    /** Takes in every area that it overlaps, so that no fragment is found twice. */
    private static Region absorb(Region start, List<Region> waiting, Map<Region, List<Fragment>> seen) {
        var area = start;
        while (true) {
            var others = Stream.concat(waiting.stream(), seen.keySet().stream())
                    .filter(area::intersects)
                    .toList();
            if (others.isEmpty()) {
                return area;
            }
            waiting.removeAll(others);
            others.forEach(seen::remove);
            area = others.stream().reduce(area, Region::union);
        }
    }

    private static Region blocksAround(Region box, int reach, Region tile) {
        var wanted = box.grownBy(reach);
        int left = wanted.x() & -BLOCK;
        int top = wanted.y() & -BLOCK;
        int right = (wanted.right() + BLOCK - 1) & -BLOCK;
        int bottom = (wanted.bottom() + BLOCK - 1) & -BLOCK;
        return new Region(left, top, right - left, bottom - top).overlap(tile).orElseThrow();
    }
}
