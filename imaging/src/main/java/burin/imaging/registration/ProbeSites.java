package burin.imaging.registration;

import static org.bytedeco.opencv.global.opencv_core.CV_32F;
import static org.bytedeco.opencv.global.opencv_core.minMaxLoc;
import static org.bytedeco.opencv.global.opencv_core.scaleAdd;
import static org.bytedeco.opencv.global.opencv_imgproc.Sobel;
import static org.bytedeco.opencv.global.opencv_imgproc.blur;

import burin.domain.Region;
import burin.imaging.geometry.Grid;
import burin.imaging.geometry.Sampler;
import burin.imaging.numeric.Mats;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Point;
import org.bytedeco.opencv.opencv_core.Size;

/** Chooses where to measure: the places richest in edges, in many thin bands so that wobble is followed. */
final class ProbeSites {
    static final int WIDTH = 64;
    static final int HEIGHT = 32;

    private static final int MOST_BANDS = 280;
    private static final int MOST_PER_BAND = 10;
    /** Enough, among many bands, for a level that only leads to the next. */
    private static final int FEW_PER_BAND = 3;
    /** The mean squared Sobel response below which the overview counts as featureless. */
    private static final double FAINTEST = 12;

    private final Sampler engraving;
    private final Grid overview;
    private final float[] energy;

    ProbeSites(Sampler engraving, Grid full) {
        this.engraving = engraving;
        overview = full.withArea(Math.min(full.area() / 16, 1.5e6));
        energy = Mats.scoped(() -> Mats.floats(energy(engraving.read(overview, overview.bounds()))));
    }

    /** Sites on a grid between two of its rows, which may lie outside the first turn. */
    List<Region> between(Grid grid, double fromRow, double toRow, boolean last) {
        double pixel = grid.width() / overview.width();
        float[] richness = Mats.scoped(() -> Mats.floats(
                summed(Mats.of(overview.columns(), overview.rows(), energy), (int) Math.ceil(0.7 * WIDTH / pixel), (int)
                        Math.ceil(0.6 * HEIGHT / pixel))));
        double band = Math.max(Math.min(24, grid.height() / 16), grid.height() / MOST_BANDS);
        int sectors = (int) Math.max(Math.min(grid.width() / 32, 8), grid.width() / 512);
        var sites = new ArrayList<Region>();
        for (int index = 0; fromRow + HEIGHT + index * band <= toRow; index++) {
            double top = fromRow + HEIGHT / 2.0 + index * band;
            double bottom = Math.min(top + band, toRow - HEIGHT / 2.0);
            var found = new ArrayList<Region>();
            for (int sector = 0; sector < sectors; sector++) {
                int from = overview.columns() * sector / sectors;
                int to = overview.columns() * (sector + 1) / sectors;
                richest(richness, grid, from, to, top, bottom).ifPresent(found::add);
            }
            int most = last || grid.height() / band < MOST_BANDS / 2.0 ? MOST_PER_BAND : FEW_PER_BAND;
            int stride = (found.size() + most - 1) / most;
            for (int i = stride == 0 ? 0 : index * 3 % stride; i < found.size(); i += stride) {
                sites.add(found.get(i));
            }
        }
        return sites;
    }

    /** Moves a site onto the edge that the overview saw, when one overview pixel is about as large as the site. */
    Region centred(Grid grid, Region site) {
        int reach = (int) (1.5 * grid.width() / overview.width());
        if (reach < HEIGHT / 2) {
            return site;
        }
        int factor = Math.min(4, Integer.highestOneBit(reach / 8));
        var coarse = grid.reducedBy(factor);
        var around = grid.convert(site, coarse).grownBy(reach / factor);
        var richness = summed(energy(engraving.read(coarse, around)), WIDTH * 2 / 3 / factor, HEIGHT / 2 / factor);
        var best = new Point();
        int span = 2 * (reach / factor);
        minMaxLoc(
                Mats.part(richness, WIDTH / 2 / factor, HEIGHT / 2 / factor, span, span),
                (DoublePointer) null,
                null,
                null,
                best,
                null);
        return new Region((around.x() + best.x()) * factor, (around.y() + best.y()) * factor, WIDTH, HEIGHT);
    }

    private Optional<Region> richest(float[] richness, Grid grid, int from, int to, double top, double bottom) {
        double rowHeight = grid.height() / overview.height();
        double best = FAINTEST;
        Region site = null;
        for (int y = (int) Math.round(top / rowHeight); y < Math.round(bottom / rowHeight); y++) {
            int start = Math.floorMod(y, overview.rows()) * overview.columns();
            for (int x = from; x < to; x++) {
                if (richness[start + x] > best) {
                    best = richness[start + x];
                    int left = (int) ((x + 0.5) * grid.width() / overview.width()) - WIDTH / 2;
                    left = Math.max(0, Math.min(grid.columns() - WIDTH, left));
                    site = new Region(left, (int) ((y + 0.5) * rowHeight) - HEIGHT / 2, WIDTH, HEIGHT);
                }
            }
        }
        return Optional.ofNullable(site);
    }

    /** Edge energy, where edges across the direction of travel count most: they show the wobble. */
    private static Mat energy(Mat picture) {
        var energy = new Mat();
        scaleAdd(squaredSlope(picture, 1, 0), 0.25, squaredSlope(picture, 0, 1), energy);
        return energy;
    }

    private static Mat summed(Mat energy, int width, int height) {
        blur(energy, energy, new Size(width | 1, height | 1));
        return energy;
    }

    private static Mat squaredSlope(Mat picture, int dx, int dy) {
        var slope = new Mat();
        Sobel(picture, slope, CV_32F, dx, dy);
        return slope.mul(slope).asMat();
    }
}
