package burin.domain;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A small 8-bit grey picture, row by row. Its array is shared for speed, so nobody writes to it once it is here. */
public final class Patch {
    private final int width;
    private final int height;
    private final byte[] pixels;

    public Patch(int width, int height, byte[] pixels) {
        if (width <= 0 || height <= 0 || pixels.length != (long) width * height) {
            throw new IllegalArgumentException(pixels.length + " pixels do not fill " + width + "x" + height);
        }
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public byte[] pixels() {
        return pixels;
    }

    /** The grey value, 0 to 255. */
    public int at(int x, int y) {
        return pixels[y * width + x] & 0xff;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Patch patch && width == patch.width && Arrays.equals(pixels, patch.pixels);
    }

    @Override
    public int hashCode() {
        return 31 * width + Arrays.hashCode(pixels);
    }

    @Override
    public String toString() {
        return "Patch " + width + "x" + height;
    }
}
