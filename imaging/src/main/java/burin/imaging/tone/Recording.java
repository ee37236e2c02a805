package burin.imaging.tone;

import static org.bytedeco.opencv.global.opencv_core.CV_8U;
import static org.bytedeco.opencv.global.opencv_core.add;

import burin.domain.Alignment;
import burin.domain.Region;
import burin.imaging.MismatchException;
import burin.imaging.geometry.Detail;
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
    /** Turns a halftone into the tones that the curve applies to. */
    private static final double HALFTONE_BLUR = 1.2;

    /** Where the file ends, a cylinder's engraving has an edge that the file does not show. */
    private static final int FILE_EDGE = 4;

    private final Sampler engraving;
    private final Registration registration;
    private final Grid grid;
    private final Look look;
    private final GreyScale greyScale;
    private final Details details;
    private final Lighting lighting;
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
        lighting = new Lighting(registration.scan(), grid, look.model, greyScale, details.columnGains);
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
        double sigma = blur() * on.width() / grid.width();
        int margin = Mats.blurReach(sigma);
        return Mats.withoutMargin(Mats.blurred(bold(on, region.grownBy(margin)), sigma), margin);
    }

    /** The scan, evenly lit and stretched. */
    public Mat scan(Grid on, Region region) {
        return lit(on, region, Detail.FULL, registration.scan().read(on, region));
    }

    /** A window of the grid. At half detail its size is even, and its outermost pixels are rough. */
    public Mat expected(Region window, Detail detail) {
        return detail == Detail.FULL
                ? expected(grid, window)
                : Mats.blurredHalf(Mats.halved(bold(grid, window)), blur());
    }

    public Mat scan(Region window, Detail detail) {
        return detail == Detail.FULL
                ? scan(grid, window)
                : lit(grid, window, detail, registration.scan().readHalf(grid, window));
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

    Lighting lighting() {
        return lighting;
    }

    GreyScale greyScale() {
        return greyScale;
    }

    private double blur() {
        double applied = look.halftoned ? HALFTONE_BLUR : 0;
        return Math.sqrt(Math.max(0, registration.blur() * registration.blur() - applied * applied));
    }

    private Mat bold(Grid on, Region region) {
        double dotGain = details.dotGain * on.width() / grid.width();
        int margin = DotGain.reach(dotGain);
        return Mats.withoutMargin(DotGain.applied(toned(on, region.grownBy(margin)), dotGain), margin);
    }

    private Mat lit(Grid on, Region region, Detail detail, Mat raw) {
        return Mats.of(raw.cols(), raw.rows(), lighting.even(on, region, detail, Mats.bytes(raw)));
    }

    private double expectedGrey(double tone) {
        return greyScale.apply(look.model.curve(tone));
    }
}
