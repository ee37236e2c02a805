package burin.sample;

import burin.domain.Region;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/** Finds the flaws near a region at a cost that does not grow with their number. */
final class PieceIndex {
    private static final int BUCKET = 256;

    private final Design design;
    private final Map<Long, List<Placed>> buckets = new HashMap<>();

    /** A piece as it comes round again, a whole number of turns ({@code shift} pixels) further down. */
    record Placed(Piece piece, int shift) {
        Region bounds() {
            return piece.bounds().movedBy(0, shift);
        }
    }

    PieceIndex(Design design) {
        this.design = design;
    }

    void add(Piece piece) {
        var placed = new Placed(piece, -turn(piece.bounds().y()) * design.height);
        for (long key : keys(placed.bounds())) {
            buckets.computeIfAbsent(key, unused -> new ArrayList<>()).add(placed);
        }
    }

    List<Placed> touching(Region region) {
        var found = new LinkedHashSet<Placed>();
        for (int turn = turn(region.y()) - (design.wraps ? 1 : 0); turn <= turn(region.bottom()); turn++) {
            Region unwound = region.movedBy(0, -turn * design.height);
            for (long key : keys(unwound)) {
                for (Placed placed : buckets.getOrDefault(key, List.of())) {
                    if (placed.bounds().intersects(unwound)) {
                        found.add(new Placed(placed.piece(), placed.shift() + turn * design.height));
                    }
                }
            }
        }
        return List.copyOf(found);
    }

    private int turn(int y) {
        return design.wraps ? Math.floorDiv(y, design.height) : 0;
    }

    private static List<Long> keys(Region region) {
        var keys = new ArrayList<Long>();
        for (int y = Math.floorDiv(region.y(), BUCKET); y <= Math.floorDiv(region.bottom(), BUCKET); y++) {
            for (int x = Math.floorDiv(region.x(), BUCKET); x <= Math.floorDiv(region.right(), BUCKET); x++) {
                keys.add(y * 1_000_003L + x);
            }
        }
        return keys;
    }
}
