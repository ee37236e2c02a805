package burin.imaging.tone;

import static org.bytedeco.opencv.global.opencv_core.CV_8U;
import static org.bytedeco.opencv.global.opencv_core.add;

import burin.domain.Alignment;
import burin.domain.Region;
import burin.imaging.MismatchException;
import burin.imaging.geometry.Grid;
import burin.imaging.geometry.Sampler;
import burin.imaging.numeric.Mats;
import burin.imaging.numeric.Quantiles;
import burin.imaging.registration.Probe;
import burin.imaging.registration.Registration;
import java.util.Arrays;
import java.util.List;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Scalar;

/** One turn of a scan and the engraving file, brought to the same place, light and tone. */
public final class Recording {
    /** Scan greys between solid and blank below which defects drown in rounding. */
    private static final double LEAST_CONTRAST = 12;
    /** The lighting is evaluated once for this many rows, and every so many columns. */
    private static final int BAND = 16;

    /** Turns a halftone into the tones that the curve applies to. */
    private static final double HALFTONE_BLUR = 1.2;

    private static final int LIGHT_STEP = 64;
    /** Where the file ends, a cylinder's engraving has an edge that the file does not show. */
    private static final int FILE_EDGE = 4;

    private static final int FIXED_ONE = 1 << 12;

    private final Sampler engraving;
    private final Registration registration;
    private final Grid grid;
    private final Look look;
    private final GreyScale greyScale;
    private final Details details;
    private final byte[] expectedGreys = new byte[256];

    /** What the survey of the whole surface found; solid and blank are the engraving's extreme tones. */
    private record Look(List<ToneSample> samples, ToneModel model, double solid, double blank, boolean halftoned) {}

    /** What is measured at full resolution, once light and tone are known. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Details(float[] columnGains, double dotGain, Alignment.Stretch stretch) {}

    private Recording(
            Sampler engraving, Registration registration, Grid grid, Look look, GreyScale greyScale, Details details) {
        this.engraving = engraving;
        this.registration = registration;
        this.grid = grid;
        this.look = look;
        this.greyScale = greyScale;
        this.details = details;
        for (int tone = 0; tone < 256; tone++) {
            expectedGreys[tone] = (byte) Math.round(Quantiles.clamp(expectedGrey(tone), 0, 255));
        }
    }

    public static Recording learn(Sampler engraving, Registration registration, Grid grid) {
        var samples = ToneSurvey.of(engraving, registration.scan(), grid);
        var look = new Look(
                samples,
                ToneModel.fit(samples, engraving.wraps()),
                Quantiles.of(registration.probes().stream().mapToDouble(Probe::darkest), 0.02, 0),
                Quantiles.of(registration.probes().stream().mapToDouble(Probe::lightest), 0.98, 255),
                ToneSurvey.isHalftoned(engraving.image().image(), samples));
        double solid = look.model.curve(look.solid);
        double blank = look.model.curve(look.blank);
        if (Math.abs(blank - solid) < LEAST_CONTRAST) {
            throw new MismatchException(
                    registration.scan().image().image(),
                    "the scan has too little contrast. Check lamp and exposure, then scan again.");
        }
        var levels = new GreyScale(Math.min(solid, blank), Math.max(solid, blank), registration.polarity());

        var unmeasured = new Alignment.Stretch(levels.low(), levels.high(), List.of(), List.of());
        var plain =
                new Recording(engraving, registration, grid, look, levels, new Details(new float[0], 0, unmeasured));
        var survey = new ColumnSurvey(plain);
        int[] underLevels = survey.stretchedHistogram();
        var greyScale = levels.widenedTo(underLevels);
        var after = new int[256];
        for (int grey = 0; grey < 256; grey++) {
            after[(int) Math.round(Quantiles.clamp(greyScale.apply(levels.undo(grey)), 0, 255))] += underLevels[grey];
        }
        var stretch = new Alignment.Stretch(
                greyScale.low(),
                greyScale.high(),
                Arrays.stream(survey.rawHistogram()).boxed().toList(),
                Arrays.stream(after).boxed().toList());
        return new Recording(
                engraving,
                registration,
                grid,
                look,
                greyScale,
                new Details(survey.gains(), DotGain.measure(plain), stretch));
    }

    public Registration registration() {
        return registration;
    }

    /** The full-resolution grid that all recordings of a job share. */
    public Grid grid() {
        return grid;
    }

    public List<ToneSample> samples() {
        return look.samples;
    }

    public Alignment.Stretch stretch() {
        return details.stretch;
    }

    /** The grey of the engraving's darkest tone in {@link #expected} and {@link #scan}. */
    public double solidGrey() {
        return expectedGrey(look.solid);
    }

    public double blankGrey() {
        return expectedGrey(look.blank);
    }

