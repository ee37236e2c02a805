package burin.sample;

import burin.domain.Orientation;
import burin.domain.Region;
import burin.domain.Resolution;
import java.util.List;
import java.util.stream.IntStream;

/** A job worked out from its traits: the design, the damage and the images that show them. */
final class Scene {
    private static final List<Float> GREY = List.of(1f);
    private static final List<Float> COPPER = List.of(1.1f, 0.8f, 0.62f);
    private static final List<Float> CHROME = List.of(0.93f, 1f, 1.05f);

    final Design design;
    final List<Warp> warps;
    final Damage damage;
    private final Traits traits;
    private final Engraver engraver;

    Scene(Traits traits) {
        this.traits = traits;
        design = new Design(traits);
        engraver = new Engraver(traits, design);
        warps = IntStream.range(0, traits.recordings)
                .mapToObj(recording -> new Warp(traits, design, recording))
                .toList();
        damage = new Damage(traits, design, engraver, warps);
    }

    BandWriter engraving() {
        var resolution = new Resolution(
                traits.scanPixelsPerMm * design.scaleY() * traits.fileScaleX / traits.fileScaleY,
                traits.scanPixelsPerMm * design.scaleY());
        int bits = traits.tones == FileTones.EIGHT_BIT ? 8 : 1;
        var format = new TiffFormat(
                design.fileWidth, design.fileHeight, bits, GREY, traits.deflate, traits.fileTags, resolution);
        if (traits.subject == Subject.CYLINDER || traits.subject == Subject.PRESS_PROOF) {
            return new BandWriter(format, this::artwork);
        }
        var photograph = new Recording(traits, engraver, new Warp(squarelyPlaced(), design, 0), List.of(), -1);
        return new BandWriter(format, photograph::greys);
    }

    BandWriter scan(int index) {
        var recording = new Recording(traits, engraver, warps.get(index), damage.seenIn(index), index);
        List<Float> metal = new Dice(traits.seed, "metal").chance(0.6) ? COPPER : CHROME;
        var format = new TiffFormat(
                recording.fileWidth(),
                recording.fileHeight(),
                traits.bits,
                traits.colour ? metal : GREY,
                traits.deflate,
                traits.scanTags,
                new Resolution(traits.scanPixelsPerMm, traits.scanPixelsPerMm));
        return new BandWriter(format, recording::greys);
    }

    private Raster artwork(Region region) {
        Raster raster = design.fileTones(region);
        for (float[] row : raster.rows) {
            for (int x = 0; x < row.length; x++) {
                row[x] = 1 - row[x];
            }
        }
        return raster;
    }

    /** The reference photograph defines the frame, so it has no geometric error. */
    private Traits squarelyPlaced() {
        var square = new Traits(traits.seed, traits.subject);
        square.orientation = Orientation.UPRIGHT;
        square.scaleX = 1;
        square.scaleY = 1;
        square.lens = 0;
        square.rotationDegrees = 0;
        square.shiftX = 0;
        square.shiftY = 0;
        return square;
    }
}
