package burin.imaging.io;

import burin.domain.Progress;
import burin.domain.Region;
import java.io.IOException;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Lends working arrays to the threads that fill a plane, and reports how much of it they have written. */
final class Bands {
    private final BandPlane plane;
    private final int arrayBytes;
    private final Progress progress;
    private final Queue<byte[]> spare = new ConcurrentLinkedQueue<>();
    private long rowsWritten;

    /** Computes a band into the start of an array of stale bytes. */
    @FunctionalInterface
    interface Filler {
        void fill(Region band, byte[] pixels) throws IOException;
    }

    /** Each array holds a band, and room for a word to run over. */
    Bands(BandPlane plane, Progress progress) {
        this.plane = plane;
        this.arrayBytes = plane.width() * BandPlane.BAND_ROWS + 2 * Long.BYTES;
        this.progress = progress;
    }

    byte[] borrow() {
        var array = spare.poll();
        return array == null ? new byte[arrayBytes] : array;
    }

    /** Stores the rows and takes the array back. */
    void write(int top, int rows, byte[] pixels) {
        plane.write(top, rows, pixels);
        spare.add(pixels);
        synchronized (this) {
            rowsWritten += rows;
            progress.report(Progress.Stage.READING, Math.min(1, (double) rowsWritten / plane.height()));
        }
    }

    /** A progressive JPEG fills the plane several times. */
    synchronized boolean complete() {
        return rowsWritten > 0 && rowsWritten % plane.height() == 0;
    }

    void fillAll(Filler filler) throws IOException {
        Workers.forEach(plane.bands(), index -> fill(index, filler));
    }

    void fillInOrder(Filler filler) throws IOException {
        for (int index = 0; index < plane.bands(); index++) {
            fill(index, filler);
        }
    }

    private void fill(int index, Filler filler) throws IOException {
        var band = plane.band(index);
        var pixels = borrow();
        filler.fill(band, pixels);
        write(band.y(), band.height(), pixels);
    }
}
