package burin.inspection;

import burin.domain.Progress;
import burin.imaging.io.TiledImage;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;

/** The open image files of one job. */
public final class JobImages implements AutoCloseable {
    private static final int STEPS = 1000;

    private final List<TiledImage> images;

    private JobImages(List<TiledImage> images) {
        this.images = images;
    }

    /** Decodes the engraving file and the scans side by side. The first file that fails stops the others. */
    public static JobImages open(List<Path> files, Path scratchFolder, Progress progress) {
        var steps = new AtomicIntegerArray(files.size());
        var failed = new AtomicInteger(-1);
        var openings = IntStream.range(0, files.size())
                .mapToObj(i -> new Background<>("read", () -> {
                    try {
                        return TiledImage.open(files.get(i), scratchFolder, (stage, fraction) -> {
                            if (failed.get() >= 0) {
                                throw new CancellationException();
                            }
                            steps.set(i, (int) (STEPS * fraction));
                            int sum = IntStream.range(0, files.size())
                                    .map(steps::get)
                                    .sum();
                            progress.report(stage, sum / (double) (STEPS * files.size()));
                        });
                    } catch (RuntimeException | Error e) {
                        failed.compareAndSet(-1, i);
                        throw e;
                    }
                }))
                .toList();
        var opened = new JobImages(openings.stream()
                .filter(Background::succeeded)
                .map(Background::get)
                .toList());
        if (failed.get() >= 0) {
            opened.close();
            openings.get(failed.get()).get(); // Throws the first failure.
        }
        return opened;
    }

    public TiledImage engraving() {
        return images.get(0);
    }

    public List<TiledImage> scans() {
        return images.subList(1, images.size());
    }

    List<String> hashes() {
        return images.stream().map(TiledImage::sha256).toList();
    }

    List<Integer> pages() {
        return images.stream().map(TiledImage::pages).toList();
    }

    @Override
    public void close() {
        images.forEach(TiledImage::close);
    }
}
