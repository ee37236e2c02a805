package burin.sample;

import java.util.Arrays;

/** The tones that fill a shape: 0 is blank and 1 is solid. */
@FunctionalInterface
interface Ink {
    /** Fills in the tones at x, x + step and so on. */
    void fillRow(float[] tones, double x, double step, double y);

    static Ink even(double tone) {
        return (tones, x, step, y) -> Arrays.fill(tones, (float) tone);
    }

    static Ink ramp(Box box, Dice dice) {
        double angle = dice.chance(0.7) ? dice.whole(0, 3) * Math.PI / 2 : dice.angle();
        double span = Math.abs(Math.cos(angle)) * box.width() + Math.abs(Math.sin(angle)) * box.height();
        double slopeX = Math.cos(angle) / span;
        double slopeY = Math.sin(angle) / span;
        return (tones, x, step, y) -> {
            double start = 0.5 + slopeX * (x - box.centreX()) + slopeY * (y - box.centreY());
            for (int i = 0; i < tones.length; i++) {
                tones[i] = (float) Raster.clamp01(start + slopeX * step * i);
            }
        };
    }

    /** Clouds of several sizes, often with a sharp contour as around an object. */
    static Ink photograph(double lightest, Dice dice) {
        long seed = dice.seed();
        double largest = dice.scaleBetween(70, 320);
        double detail = dice.between(0.35, 0.65);
        double contrast = dice.between(0.3, 0.6);
        double middle = dice.between(0.3, 0.55);
        double contour = dice.chance(0.6) ? dice.between(0.15, 0.4) : 0;
        return (tones, x, step, y) -> {
            Arrays.fill(tones, 0);
            double size = largest;
            double weight = contrast;
            for (int octave = 0; octave < 4; octave++) {
                addClouds(tones, Dice.hash(seed, octave), x / size, step / size, y / size, (float) weight);
                size /= 2.3;
                weight *= detail;
            }
            for (int i = 0; i < tones.length; i++) {
                double tone = middle + tones[i] + contour * (Raster.clamp01(tones[i] * largest) - 0.5);
                tones[i] = (float) (lightest + (1 - lightest) * Raster.clamp01(tone));
            }
        };
    }

    private static void addClouds(float[] tones, long seed, double x, double step, double y, float weight) {
        long row = (long) Math.floor(y);
        float down = ease((float) (y - row));
        int i = 0;
        for (long column = (long) Math.floor(x); i < tones.length; column++) {
            float left = weight * cloud(seed, column, row, down);
            float rise = weight * cloud(seed, column + 1, row, down) - left;
            int end = (int) Math.min(tones.length, Math.ceil((column + 1 - x) / step));
            for (double across = x + i * step - column; i < end; i++, across += step) {
                tones[i] += left + rise * ease((float) across);
            }
        }
    }

    private static float cloud(long seed, long column, long row, float down) {
        long columnSeed = Dice.hash(seed, column);
        float above = (int) Dice.hash(columnSeed, row) * 0x1p-31f;
        return above + down * ((int) Dice.hash(columnSeed, row + 1) * 0x1p-31f - above);
    }

    private static float ease(float t) {
        return t * t * (3 - 2 * t);
    }
}
