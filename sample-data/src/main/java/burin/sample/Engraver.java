package burin.sample;

import burin.domain.Region;
import java.util.Arrays;

/** Turns the design's tones into cells on a lattice that closes around the cylinder. */
final class Engraver {
    private static final int STEPS = 64;
    private static final int TONES = 1024;
    /** The furthest that a cell takes its tone from, in pixels. */
    static final int REACH = 3;

    private final Design design;
    private final boolean cells;
    private final float[] curve = new float[TONES + 1];
    private final float spread;
    // Lattice steps per pixel along the lattice's two axes, a and b.
    private final double aPerX;
    private final double aPerY;
    private final double bPerX;
    private final double bPerY;
    // For each place in a cell: the share of the cell that fills before it, and the way to where its tone is read.
    private final float[] rank = new float[STEPS * STEPS];
    private final float[] pullX = new float[STEPS * STEPS];
    private final float[] pullY = new float[STEPS * STEPS];
    private final float solidArea;
    private final float softness;
    private final float tintContrast;
    private final float wallContrast;

    Engraver(Traits traits, Design design) {
        this.design = design;
        var dice = new Dice(traits.seed, "engraver");
        cells = traits.cellPitch > 0;
        double gamma = cells ? dice.scaleBetween(0.7, 1.45) : 1;
        double gain = cells ? dice.between(-0.04, 0.12) : 0;
        for (int i = 0; i <= TONES; i++) {
            double tone = Math.pow((double) i / TONES, gamma);
            curve[i] = (float) (tone + 4 * gain * tone * (1 - tone));
        }
        spread = cells && dice.chance(0.6) ? (float) dice.between(0.1, 0.8) : 0;
        double pitch = cells ? traits.cellPitch : 1;
        boolean diamonds = dice.chance(0.6);
        double angle = diamonds ? Math.toRadians(dice.between(32, 58)) : dice.angle();
        double other = diamonds ? -angle : angle + Math.PI / 2;
        aPerX = STEPS * Math.cos(angle) / pitch;
        aPerY = STEPS * Math.rint(design.height * Math.sin(angle) / pitch) / design.height;
        bPerX = STEPS * Math.cos(other) / pitch;
        bPerY = STEPS * Math.rint(design.height * Math.sin(other) / pitch) / design.height;
        solidArea = (float) dice.between(0.8, 0.95);
        softness = (float) Math.min(0.5, 1.8 / pitch);
        tintContrast = (float) dice.between(0.45, 1);
        wallContrast = (float) dice.between(0.2, 0.6);
        shapeCell(dice.scaleBetween(2, 6), dice.between(0, 1), pitch);
    }

    private void shapeCell(double squareness, double sawTooth, double pitch) {
        double[] distances = new double[rank.length];
        double pull = sawTooth * Math.min(1, REACH / (0.95 * pitch)) / (aPerX * bPerY - aPerY * bPerX);
        for (int i = 0; i < rank.length; i++) {
            double a = i % STEPS + 0.5 - STEPS / 2.0;
            double b = (i >> 6) + 0.5 - STEPS / 2.0;
            distances[i] = Math.pow(Math.abs(a), squareness) + Math.pow(Math.abs(b), squareness);
            pullX[i] = (float) (pull * (b * aPerY - a * bPerY));
            pullY[i] = (float) (pull * (a * bPerX - b * aPerX));
        }
        double[] sorted = distances.clone();
        Arrays.sort(sorted);
        for (int i = 0; i < rank.length; i++) {
            rank[i] = (float) Arrays.binarySearch(sorted, distances[i]) / rank.length;
        }
    }

    /** The mean darkness that a faultless engraving has over a region of the surface. */
    Raster intended(Region region) {
        Raster tones = design.tones(region.grownBy(1));
        var darkness = new Raster(region);
        for (int y = 0; y < region.height(); y++) {
            float[] above = tones.rows[y];
            float[] row = tones.rows[y + 1];
            float[] below = tones.rows[y + 2];
            float[] target = darkness.rows[y];
            for (int x = 0; x < target.length; x++) {
                float tone = row[x + 1];
                float darkest = larger(larger(row[x], row[x + 2]), larger(above[x + 1], below[x + 1]));
                if (darkest > tone) {
                    tone += spread * (darkest - tone);
                }
                target[x] = curve[(int) (tone * TONES)];
            }
        }
        return darkness;
    }

    /** Unlike Math.max, spends no time on NaN and negative zero. */
    private static float larger(float a, float b) {
        return a > b ? a : b;
    }

    /** The darkness at one point of the surface, cells included. */
    float darkness(Raster mean, double x, double y) {
        if (!cells) {
            return mean.at(x, y);
        }
        // The offset makes truncation round down left of and above the origin too.
        int a = (int) (long) (aPerX * x + aPerY * y + 0x1p32) & (STEPS - 1);
        int b = (int) (long) (bPerX * x + bPerY * y + 0x1p32) & (STEPS - 1);
        int place = b * STEPS + a;
        float tone = mean.at(x + pullX[place], y + pullY[place]);
        if (tone <= 0) {
            return 0;
        }
        float area = tone * solidArea;
        float inCell = (float) Raster.clamp01((area * (1 + softness) - rank[place]) / softness);
        float contrast = tintContrast + (wallContrast - tintContrast) * tone;
        return tone + contrast * (inCell / solidArea - tone);
    }
}
