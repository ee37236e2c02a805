package burin.domain;

import org.jspecify.annotations.Nullable;

/**
 * Where a person finds a region on the part, and how large it is. Lengths are null when no file states a resolution.
 *
 * @param axialMm from the engraving file's left edge to the region's centre
 * @param aroundMm from the file's top edge to the centre
 * @param angleDegrees the same as a share of the turn; null on a flat part
 */
public record Measures(
        @Nullable Double axialMm,
        @Nullable Double aroundMm,
        @Nullable Double angleDegrees,
        @Nullable Double widthMicrons,
        @Nullable Double heightMicrons) {

    public static Measures of(Region region, Surface surface) {
        boolean wraps = surface.shape() == Shape.CYLINDER;
        double y = region.centreY();
        if (wraps) {
            y -= Math.floor(y / surface.height()) * surface.height();
        }
        Double angle = wraps ? Double.valueOf(360 * y / surface.height()) : null;
        var resolution = surface.resolution();
        if (resolution == null) {
            return new Measures(null, null, angle, null, null);
        }
        return new Measures(
                region.centreX() / resolution.xPerMm(),
                y / resolution.yPerMm(),
                angle,
                1000 * region.width() / resolution.xPerMm(),
                1000 * region.height() / resolution.yPerMm());
    }
}
