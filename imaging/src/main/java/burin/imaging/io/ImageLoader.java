package burin.imaging.io;

import burin.domain.InputException;
import burin.domain.Orientation;
import burin.domain.Progress;
import burin.domain.Region;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** Decodes and hashes a file, and puts every way in which that fails into a user's words. */
final class ImageLoader {
    private static final int CACHED_COLUMNS = 256;

    private ImageLoader() {}

    static TiledImage load(Path path, PlaneStore store, Progress progress) {
        if (!Files.isRegularFile(path) || !Files.isReadable(path)) {
            throw new InputException(path + " is missing or not a readable file. Check its path and permissions.");
        }
        try (var file = new ImageFile(path)) {
            return load(file, store, new Heartbeat(progress, Progress.Stage.READING));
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

    private static TiledImage load(ImageFile file, PlaneStore store, Heartbeat progress)
            throws IOException, InterruptedException, ExecutionException {
        var decoder = Decoder.of(file);
        var header = decoder.header();
        try {
            var hash = new FutureTask<>(() -> file.sha256(progress));
            var inPlace = store.inPlace(file, decoder).orElse(null);
            Pyramid pyramid;
            if (inPlace != null) {
                pyramid = new Pyramid(store, new RecallingPlane(inPlace));
                pyramid.reduceInOrder(
                        (top, count, pixels) ->
                                file.readHashing(inPlace.position(0, top), pixels, count * header.width(), progress),
                        progress);
                hash.run();
            } else {
                var full = store.empty(header.uprightWidth(), header.uprightHeight());
                pyramid = new Pyramid(store, full);
                Workers.start(hash);
                decodeUpright(decoder, full, store, progress.part(0, 0.85));
                pyramid.reduce(progress.part(0.85, 1));
            }
            var sha256 = hash.get();
            file.stamp().requireUnchanged();
            return new TiledImage(file.path(), sha256, header, pyramid, store);
        } catch (Throwable e) {
            store.close();
            throw e;
        }
    }

    private static void decodeUpright(Decoder decoder, BandPlane upright, PlaneStore store, Progress progress)
            throws IOException {
        var header = decoder.header();
        if (header.orientation() == Orientation.UPRIGHT) {
            decode(decoder, upright, progress);
            return;
        }
        try (var temporary = store.another()) {
            var stored = temporary.empty(header.width(), header.height());
            decode(decoder, stored, progress.part(0, 0.6));
            turn(stored, header.orientation(), upright, progress.part(0.6, 1));
        }
    }

    private static void decode(Decoder decoder, BandPlane plane, Progress progress) throws IOException {
        boolean plain = decoder.format().type().plain();
        if (plain) {
            fill(decoder, plane, progress);
        }
        if (!plain || RangedDecoder.looksMarked(decoder.format(), plane)) {
            var rest = progress.part(plain ? 1 : 0, 1);
            fill(new RangedDecoder(decoder, rest), plane, rest);
        }
    }

    private static void fill(Decoder decoder, BandPlane plane, Progress progress) throws IOException {
        var sink = new RowSink(plane, progress);
        decoder.decode(sink);
        sink.finish();
    }

    private static void turn(BandPlane stored, Orientation orientation, BandPlane upright, Progress progress)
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
            words = " cannot be read: it uses " + cause.getMessage();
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
