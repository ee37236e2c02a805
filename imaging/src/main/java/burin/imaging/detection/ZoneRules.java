package burin.imaging.detection;

import burin.domain.Region;
import burin.domain.Surface;
import burin.domain.Tolerances;
import burin.domain.Zone;
import burin.imaging.geometry.Grid;
import java.util.List;

/** A recipe's zones and smallest defect, on the grid. */
final class ZoneRules {
    private static final double STRICT_SENSITIVITY = 1.35;

    private final Wrap wrap;
    private final List<Region> ignored;
    private final List<Region> strict;
    private final double smallestPixels;

    ZoneRules(Tolerances tolerances, Surface surface, Grid grid, Wrap wrap) {
        this.wrap = wrap;
        var file = new Grid(surface.width(), surface.height());
        ignored = zones(tolerances, Zone.Kind.IGNORE, file, grid);
        strict = zones(tolerances, Zone.Kind.STRICT, file, grid);
        var resolution = surface.resolution();
        smallestPixels = resolution == null
                ? 0
                : tolerances.smallestDefectMm() * resolution.xPerMm() * grid.width() / file.width();
    }

    /** What to multiply the sensitivity by while searching; {@link #keeps} takes it back outside strict zones. */
    double extraSensitivity() {
        return strict.isEmpty() ? 1 : STRICT_SENSITIVITY;
    }

    boolean keeps(Cluster piece) {
        return isStrict(piece) || (piece.strength() >= extraSensitivity() && !isIgnored(piece));
    }

    boolean isLargeEnough(Cluster defect) {
        return defect.box().longerSide() >= smallestPixels || isStrict(defect);
    }

    private boolean isStrict(Cluster cluster) {
        return cluster.fragments().stream()
                .anyMatch(part -> strict.stream().anyMatch(zone -> wrap.gap(zone, part.box()) == 0));
    }

    private boolean isIgnored(Cluster cluster) {
        return cluster.fragments().stream()
                .allMatch(part ->
                        ignored.stream().anyMatch(zone -> zone.contains(wrap.nearest(part.box(), zone.centreY()))));
    }

    private static List<Region> zones(Tolerances tolerances, Zone.Kind kind, Grid file, Grid grid) {
        return tolerances.zones().stream()
                .filter(zone -> zone.kind() == kind)
                .map(zone -> file.convert(zone.region(), grid))
                .toList();
    }
}
