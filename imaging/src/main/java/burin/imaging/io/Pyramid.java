package burin.imaging.io;

import burin.domain.Progress;
import burin.domain.Region;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The halvings of a picture. The first is computed when it is read, and the others are stored. */
final class Pyramid {
    private static final int SMALLEST_SIDE = 128;
    private static final int FIRST_STORED = 2;

    /** Few enough to stay in the processor's cache from reading to halving. */
    private static final int ROWS_IN_ORDER = 8;

    private final Plane full;

    private final List<Plane> levels = new ArrayList<>();
    private final List<BandPlane> stored = new ArrayList<>();

    /** Hands over whole rows of the picture. */
    @FunctionalInterface
    interface RowSource {
        void read(int top, int count, byte[] pixels) throws IOException;
    }

    Pyramid(PlaneStore store, Plane full) {
        this.full = full;
        levels.add(full);
        while (Math.max(full.width(), full.height()) > SMALLEST_SIDE << (levels.size() - 1)) {
            var halved = new HalvedPlane(levels.get(levels.size() - 1), levels.size());
            if (levels.size() < FIRST_STORED) {
                levels.add(halved);
            } else {
                var plane = store.empty(halved.width(), halved.height());
                stored.add(plane);
                levels.add(plane);
            }
        }
    }

    int levels() {
        return levels.size();
    }

    Plane level(int level) {
        return levels.get(level);
    }

    /** Derives the stored levels on all cores. */
    void reduce(Progress progress) throws IOException {
        if (!stored.isEmpty()) {
            RowSource rows =
                    (top, count, pixels) -> full.read(new Region(0, top, full.width(), count), ByteBuffer.wrap(pixels));
            new Bands(stored.get(0), progress.part(0, 0.9))
                    .fillAll((band, pixels) -> quarter(rows, band, BandPlane.BAND_ROWS, pixels));
        }
        reduceFurther(progress.part(0.9, 1));
    }

    /** Derives the stored levels from rows that are asked for once each, from top to bottom. */
    void reduceInOrder(RowSource rows, Progress progress) throws IOException {
        if (!stored.isEmpty()) {
            new Bands(stored.get(0), progress.part(0, 0.9))
                    .fillInOrder((band, pixels) -> quarter(rows, band, ROWS_IN_ORDER, pixels));
        }
        reduceFurther(progress.part(0.9, 1));
    }

    private void quarter(RowSource rows, Region band, int rowsAtOnce, byte[] pixels) throws IOException {
        var strip = new byte[rowsAtOnce * full.width()];
        int bottom = Math.min(full.height(), 4 * band.bottom());
        for (int top = 4 * band.y(); top < bottom; top += rowsAtOnce) {
            int count = Math.min(rowsAtOnce, bottom - top);
            rows.read(top, count, strip);
            HalvedPlane.halve(strip, full.width(), count, 1);
            HalvedPlane.halve(strip, level(1).width(), Plane.ceilDiv(count, 2), 2);
            int at = (top / 4 - band.y()) * band.width();
            System.arraycopy(strip, 0, pixels, at, Plane.ceilDiv(count, 4) * band.width());
        }
    }

    private void reduceFurther(Progress progress) throws IOException {
        for (int index = 1; index < stored.size(); index++) {
            var halved = new HalvedPlane(stored.get(index - 1), FIRST_STORED + index);
            var share = progress.part(1 - Math.pow(4, 1 - index), 1 - Math.pow(4, -index));
            new Bands(stored.get(index), share).fillAll((band, pixels) -> halved.read(band, ByteBuffer.wrap(pixels)));
        }
        progress.report(Progress.Stage.READING, 1);
    }
}
