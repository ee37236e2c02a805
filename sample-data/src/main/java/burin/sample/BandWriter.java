package burin.sample;

import burin.domain.Progress;
import burin.domain.Region;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.zip.Deflater;

/**
 * Renders an image in bands on several threads and writes them in order. The bands depend on the image alone, so any
 * number of threads gives the same bytes.
 *
 * @param greys renders a region of the image, 0 for black to 1 for white
 */
record BandWriter(TiffFormat format, Function<Region, Raster> greys) {
    private static final int TILE_WIDTH = 512;
    private static final int BAND_BYTES = 8 << 20;
    /** Many readers take a classic file's offsets as signed. */
    private static final long CLASSIC_LIMIT = Integer.MAX_VALUE;

    /** The file appears only once it is whole. */
    void write(Path file, int threads, Progress progress) throws IOException {
        Path partial = file.resolveSibling(file.getFileName() + ".part");
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            try (var channel = FileChannel.open(
                    partial,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.WRITE)) {
                var tiff = new TiffFile(channel, format);
                writeBands(tiff, pool, threads + 1, progress);
                tiff.finish(CLASSIC_LIMIT);
            }
            Files.move(partial, file, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            pool.shutdownNow();
            Files.deleteIfExists(partial);
        }
    }

    private void writeBands(TiffFile tiff, ExecutorService pool, int ahead, Progress progress) throws IOException {
        int rows = TiffFile.STRIP_ROWS * Math.max(1, Math.min(6, BAND_BYTES / TiffFile.STRIP_ROWS / format.rowBytes()));
        int bands = (format.height() + rows - 1) / rows;
        var pending = new ArrayDeque<CompletableFuture<List<ByteBuffer>>>();
        for (int written = 0; written < bands; written++) {
            while (pending.size() < Math.min(ahead, bands - written)) {
                int top = (written + pending.size()) * rows;
                pending.add(CompletableFuture.supplyAsync(
                        () -> strips(top, Math.min(rows, format.height() - top)), pool));
            }
            for (ByteBuffer strip : pending.remove().join()) {
                tiff.addStrip(strip);
            }
            progress.report(Progress.Stage.SIMULATING, (written + 1.0) / bands);
        }
    }

    private List<ByteBuffer> strips(int top, int rows) {
        int rowBytes = format.rowBytes();
        byte[] band = new byte[rows * rowBytes];
        for (int left = 0; left < format.width(); left += TILE_WIDTH) {
            Raster tile = greys.apply(new Region(left, top, Math.min(TILE_WIDTH, format.width() - left), rows));
            for (int y = 0; y < rows; y++) {
                format.pack(tile.rows[y], left, band, y * rowBytes);
            }
        }
        var strips = new ArrayList<ByteBuffer>();
        for (int y = 0; y < rows; y += TiffFile.STRIP_ROWS) {
            var strip = ByteBuffer.wrap(band, y * rowBytes, Math.min(TiffFile.STRIP_ROWS, rows - y) * rowBytes);
            strips.add(format.deflate() ? deflated(strip) : strip);
        }
        return strips;
    }

    private static ByteBuffer deflated(ByteBuffer strip) {
        var deflater = new Deflater(Deflater.BEST_SPEED);
        try {
            deflater.setInput(strip);
            deflater.finish();
            var packed = new ByteArrayOutputStream();
            byte[] chunk = new byte[1 << 16];
            while (!deflater.finished()) {
                packed.write(chunk, 0, deflater.deflate(chunk));
            }
            return ByteBuffer.wrap(packed.toByteArray());
        } finally {
            deflater.end();
        }
    }
}
