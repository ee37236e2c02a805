package burin.imaging;

import burin.domain.Coverage;
import burin.domain.Region;
import burin.imaging.geometry.Grid;
import burin.imaging.tone.Recording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Which blocks of the surface each recording verifies. */
final class CoverageMap {
    private static final int BLOCKS = 6000;
    private static final int SMALLEST_BLOCK = 12;

    private final Grid grid;
    private final List<Region> blocks;
    private final List<BitSet> verified;

    CoverageMap(List<Recording> recordings) {
        grid = recordings.get(0).grid();
        blocks = grid.tiles((int) Math.max(SMALLEST_BLOCK, Math.sqrt(grid.area() / BLOCKS)));
        verified = recordings.parallelStream().map(this::verifiedBy).toList();
    }

    double shareOf(int recording) {
        return share(verified.get(recording));
    }

    /** What no recording verifies, as few rectangles in the given frame. */
    Coverage inAny(Grid file) {
        var any = new BitSet();
        verified.forEach(any::or);
        var runs = new ArrayList<Region>();
        for (int i = any.nextClearBit(0); i < blocks.size(); i = any.nextClearBit(i + 1)) {
            var block = blocks.get(i);
            if (block.x() > 0 && !any.get(i - 1)) {
                block = block.union(runs.remove(runs.size() - 1));
            }
            runs.add(block);
        }
        var areas = new ArrayList<Region>();
        for (var run : runs) {
            var above = areas.stream()
                    .filter(area -> area.x() == run.x() && area.width() == run.width() && area.bottom() == run.y())
                    .findAny();
            above.ifPresent(areas::remove);
            areas.add(above.map(run::union).orElse(run));
        }
        return new Coverage(
                share(any), areas.stream().map(area -> grid.convert(area, file)).toList());
    }

    private BitSet verifiedBy(Recording recording) {
        var bits = new BitSet();
        var verification = recording.registration().verification();
        IntStream.range(0, blocks.size())
                .parallel()
                .filter(i -> verification.verifies(grid, blocks.get(i)))
                .forEachOrdered(bits::set);
        return bits;
    }

    private double share(BitSet bits) {
        return bits.stream().mapToLong(i -> blocks.get(i).areaPixels()).sum() / grid.area();
    }
}