    public double contrast() {
        return blankGrey() - solidGrey();
    }

    /** The engraving file as a faultless scan would show it, without cells. */
    public Mat expected(Grid on, Region region) {
        double applied = look.halftoned ? HALFTONE_BLUR : 0;
        double sigma = Math.sqrt(Math.max(0, registration.blur() * registration.blur() - applied * applied))
                * on.width()
                / grid.width();
        double dotGain = details.dotGain * on.width() / grid.width();
        int margin = Mats.blurReach(sigma) + DotGain.reach(dotGain);
        var toned = DotGain.applied(toned(on, region.grownBy(margin)), dotGain);
        return Mats.withoutMargin(Mats.blurred(toned, sigma), margin);
    }

    /** The scan, evenly lit and stretched. */
    public Mat scan(Grid on, Region region) {
        byte[] raw = Mats.bytes(registration.scan().read(on, region));
        return Mats.of(region.width(), region.height(), evenlyLit(on, region, raw));
    }

    /** A mask of what lies outside the scan or the engraving file; empty if nothing does. */
    public Mat unseen(Region window) {
        var scan = registration.scan();
        var inside = scan.wraps()
                ? new Region(FILE_EDGE, window.y(), grid.columns() - 2 * FILE_EDGE, window.height())
                : grid.bounds();
        var absent = scan.absent(grid, window);
        if (inside.contains(window)) {
            return absent.orElseGet(Mat::new);
        }
        var mask = new Mat(window.height(), window.width(), CV_8U, Scalar.all(255));
        window.overlap(inside)
                .ifPresent(seen -> Mats.part(
                                mask, seen.x() - window.x(), seen.y() - window.y(), seen.width(), seen.height())
                        .setTo(Mats.grey(0)));
        absent.ifPresent(outside -> add(mask, outside, mask));
        return mask;
    }

    Mat toned(Grid on, Region region) {
        double sigma = look.halftoned ? HALFTONE_BLUR * on.width() / grid.width() : 0;
        int margin = Mats.blurReach(sigma);
        return Mats.lookedUp(
                Mats.withoutMargin(Mats.blurred(engraving.read(on, region.grownBy(margin)), sigma), margin),
                expectedGreys);
    }

    GreyScale greyScale() {
        return greyScale;
    }

    /** How many columns the cylinder has moved along the sensor at this angle. */
    int drift(double v) {
        var scan = registration.scan();
        return (int) Math.round(scan.at(0.5, v).x() - scan.at(0.5, 0).x());
    }

    byte[] evenlyLit(Grid on, Region region, byte[] raw) {
        int width = region.width();
        var result = new byte[raw.length];
        var slopes = new int[width];
        var intercepts = new int[width];
        for (int top = 0; top < region.height(); top += BAND) {
            int bottom = Math.min(region.height(), top + BAND);
            double v = (region.y() + (top + bottom) / 2.0) / on.height();
            correction(on, region.x(), engraving.wraps() ? v - Math.floor(v) : v, slopes, intercepts);
            for (int row = top * width; row < bottom * width; row += width) {
                for (int x = 0; x < width; x++) {
                    int grey = ((raw[row + x] & 0xff) * slopes[x] + intercepts[x]) >> 12;
                    result[row + x] = (byte) Math.max(0, Math.min(255, grey));
                }
            }
        }
        return result;
    }

    /** The straight line, in fixed point, that takes each column's raw grey to its stretched one. */
    private void correction(Grid on, int left, double v, int[] slopes, int[] intercepts) {
        float[] columnGains = details.columnGains;
        boolean perColumn = on.equals(grid);
        int drift = perColumn ? drift(v) : 0;
        double stretchSlope = greyScale.slope();
        double stretchedBlack = greyScale.apply(0) + 0.5;
        var from = look.model.light((left + 0.5) / on.width(), v);
        for (int start = 0; start < slopes.length; start += LIGHT_STEP) {
            var to = look.model.light((left + start + LIGHT_STEP + 0.5) / on.width(), v);
            for (int x = start; x < Math.min(slopes.length, start + LIGHT_STEP); x++) {
                double share = (double) (x - start) / LIGHT_STEP;
                double gain = from.gain() + share * (to.gain() - from.gain());
                int column = left + x + drift;
                if (perColumn && column >= 0 && column < columnGains.length) {
                    gain *= columnGains[column];
                }
                double slope = stretchSlope / gain;
                slopes[x] = (int) (FIXED_ONE * slope);
                intercepts[x] = (int) (FIXED_ONE
                        * (stretchedBlack - slope * (from.offset() + share * (to.offset() - from.offset()))));
            }
            from = to;
        }
    }

    private double expectedGrey(double tone) {
        return greyScale.apply(look.model.curve(tone));
    }
}
