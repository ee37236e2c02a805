package burin.imaging.tone;

import burin.domain.Region;
import burin.imaging.geometry.Grid;
import burin.imaging.geometry.Sampler;
import burin.imaging.io.TiledImage;
import burin.imaging.numeric.Mats;
import burin.imaging.numeric.Quantiles;
import java.util.ArrayList;
import java.util.List;

/** Gathers tone samples from the whole surface, on a reduced grid where the cells have blurred away. */
final class ToneSurvey {
    private static final int BLOCKS = 300;
    private static final int TONE_BINS = 18;
    private static final int MARGIN = 4;
    /** Grey levels that the engraving may vary by within five pixels and still be flat. */
    private static final int FLAT_RANGE = 40;

    private final Sampler engraving;
    private final Sampler scan;
    private final Grid grid;
    private final int block;
    private final int blocksPerTile;

    private static final class Sums {
        private int pixels;
        private long x;
        private long y;
        private long tone;
        private long grey;
        private int exampleX;
        private int exampleY;
    }

    private ToneSurvey(Sampler engraving, Sampler scan, Grid full) {
        this.engraving = engraving;
        this.scan = scan;
        grid = full.reducedBy(full.area() > 1e8 ? 8 : full.area() > 1e6 ? 4 : 2);
        block = (int) Math.max(24, Math.sqrt(grid.area() / BLOCKS));
        blocksPerTile = Math.max(1, 384 / block);
    }

    static List<ToneSample> of(Sampler engraving, Sampler scan, Grid full) {
        var survey = new ToneSurvey(engraving, scan, full);
        return survey.grid.tiles(survey.block * survey.blocksPerTile).parallelStream()
                .flatMap(tile -> Mats.scoped(() -> survey.sample(tile)).stream())
                .toList();
    }

    /** Whether the file makes its tints of black and white pixels. */
    static boolean isHalftoned(TiledImage file, List<ToneSample> samples) {
        var tints = samples.stream()
                .filter(sample -> sample.flat() && sample.pixels() >= 60 && Math.abs(sample.tone() - 128) < 96)
                .toList();
        for (var tint : Quantiles.spread(tints, 8)) {
            var spot = new Region((int) (tint.u() * file.width()), (int) (tint.v() * file.height()), 4, 4);
            for (byte value : file.read(0, spot).pixels()) {
                if (value != 0 && value != (byte) 255) {
                    return false;
                }
            }
        }
        return !tints.isEmpty();
    }

    private List<ToneSample> sample(Region tile) {
        var window = tile.grownBy(MARGIN);
        var design = Mats.blurred(engraving.read(grid, window), 0.8);
        byte[] tones = Mats.bytes(design);
        byte[] ranges = Mats.bytes(Mats.localRange(design, 5));
        byte[] greys = Mats.bytes(Mats.blurred(scan.read(grid, window), 0.8));
        byte[] absent = scan.absent(grid, window).map(Mats::bytes).orElseGet(() -> new byte[tones.length]);
        var sums = new Sums[blocksPerTile * blocksPerTile * TONE_BINS * 2];
        for (int y = 0; y < tile.height(); y++) {
            int blockRow = y / block * blocksPerTile;
            // Every other pixel is plenty after smoothing.
            for (int x = y & 1; x < tile.width(); x += 2) {
                int at = (y + MARGIN) * window.width() + x + MARGIN;
                if (absent[at] == 0) {
                    int tone = tones[at] & 0xff;
                    int bin = tone == 0 ? 0 : tone == 255 ? TONE_BINS - 1 : 1 + (tone >> 4);
                    int slot =
                            ((blockRow + x / block) * TONE_BINS + bin) * 2 + ((ranges[at] & 0xff) < FLAT_RANGE ? 1 : 0);
                    if (sums[slot] == null) {
                        sums[slot] = new Sums();
                    }
                    add(sums[slot], tile.x() + x, tile.y() + y, tone, greys[at] & 0xff);
                }
            }
        }
        var samples = new ArrayList<ToneSample>();
        for (int slot = 0; slot < sums.length; slot++) {
            if (sums[slot] != null && sums[slot].pixels >= 6) {
                samples.add(toSample(sums[slot], slot % 2 == 1));
            }
        }
        return samples;
    }

    private static void add(Sums sums, int x, int y, int tone, int grey) {
        sums.pixels++;
        sums.x += x;
        sums.y += y;
        sums.tone += tone;
        sums.grey += grey;
        if (Integer.bitCount(sums.pixels) == 1) {
            sums.exampleX = x;
            sums.exampleY = y;
        }
    }

    private ToneSample toSample(Sums sums, boolean flat) {
        double pixels = sums.pixels;
        return new ToneSample(
                (sums.exampleX + 0.5) / grid.width(),
                (sums.exampleY + 0.5) / grid.height(),
                (sums.x / pixels + 0.5) / grid.width(),
                (sums.y / pixels + 0.5) / grid.height(),
                sums.tone / pixels,
                sums.grey / pixels,
                sums.pixels,
                flat);
    }
}
