package burin.imaging.io;

import burin.domain.Region;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps each thread's last large region, because a pass over a tile is followed by many close looks within it. */
final class RecallingPlane extends Plane {
    private static final int SMALLEST_KEPT = 1 << 20;
    private static final int LARGEST_KEPT = 3 << 20;

    private final Plane source;
    private final Map<Thread, Kept> kept = new ConcurrentHashMap<>();

    private record Kept(Region region, ByteBuffer pixels) {}

    RecallingPlane(Plane source) {
        super(source.width(), source.height());
        this.source = source;
    }

    @Override
    void readInside(Region region, ByteBuffer pixels, int offset, int stride) {
        var last = kept.get(Thread.currentThread());
        if (last != null && last.region.contains(region)) {
            int first = (region.y() - last.region.y()) * last.region.width() + region.x() - last.region.x();
            for (int y = 0; y < region.height(); y++) {
                pixels.put(offset + y * stride, last.pixels, first + y * last.region.width(), region.width());
            }
            return;
        }
        source.readInside(region, pixels, offset, stride);
        if (region.areaPixels() >= SMALLEST_KEPT && region.areaPixels() <= LARGEST_KEPT) {
            var copy = last == null ? ByteBuffer.allocate(LARGEST_KEPT) : last.pixels;
            for (int y = 0; y < region.height(); y++) {
                copy.put(y * region.width(), pixels, offset + y * stride, region.width());
            }
            kept.put(Thread.currentThread(), new Kept(region, copy));
        }
    }
}
