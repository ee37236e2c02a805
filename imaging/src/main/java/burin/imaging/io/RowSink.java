package burin.imaging.io;

import burin.domain.Progress;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Turns a file's rows into a plane of 8-bit grey. How many bits a 16-bit file really uses is known only at its end, so
 * each row keeps its own highest eight, and darker rows are shifted down afterwards; that loses nothing more.
 */
final class RowSink implements Rows {
    private static final byte[] NO_BAND = {};

    private final BandPlane plane;
    private final Bands bands;
    private final Progress progress;
    private final int[] depthOfRow;
    private volatile boolean whiteIsZero;

    RowSink(BandPlane plane, Progress progress) {
        this.plane = plane;
        this.bands = new Bands(plane, progress.part(0, 0.9));
        this.progress = progress.part(0.9, 1);
        this.depthOfRow = new int[plane.height()];
    }

    @Override
    public Consumer<byte[]> run(PixelFormat format, int top, int bottom) {
        whiteIsZero = format.whiteIsZero();
        return new Run(format, top, bottom)::add;
    }

    void finish() throws IOException {
        if (!bands.complete()) {
            throw new EOFException();
        }
        var depths = Arrays.stream(depthOfRow).summaryStatistics();
        if (depths.getMin() == depths.getMax()) {
            return;
        }
        int inversion = whiteIsZero ? 0xff : 0;
        new Bands(plane, progress).fillAll((band, pixels) -> {
            plane.read(band, ByteBuffer.wrap(pixels));
            for (int row = 0; row < band.height(); row++) {
                int shift = depths.getMax() - depthOfRow[band.y() + row];
                for (int at = row * band.width(); shift > 0 && at < (row + 1) * band.width(); at++) {
                    pixels[at] = (byte) (((pixels[at] ^ inversion) & 0xff) >> shift ^ inversion);
                }
            }
        });
    }

    private final class Run {
        private final PixelFormat format;
        private final int bottom;
        private final int[] samples;
        private byte[] band = NO_BAND;
        private int firstHeld;
        private int y;

        private Run(PixelFormat format, int top, int bottom) {
            this.format = format;
            this.bottom = bottom;
            this.samples = new int[plane.width() * format.channels()];
            this.firstHeld = top;
            this.y = top;
        }

        void add(byte[] row) {
            if (y == firstHeld) {
                band = bands.borrow();
            }
            depthOfRow[y] = format.toGrey(row, plane.width(), samples, band, (y - firstHeld) * plane.width());
            y++;
            if (y % BandPlane.BAND_ROWS == 0 || y == bottom) {
                bands.write(firstHeld, y - firstHeld, band);
                firstHeld = y;
            }
        }
    }
}
