package burin.imaging.io;

import burin.domain.InputException;
import burin.domain.Orientation;
import burin.domain.Progress;
import burin.domain.Region;
import com.sun.management.OperatingSystemMXBean;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Decodes and hashes a file, and puts every way in which that fails into a user's words. */
final class ImageLoader {
    private static final int CACHED_COLUMNS = 256;
    private static final long SURELY_CACHED_BYTES = 500_000_000;

    private ImageLoader() {}

    static TiledImage load(Path path, Path scratchFolder, Progress progress) {
        if (!Files.isRegularFile(path) || !Files.isReadable(path)) {
            throw new InputException(path + " is missing or not a readable file. Check its path and permissions.");
        }
        try (var file = new ImageFile(path)) {
            return load(file, scratchFolder, new Heartbeat(progress, Progress.Stage.READING));
        } catch (InputException | CancellationException e) {
            throw e;
        } catch (InterruptedException | ClosedByInterruptException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (UncheckedIOException | ExecutionException e) {
            throw refusal(path, Objects.requireNonNullElse(e.getCause(), e));
        } catch (IOException | RuntimeException e) {
            // Nonsense in a header surfaces as an unchecked exception, in the libraries too.
            throw refusal(path, e);
        }
    }

    private static TiledImage load(ImageFile file, Path scratchFolder, Heartbeat progress)
            throws IOException, InterruptedException, ExecutionException {
        var decoder = Decoder.of(file);
        var header = decoder.header();
        var rows = decoder.plainRows();
        var closers = new ArrayList<Runnable>();
        try {
            var hash = new FutureTask<>(() -> file.sha256(progress));
            Pyramid pyramid;
            if (rows.isPresent() && header.orientation() == Orientation.UPRIGHT && staysCached(file)) {
                var full = new FilePlane(file, rows.getAsLong(), header);
                closers.add(full::close);
                pyramid = new Pyramid(scratchFolder, full);
                closers.add(pyramid::close);
                pyramid.reduceInOrder(
                        (top, count, pixels) -> file.readHashing(
                                rows.getAsLong() + (long) top * full.width(), pixels, count * full.width(), progress),
                        progress);
                hash.run();
            } else {
                var scratch =
                        new ScratchFile(scratchFolder, TilePlane.bytes(header.uprightWidth(), header.uprightHeight()));
                closers.add(scratch::close);
                var full = new TilePlane(scratch, 0, header.uprightWidth(), header.uprightHeight());
                pyramid = new Pyramid(scratchFolder, full);
                closers.add(pyramid::close);
                Workers.start(hash);
                decodeUpright(decoder, full, scratchFolder, progress.part(0, 0.85));
                pyramid.reduce(progress.part(0.85, 1));
            }
            var sha256 = hash.get();
            file.stamp().requireUnchanged();
            return new TiledImage(file.path(), sha256, header, pyramid, closers);
        } catch (Throwable e) {
            closers.forEach(Runnable::run);
            throw e;
        }
    }

    /** Short reads all over a file are slow on a share or a spinning disk, unless the system still has it in memory. */
    private static boolean staysCached(ImageFile file) {
        return file.size() < SURELY_CACHED_BYTES
                || file.size()
                        < ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class)
                                        .getTotalMemorySize()
                                / 3;
    }

    private static void decodeUpright(Decoder decoder, TilePlane upright, Path scratchFolder, Progress progress)
            throws IOException {
        var header = decoder.header();
        if (header.orientation() == Orientation.UPRIGHT) {
            decode(decoder, upright, progress);
            return;
        }
        try (var scratch = new ScratchFile(scratchFolder, TilePlane.bytes(header.width(), header.height()))) {
            var stored = new TilePlane(scratch, 0, header.width(), header.height());
            decode(decoder, stored, progress.part(0, 0.6));
            turn(stored, header.orientation(), upright, progress.part(0.6, 1));
        }
    }

    private static void decode(Decoder decoder, TilePlane plane, Progress progress) throws IOException {
        boolean plain = decoder.format().type().plain();
        if (plain) {
            fill(decoder, plane, progress);
        }
        if (!plain || RangedDecoder.looksMarked(decoder.format(), plane)) {
            var rest = progress.part(plain ? 1 : 0, 1);
            fill(new RangedDecoder(decoder, rest), plane, rest);
        }
    }

    private static void fill(Decoder decoder, TilePlane plane, Progress progress) throws IOException {
        var sink = new RowSink(plane, progress);
        decoder.decode(sink);
        sink.finish();
    }

    private static void turn(TilePlane stored, Orientation orientation, TilePlane upright, Progress progress)
            throws IOException {
        new Bands(upright, progress).fillAll((band, pixels) -> {
            int width = band.width();
            int rows = band.height();
            int first = orientation.flipsY() ? upright.height() - band.bottom() : band.y();
            var source = new byte[width * rows];
            stored.read(
                    orientation.transposed() ? new Region(first, 0, rows, width) : new Region(0, first, width, rows),
                    ByteBuffer.wrap(source));
            int stepX = orientation.transposed() ? rows : 1;
            int stepY = orientation.transposed() ? 1 : width;
            // Short stretches keep a transposed source in the cache.
            for (int left = 0; left < width; left += CACHED_COLUMNS) {
                for (int y = 0; y < rows; y++) {
                    int start = (orientation.flipsY() ? rows - 1 - y : y) * stepY;
                    for (int x = left; x < Math.min(width, left + CACHED_COLUMNS); x++) {
                        pixels[y * width + x] = source[start + (orientation.flipsX() ? width - 1 - x : x) * stepX];
                    }
                }
            }
        });
    }

    private static InputException refusal(Path path, Throwable cause) {
        if (cause instanceof CancellationException cancelled) {
            throw cancelled;
        }
        String words;
        if (cause instanceof UnsupportedImageException) {
            words = " cannot be read: it uses " + cause.getMessage()
                    + ". Export it as an 8-bit or 16-bit TIFF, uncompressed or with LZW or Deflate.";
        } else if (cause instanceof FileSystemException) {
            // Windows lets a scanner lock the file that it writes.
            words = " cannot be opened. Wait until it is fully written, and check its permissions.";
        } else if (cause instanceof EOFException) {
            words = " is truncated: part of the image is missing. Wait until it is fully written, or copy it again.";
        } else {
            words = " is damaged" + (cause instanceof IOException ? " (" + cause.getMessage() + ")" : "")
                    + ". Copy or export it again.";
        }
        return new InputException(path + words, cause);
    }
}
