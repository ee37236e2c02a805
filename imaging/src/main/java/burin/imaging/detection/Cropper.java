package burin.imaging.detection;

import burin.domain.Crops;
import burin.domain.Region;
import burin.imaging.geometry.Grid;
import burin.imaging.numeric.Mats;
import burin.imaging.tone.Recording;
import java.util.List;

/** Cuts the pictures that the network and the operator see. */
final class Cropper {
    private static final int SMALLEST = 104;
    private static final int LARGEST = 320;

    private final List<Recording> recordings;
    private final Grid file;

    Cropper(List<Recording> recordings, Grid file) {
        this.recordings = recordings;
        this.file = file;
    }

    static int side(Cluster cluster) {
        return Math.max(SMALLEST, Math.min(LARGEST, cluster.box().longerSide() * 3 / 4 * 2));
    }

    Crops crops(Cluster cluster) {
        int side = side(cluster);
        int extent = cluster.box().longerSide();
        var shown = extent <= 0.75 * LARGEST ? cluster.box() : cluster.core().box();
        var area = new Region(
                (int) Math.round(shown.centreX()) - side / 2, (int) Math.round(shown.centreY()) - side / 2, side, side);
        int index = cluster.core().recording();
        var own = recordings.get(index);
        var other = recordings.get(index == 0 ? recordings.size() - 1 : 0);
        var grid = own.grid();
        return Mats.scoped(() -> {
            var expected = own.expected(grid, area);
            var scan = own.scan(grid, area);
            // Beyond the scan's edge there is nothing to differ.
            own.registration().scan().absent(grid, area).ifPresent(absent -> expected.copyTo(scan, absent));
            return new Crops(
                    grid.convert(area, file),
                    Mats.toPatch(expected),
                    Mats.toPatch(scan),
                    recordings.size() == 1 ? null : Mats.toPatch(other.scan(grid, area)),
                    extent);
        });
    }
}
