package burin.imaging.io;

import burin.domain.Orientation;
import burin.domain.Resolution;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What a file says of its picture. Sizes and resolution are as stored, before the picture is set upright. */
record Header(
        int width,
        int height,
        Orientation orientation,
        @Nullable Resolution resolution,
        int pages) {
    static final double MM_PER_INCH = 25.4;
    private static final int LONGEST_SIDE = 500_000;
    private static final long MOST_PIXELS = 40_000_000_000L;
    /** Programs that know no resolution write 72 or 96 per inch, far coarser than any real scan. */
    private static final double COARSEST_PER_MM = 97 / MM_PER_INCH;

    static Header plain(int width, int height, @Nullable Resolution resolution) throws IOException {
        requireSize(width, height);
        return new Header(width, height, Orientation.UPRIGHT, resolution, 1);
    }

    static void requireSize(long width, long height) throws IOException {
        if (width < 1 || height < 1) {
            throw new IOException("it claims " + width + " x " + height + " pixels");
        }
        if (width > LONGEST_SIDE || height > LONGEST_SIDE || width * height > MOST_PIXELS) {
            throw new UnsupportedImageException(
                    width + " x " + height + " pixels, too large for the limits of " + LONGEST_SIDE
                            + " a side and 40 gigapixels",
                    "If that is its true size, export it at a lower resolution.");
        }
    }

    /** For what is decoded in one piece. Several files are open at once. */
    static void requireMemory(long bytes, String piece) throws UnsupportedImageException {
        if (bytes > Runtime.getRuntime().maxMemory() / 5) {
            throw new UnsupportedImageException(piece + ", too large to decode at once");
        }
    }

    static @Nullable Resolution resolution(double xPerMm, double yPerMm) {
        boolean plausible = xPerMm > 0 && yPerMm > 0 && Double.isFinite(xPerMm + yPerMm);
        return plausible && Math.max(xPerMm, yPerMm) > COARSEST_PER_MM ? new Resolution(xPerMm, yPerMm) : null;
    }

    int uprightWidth() {
        return orientation.transposed() ? height : width;
    }

    int uprightHeight() {
        return orientation.transposed() ? width : height;
    }

    @Nullable
    Resolution uprightResolution() {
        return resolution != null && orientation.transposed()
                ? new Resolution(resolution.yPerMm(), resolution.xPerMm())
                : resolution;
    }
}
