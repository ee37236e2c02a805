package burin.imaging.io;

import burin.domain.Orientation;
import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Decides where the planes of one image lie, and closes their files. */
final class PlaneStore implements AutoCloseable {
    private static final long MOST_PIXELS_IN_MEMORY = 32_000_000;

    private final Path scratchFolder;
    private final long mostInMemory;
    private final List<Runnable> closers = new ArrayList<>();

    PlaneStore(Path scratchFolder) {
        this(scratchFolder, MOST_PIXELS_IN_MEMORY);
    }

    PlaneStore(Path scratchFolder, long mostInMemory) {
        this.scratchFolder = scratchFolder;
        this.mostInMemory = mostInMemory;
    }

    /** For planes that are closed sooner. */
    PlaneStore another() {
        return new PlaneStore(scratchFolder, mostInMemory);
    }

    BandPlane empty(int width, int height) {
        if ((long) width * height <= mostInMemory) {
            return new MemoryPlane(width, height);
        }
        var file = new ScratchFile(scratchFolder, TilePlane.bytes(width, height));
        closers.add(file::close);
        return new TilePlane(file, width, height);
    }

    /** The file itself, if it is large and needs no decoding. */
    Optional<FilePlane> inPlace(ImageFile file, Decoder decoder) throws IOException {
        var header = decoder.header();
        var rows = decoder.plainRows();
        if (rows.isEmpty()
                || header.orientation() != Orientation.UPRIGHT
                || (long) header.width() * header.height() <= mostInMemory
                || !staysCached(file)) {
            return Optional.empty();
        }
        var plane = new FilePlane(file, rows.getAsLong(), header);
        closers.add(plane::close);
        return Optional.of(plane);
    }

    /** Short reads all over a file are slow on a share or a spinning disk, unless the system still has it in memory. */
    private static boolean staysCached(ImageFile file) {
        return file.size()
                < ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class)
                                .getTotalMemorySize()
                        / 3;
    }

    @Override
    public void close() {
        closers.forEach(Runnable::run);
    }
}
