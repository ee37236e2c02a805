package burin.imaging.registration;

import burin.domain.Polarity;
import burin.domain.Region;
import burin.imaging.geometry.Grid;
import burin.imaging.geometry.Sampler;
import burin.imaging.numeric.Mats;
import burin.imaging.numeric.Quantiles;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.bytedeco.opencv.opencv_core.Mat;

/** Measures probes on one grid, by Lucas-Kanade steps that ignore gain and offset. */
final class Prober {
    private static final int REACH = 5;
    private static final int MARGIN = REACH + 5;
    private static final double SMOOTHING = 1.2;
    /** Trial blurs grow by a constant factor from the first. */
    private static final double FIRST_BLUR = 0.6;

    private static final double BLUR_FACTOR = 1.6;
    private static final int BLUR_TRIALS = 6;

    private final Sampler engraving;
    private final Sampler scan;
    private final Grid grid;
    private final double sign;
    private final double pixel;

    Prober(Sampler engraving, Sampler scan, Polarity polarity, Grid grid) {
        this.engraving = engraving;
        this.scan = scan;
        this.grid = grid;
        sign = polarity == Polarity.BRIGHT_FIELD ? 1 : -1;
        pixel = scan.warp().width() / grid.width();
    }

    /** Empty when the site is featureless or outside the scan. */
    Optional<Probe> measure(Region site) {
        if (!scan.covers(grid, site)) {
            return Optional.empty();
        }
        var design = Mats.blurred(Mats.toFloat(engraving.read(grid, site.grownBy(MARGIN))), SMOOTHING);
        var template = new Template(Mats.floats(Mats.withoutMargin(design, MARGIN - 1)), site.width(), site.height());
        if (template.lightest() - template.darkest() < 10) {
            return Optional.empty();
        }
        var seen = Mats.blurred(Mats.toFloat(scan.read(grid, site.grownBy(MARGIN))), SMOOTHING);
        float[] pixels = Mats.floats(seen);
        double dx = 0;
        double dy = 0;
        float[] piece = shifted(pixels, site, dx, dy);
        for (int iteration = 0; iteration < 6; iteration++) {
            var step = template.stepTowards(piece, sign);
            dx = Math.max(-REACH, Math.min(REACH, dx + step.x()));
            dy = Math.max(-REACH, Math.min(REACH, dy + step.y()));
            piece = shifted(pixels, site, dx, dy);
            if (Math.hypot(step.x(), step.y()) < 0.04) {
                break;
            }
        }
        double likeness = sign * Template.correlation(template.values(), piece);
        boolean settled = Math.max(Math.abs(dx), Math.abs(dy)) < REACH;
        List<Probe.Bearing> bearings = settled ? template.bearings(likeness, pixel) : List.of();
        var blur = OptionalDouble.empty();
        if (pixel < 1.5) {
            blur = template.crisp() ? OptionalDouble.of(blur(design, piece)) : blur;
            if (likeness < 0.8) {
                // Coarse cells drown a soft or faint design until they are smoothed away.
                float[] smooth = shifted(Mats.floats(Mats.blurred(seen, 3.5)), site, dx, dy);
                likeness = Math.max(likeness, sign * Template.correlation(inner(design, 3.5), smooth));
            }
        }
        // A soft piece may slide a long way and still fit; a crisp one that slid away was not found.
        likeness = settled || !template.crisp() ? likeness : 0;
        double u = site.centreX() / grid.width();
        double v = site.centreY() / grid.height();
        double t = scan.turnOf(v);
        var found = scan.warp().at(u + dx / grid.width(), t + dy / grid.height());
        return Optional.of(new Probe(
                u, v - Math.floor(v), t, found, bearings, likeness, blur, template.darkest(), template.lightest()));
    }

    private double blur(Mat design, float[] piece) {
        var fits = new double[BLUR_TRIALS];
        int best = 0;
        for (int i = 0; i < BLUR_TRIALS && i <= best + 1; i++) {
            fits[i] = sign * Template.correlation(inner(design, FIRST_BLUR * Math.pow(BLUR_FACTOR, i)), piece);
            best = fits[i] > fits[best] ? i : best;
        }
        boolean inside = best > 0 && best < BLUR_TRIALS - 1;
        double exponent = best + (inside ? Quantiles.vertex(fits[best - 1], fits[best], fits[best + 1]) : 0);
        return FIRST_BLUR * Math.pow(BLUR_FACTOR, exponent);
    }

    private static float[] inner(Mat design, double sigma) {
        return Mats.floats(Mats.withoutMargin(Mats.blurred(design, sigma), MARGIN));
    }

    private static float[] shifted(float[] pixels, Region site, double dx, double dy) {
        int stride = site.width() + 2 * MARGIN;
        int left = (int) Math.floor(dx);
        int top = (int) Math.floor(dy);
        float fx = (float) (dx - left);
        float fy = (float) (dy - top);
        var piece = new float[site.width() * site.height()];
        for (int y = 0; y < site.height(); y++) {
            int from = (y + top + MARGIN) * stride + left + MARGIN;
            for (int x = 0; x < site.width(); x++) {
                int at = from + x;
                float upper = pixels[at] + fx * (pixels[at + 1] - pixels[at]);
                float lower = pixels[at + stride] + fx * (pixels[at + stride + 1] - pixels[at + stride]);
                piece[y * site.width() + x] = upper + fy * (lower - upper);
            }
        }
        return piece;
    }
}
