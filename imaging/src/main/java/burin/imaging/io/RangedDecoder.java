package burin.imaging.io;

import burin.domain.Progress;
import burin.domain.Region;
import burin.imaging.io.SampleType.Kind;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.function.Consumer;

/**
 * Reads a file twice: first to learn the range of its samples, then to fit that range into 8 bits. It serves files that
 * do not say which value is white, and 16-bit scans in which a camera marks bad pixels with 65,535.
 */
final class RangedDecoder implements Decoder {
    private static final int MARK = 65_535;
    /** A 16-bit copy of an 8-bit picture holds only multiples of this, and there 65,535 is simply white. */
    private static final int WIDENING = 257;
    /** Floating-point samples below this are shares of white, and others are counts. */
    private static final double LARGEST_SHARE = 16;

    private static final int PROBED_ROWS = 32;
    private static final int PIXELS_PER_MARK = 100;

    private final Decoder source;
    private final PixelFormat stored;
    private final SampleType type;
    private final PixelFormat narrow;
    private final Progress progress;
    private final Range range = new Range();

    RangedDecoder(Decoder source, Progress progress) throws UnsupportedImageException {
        this.source = source;
        this.stored = source.format();
        this.type = stored.type();
        this.narrow = stored.inBytes();
        this.progress = progress;
    }

    /** Whether a file that was read as 16-bit came out dark but for a few white pixels. */
    static boolean looksMarked(PixelFormat format, BandPlane plane) {
        if (!format.depthIsOpen()) {
            return false;
        }
        var row = new byte[plane.width()];
        int inversion = format.whiteIsZero() ? 0xff : 0;
        long white = 0;
        for (int probe = 0; probe < PROBED_ROWS; probe++) {
            plane.read(
                    new Region(0, (2 * probe + 1) * plane.height() / (2 * PROBED_ROWS), row.length, 1),
                    ByteBuffer.wrap(row));
            for (byte pixel : row) {
                int grey = (pixel ^ inversion) & 0xff;
                if (grey == 255) {
                    white++;
                } else if (grey >= 64) {
                    return false;
                }
            }
        }
        return white * PIXELS_PER_MARK < (long) PROBED_ROWS * row.length;
    }

    @Override
    public Header header() {
        return source.header();
    }

    @Override
    public PixelFormat format() {
        return narrow;
    }

    @Override
    public void decode(Rows sink) throws IOException {
        source.decode((format, top, bottom) -> this::survey);
        double high = range.marked && !range.detailed ? MARK : range.high;
        double span = high - range.low;
        double gain = type.kind() == Kind.FLOAT && span < LARGEST_SHARE ? 255 / Math.max(1, span) : 1;
        double step = 1;
        while (span * gain + 0.5 >= 256 * step) {
            step *= 4;
        }
        var scale = new Scale(range.low, gain, step);
        source.decode((format, top, bottom) -> narrowing(scale, sink.run(narrow, top, bottom)));
    }

    private void survey(byte[] row) {
        var samples = ByteBuffer.wrap(row).order(type.order());
        var seen = new Range();
        boolean markable = stored.depthIsOpen();
        for (int x = 0; x < header().width(); x++) {
            for (int channel = 0; channel < stored.colourChannels(); channel++) {
                seen.add(type.read(samples, x * stored.channels() + channel), markable);
            }
        }
        if (!Double.isFinite(seen.high - seen.low)) {
            throw new UncheckedIOException(new IOException("some of its pixels are not numbers"));
        }
        synchronized (range) {
            range.add(seen);
            progress.report(Progress.Stage.READING, 0);
        }
    }

    private Consumer<byte[]> narrowing(Scale scale, Consumer<byte[]> run) {
        double opaque =
                type.kind() == Kind.FLOAT ? 1 : Math.scalb(1.0, type.bits() - (type.kind() == Kind.SIGNED ? 1 : 0)) - 1;
        var opacity = new Scale(0, 255 / opaque, 1);
        var bytes = new byte[narrow.rowBytes(header().width())];
        return row -> {
            var samples = ByteBuffer.wrap(row).order(type.order());
            for (int index = 0; index < bytes.length; index++) {
                bytes[index] = (index % stored.channels() < stored.colourChannels() ? scale : opacity)
                        .apply(type.read(samples, index));
            }
            run.accept(bytes);
        };
    }

    /** For counts, this keeps the highest 8 of the bits in use, as a plain file does. */
    private record Scale(double black, double gain, double step) {
        byte apply(double sample) {
            return (byte) (int) Math.max(0, Math.min(255, ((sample - black) * gain + 0.5) / step));
        }
    }

    /** Always includes 0, and leaves marks out. */
    private static final class Range {
        private double low;
        private double high;
        private boolean marked;
        private boolean detailed;

        void add(double sample, boolean markable) {
            if (markable && sample == MARK) {
                marked = true;
            } else {
                low = Math.min(low, sample);
                high = Math.max(high, sample);
                detailed = detailed || (int) sample % WIDENING != 0;
            }
        }

        void add(Range other) {
            low = Math.min(low, other.low);
            high = Math.max(high, other.high);
            marked |= other.marked;
            detailed |= other.detailed;
        }
    }
}
