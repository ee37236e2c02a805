package burin.imaging.registration;

import burin.domain.Region;
import burin.imaging.io.TiledImage;

/**
 * How much an image's greys vary, seen on a level that still shows a small mark but has lost the sensor's noise.
 *
 * @param withinLines the largest range within one column, or within one row if that is less. Uneven light leaves it
 *     small, as it changes only along the camera's line.
 */
record Variety(int overall, int withinLines) {
    private static final int MOST_PIXELS = 2_000_000;

    static Variety of(TiledImage image) {
        int level = Math.min(2, image.levels() - 1);
        while (level < image.levels() - 1 && (long) image.width(level) * image.height(level) > MOST_PIXELS) {
            level++;
        }
        var overview = image.read(level, new Region(0, 0, image.width(level), image.height(level)));
        int width = overview.width();
        int height = overview.height();
        byte[] pixels = overview.pixels();
        return new Variety(
                widestRange(pixels, 1, 0, pixels.length, 1),
                Math.min(widestRange(pixels, width, 1, height, width), widestRange(pixels, height, width, width, 1)));
    }

    private static int widestRange(byte[] pixels, int lines, int lineStep, int length, int step) {
        int widest = 0;
        for (int line = 0; line < lines; line++) {
            int low = 255;
            int high = 0;
            for (int i = 0; i < length; i++) {
                int grey = pixels[line * lineStep + i * step] & 0xff;
                low = Math.min(low, grey);
                high = Math.max(high, grey);
            }
            widest = Math.max(widest, high - low);
        }
        return widest;
    }
}
