package burin.imaging.io;

import burin.domain.InputException;
import burin.domain.Patch;
import burin.domain.Progress;
import burin.domain.Region;
import burin.domain.Resolution;
import burin.domain.WholeFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * An image file of any size as upright 8-bit grey, 0 black, with its reductions. A large one is read from the file
 * itself or from a scratch file, until it is closed. Any number of threads may read at once.
 */
public final class TiledImage implements AutoCloseable {
    private final Path file;
    private final String sha256;
    private final Header header;
    private final Pyramid pyramid;
    private final PlaneStore store;

    TiledImage(Path file, String sha256, Header header, Pyramid pyramid, PlaneStore store) {
        this.file = file;
        this.sha256 = sha256;
        this.header = header;
        this.pyramid = pyramid;
        this.store = store;
    }

    /**
     * Decodes the whole file once.
     *
     * @throws InputException if the file cannot be used or the scratch folder cannot hold it
     */
    public static TiledImage open(Path file, Path scratchFolder, Progress progress) {
        return ImageLoader.load(file, new PlaneStore(scratchFolder), progress);
    }

    public Path file() {
        return file;
    }

    /** The file's SHA-256 in lower-case hexadecimal. */
    public String sha256() {
        return sha256;
    }

    public int width() {
        return width(0);
    }

    public int height() {
        return height(0);
    }

    /** What the file states, if anything. */
    public Optional<Resolution> resolution() {
        return Optional.ofNullable(header.uprightResolution());
    }

    /** How many pages the file holds. The image is the first. */
    public int pages() {
        return header.pages();
    }

    /** Level k is reduced 2^k times by box means; the last is at most 128 pixels a side. */
    public int levels() {
        return pyramid.levels();
    }

    public int width(int level) {
        return pyramid.level(level).width();
    }

    public int height(int level) {
        return pyramid.level(level).height();
    }

    /** Reads a region given in that level's pixels. Outside the image its edge pixels repeat. */
    public Patch read(int level, Region region) {
        var pixels = new byte[Math.toIntExact(region.areaPixels())];
        read(level, region, ByteBuffer.wrap(pixels));
        return new Patch(region.width(), region.height(), pixels);
    }

    /** As {@link #read(int, Region)}, into the start of a buffer. */
    public void read(int level, Region region, ByteBuffer pixels) {
        pyramid.level(level).read(region, pixels);
    }

    /**
     * Writes the image as 8-bit grey PNG, whole or not at all, replacing a file of that name.
     *
     * @throws InputException if the target cannot be written or is the image's own file
     */
    public void writePng(Path target, Progress progress) {
        WholeFile.write(target, draft -> {
            if (Files.exists(target) && Files.exists(file) && Files.isSameFile(target, file)) {
                throw new InputException(target + " is the image being converted. Choose another name.");
            }
            try (var output = Files.newOutputStream(draft)) {
                new PngWriter(output).write(this, progress);
            }
        });
    }

    @Override
    public void close() {
        store.close();
    }
}
