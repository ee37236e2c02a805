package burin.imaging.detection;

import burin.domain.Crops;
import burin.domain.Region;
import burin.imaging.geometry.Grid;
import burin.imaging.numeric.Mats;
import java.util.List;

/** Cuts the pictures that the network and the operator see. */
final class Cropper {
    private static final int SMALLEST = 104;
    private static final int LARGEST = 320;
    /** Shows the cell model where the lattice lies. */
    private static final int MARGIN = 16;

    private final List<Spotter> spotters;
    private final Grid file;

    Cropper(List<Spotter> spotters, Grid file) {
        this.spotters = spotters;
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
        var other = spotters.get(index == 0 ? spotters.size() - 1 : 0).recording();
        var grid = other.grid();
        return Mats.scoped(() -> {
            var pictures = spotters.get(index).cells().pictures(area.grownBy(MARGIN));
            return new Crops(
                    grid.convert(area, file),
                    Mats.toPatch(Mats.withoutMargin(pictures.expected(), MARGIN)),
                    Mats.toPatch(Mats.withoutMargin(pictures.scan(), MARGIN)),
                    spotters.size() == 1 ? null : Mats.toPatch(other.scan(grid, area)),
                    extent);
        });
    }
}
