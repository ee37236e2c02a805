package burin.sample;

import burin.domain.Orientation;
import burin.domain.Polarity;
import burin.domain.Region;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/** Everything about a job that can be pinned. All are drawn first, so pinning one leaves the others as they were. */
final class Traits {
    /** A defect asked for at a region of the engraving file. */
    record Planted(DefectKind kind, Region region) {}

    /** What is wrong with a recording. The stretch out of focus is given in shares of its length. */
    record Spoilage(boolean blank, double blurFrom, double blurTo) {
        static final Spoilage NONE = new Spoilage(false, 0, 0);
    }

    final long seed;
    final Subject subject;
    int width;
    int height;
    Layout layout;
    double sparseCoverage;
    /** Zero leaves the number to the design. */
    int copiesAcross;

    int copiesAround;
    FileTones tones;
    double fileScaleX;
    double fileScaleY;
    double scanPixelsPerMm;
    ResolutionTags fileTags;
    ResolutionTags scanTags;
    /** Zero for no cells. */
    double cellPitch;

    double blur;
    int recordings;
    double turns;
    Orientation orientation;
    Polarity polarity;
    double scaleX;
    double scaleY;
    double lean;
    double lens;
    OptionalDouble wobble = OptionalDouble.empty();
    double leftMargin;
    double rightMargin;
    double rotationDegrees;
    double shiftX;
    double shiftY;
    double fallOff;
    double noise;
    int bits;
    boolean colour;
    boolean deflate;
    OptionalInt defectCount = OptionalInt.empty();
    OptionalInt dustCount = OptionalInt.empty();
    boolean evenMix;
    boolean dense;
    int threads = Runtime.getRuntime().availableProcessors();
    final double[] starts = new double[2];
    final Map<Integer, Double> shortTurns = new HashMap<>();
    final Spoilage[] spoilage = {Spoilage.NONE, Spoilage.NONE};
    final List<Planted> planted = new ArrayList<>();

    Traits(long seed, Subject subject) {
        this.seed = seed;
        this.subject = subject;
        var dice = new Dice(seed, "traits");
        drawDesign(dice);
        drawScan(dice);
        if (subject != Subject.CYLINDER) {
            drawFlat(dice);
        }
    }

    private void drawDesign(Dice dice) {
        drawSize(dice.between(4e6, 8e6), dice);
        layout = dice.oneOf(new Layout[] {
            Layout.MIXED, Layout.MIXED, Layout.NEARLY_BLANK, Layout.FULLY_COVERED, Layout.STEP_AND_REPEAT
        });
        sparseCoverage = dice.scaleBetween(0.003, 0.03);
        tones = dice.chance(0.72) ? FileTones.EIGHT_BIT : dice.chance(0.6) ? FileTones.LINE_ART : FileTones.DITHERED;
        fileScaleX = dice.chance(0.55) ? 1 : dice.scaleBetween(0.3, 3);
        fileScaleY = fileScaleX;
        fileTags = dice.oneOf(ResolutionTags.values());
        scanTags = dice.oneOf(ResolutionTags.values());
        if (fileTags != ResolutionTags.ABSENT && dice.chance(0.2)) {
            fileScaleY = Math.max(0.3, Math.min(3, fileScaleX * dice.scaleBetween(0.5, 2)));
        }
        scanPixelsPerMm = 1000.0 / dice.whole(10, 30);
        cellPitch = dice.scaleBetween(4, 14);
    }

    private void drawSize(double pixels, Dice dice) {
        double aspect = dice.scaleBetween(0.8, 2.1);
        width = (int) Math.sqrt(pixels * aspect);
        height = (int) Math.sqrt(pixels / aspect);
    }

    private void drawScan(Dice dice) {
        blur = dice.between(0.6, 1.4);
        recordings = dice.chance(0.6) ? 2 : 1;
        turns = dice.chance(0.7) ? 1 : Math.min(2, dice.between(1.02, 2.3));
        orientation = dice.chance(0.3) ? Orientation.UPRIGHT : dice.oneOf(Orientation.values());
        polarity = dice.chance(0.7) ? Polarity.BRIGHT_FIELD : Polarity.DARK_FIELD;
        scaleX = 1 + dice.within(0.01);
        scaleY = 1 + dice.within(0.01);
        lean = dice.within(5);
        lens = dice.within(4);
        leftMargin = dice.between(0.01, 0.08);
        rightMargin = dice.between(0.01, 0.08);
        starts[0] = dice.between(0, 1);
        starts[1] = dice.between(0, 1);
        fallOff = dice.between(0.03, 0.25);
        noise = dice.scaleBetween(0.007, 0.035);
        bits = dice.chance(0.65) ? 8 : dice.chance(0.65) ? 12 : 16;
        colour = dice.chance(0.15);
        deflate = dice.chance(0.2);
    }

    private void drawFlat(Dice dice) {
        boolean proof = subject == Subject.PRESS_PROOF;
        drawSize(proof ? dice.scaleBetween(0.5e6, 3e6) : dice.scaleBetween(0.2e6, 1e6), dice);
        recordings = 1;
        turns = 1;
        if (!proof || dice.chance(0.85)) {
            orientation = Orientation.UPRIGHT;
            polarity = Polarity.BRIGHT_FIELD;
            fileScaleX = 1;
            fileScaleY = 1;
        }
        if (dice.chance(0.7)) {
            scaleX = 1;
        }
        scaleY = scaleX;
        lean = 0;
        lens = dice.within(0.7);
        rotationDegrees = dice.within(1.5) * dice.between(0, 1);
        double reach = dice.chance(0.5) ? 0.1 : 0.015;
        shiftX = dice.within(reach);
        shiftY = dice.within(reach);
        cellPitch = proof && dice.chance(0.7) ? dice.between(4, 8) : 0;
        if (!proof) {
            tones = FileTones.EIGHT_BIT;
            layout = subject == Subject.BINARISED_PART || dice.chance(0.5) ? Layout.TRACKS : Layout.MIXED;
        }
        if (subject == Subject.BINARISED_PART) {
            blur = 1.4;
            bits = 8;
            colour = false;
        }
    }

    String describe() {
        return String.format(
                Locale.ROOT,
                "seed %d: %s %dx%d %s, file %s at %.2fx%.2f tags %s, pitch %.1f, blur %.1f, %d x %.2f turns, %s %s,"
                        + " %d bits %s tags %s, noise %.1f %%",
                seed,
                subject,
                width,
                height,
                layout,
                tones,
                fileScaleX,
                fileScaleY,
                fileTags,
                cellPitch,
                blur,
                recordings,
                turns,
                orientation,
                polarity,
                bits,
                colour ? "colour" : "grey",
                scanTags,
                100 * noise);
    }
}
