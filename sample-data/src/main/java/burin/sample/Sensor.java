package burin.sample;

import burin.domain.Polarity;

/** The light, the polish and the line camera of one recording: from darkness to a grey between 0 and 1. */
final class Sensor {
    private static final int TABLE = 1 << 16;
    private static final int STREAK_STEPS = 4;
    private static final float[] GAUSSIAN = gaussians();

    private final long seed;
    private final boolean binarised;
    private final float blank;
    private final float contrast;
    private final float noise;
    private final float threshold;
    private final float[] columnGains;
    private final double lightPerRow;
    private final float[] streaks = new float[TABLE];
    private final double streakSlope;
    private final double crossSlope;
    private final float grain;

    /** Recording -1 is the photograph that serves as a part's reference. */
    Sensor(Traits traits, Warp warp, int recording) {
        var scanner = new Dice(traits.seed, "scanner");
        var dice = new Dice(traits.seed, "sensor" + recording);
        seed = dice.seed();
        boolean cylinder = traits.subject == Subject.CYLINDER;
        binarised = traits.subject == Subject.BINARISED_PART;
        double bright = scanner.between(0.52, 0.9);
        double dark = bright * scanner.between(0.12, 0.45);
        double exposure = 1 + dice.within(cylinder ? 0.04 : 0.1);
        boolean brightField = recording < 0 || traits.polarity == Polarity.BRIGHT_FIELD;
        blank = (float) (exposure * (brightField ? bright : dark));
        contrast = (float) (exposure * (brightField ? dark - bright : bright - dark));
        noise = (float) (traits.noise * Math.abs(contrast));
        // Under the blur, a step of 0.14 in the threshold widens a track by a pixel.
        threshold = (float) (0.5 + scanner.between(0.07, 0.14) * (scanner.chance(0.5) == (recording < 0) ? 1 : -1));
        grain = (float) (binarised ? scanner.between(0.15, 0.3) : cylinder ? 0 : scanner.between(0.01, 0.07));

        Dice lamp = cylinder ? scanner : dice;
        double brightest = lamp.between(0.3, 0.7);
        double ripple = cylinder ? scanner.scaleBetween(0.002, 0.015) : 0;
        columnGains = new float[warp.width];
        for (int x = 0; x < warp.width; x++) {
            double away = ((x + 0.5) / warp.width - brightest) / Math.max(brightest, 1 - brightest);
            columnGains[x] = (float) ((1 - traits.fallOff * away * away) * (1 + ripple * lamp.gaussian()));
        }
        lightPerRow = cylinder ? 0 : dice.within(traits.fallOff / 2) / warp.height;

        var polish = new Dice(traits.seed, "polish");
        streakSlope = polish.chance(0.7) ? polish.within(0.02) : polish.within(0.4);
        crossSlope = polish.within(0.08) - streakSlope;
        double depth = cylinder ? polish.scaleBetween(0.003, 0.018) : 0;
        double memory = polish.between(0.75, 0.95);
        double streak = 0;
        int start = polish.whole(0, TABLE - 1);
        for (int i = 0; i < TABLE; i++) {
            streak = memory * streak + Math.sqrt(1 - memory * memory) * GAUSSIAN[(start + i) % TABLE];
            streaks[i] = (float) (depth * streak);
        }
    }

    private static float[] gaussians() {
        var dice = new Dice(0, "noise");
        float[] values = new float[TABLE];
        for (int i = 0; i < TABLE; i++) {
            values[i] = (float) dice.gaussian();
        }
        return values;
    }

    /** The darkness that polishing adds to bare metal at a point of the surface. */
    float polish(double x, double y) {
        return streaks[(int) (STREAK_STEPS * (x + streakSlope * y)) & (TABLE - 1)]
                + streaks[(int) (STREAK_STEPS * (x + crossSlope * y) + 0.37 * TABLE) & (TABLE - 1)];
    }

    /** Adds the grain of paper or of an etched part, before the lens blurs it. */
    void roughen(Raster darkness) {
        for (int y = 0; grain > 0 && y < darkness.rows.length; y++) {
            float[] row = darkness.rows[y];
            int start = (int) Dice.hash(~seed, darkness.region.y() + y) + darkness.region.x();
            for (int x = 0; x < row.length; x++) {
                row[x] += grain * GAUSSIAN[(start + x) & (TABLE - 1)];
            }
        }
    }

    /** Replaces the darkness of a part of the upright recording by its greys. */
    void expose(Raster tile) {
        int left = tile.region.x();
        for (int y = tile.region.y(); y < tile.region.bottom(); y++) {
            float[] row = tile.rows[y - tile.region.y()];
            float light = (float) (1 + lightPerRow * y);
            int start = (int) Dice.hash(Dice.hash(seed, y), left);
            for (int x = 0; x < row.length; x++) {
                if (binarised) {
                    row[x] = row[x] > threshold == contrast < 0 ? 0 : 1;
                } else {
                    row[x] = (blank + contrast * row[x]) * light * columnGains[left + x]
                            + noise * GAUSSIAN[(start + x) & (TABLE - 1)];
                }
            }
        }
    }
}
