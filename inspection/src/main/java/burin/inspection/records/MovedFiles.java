package burin.inspection.records;

import burin.domain.Folders;
import burin.domain.Inspection;
import burin.domain.Job;
import burin.domain.Progress;
import burin.domain.Sha256;
import burin.domain.records.FoundFile;
import burin.storage.Database;
import burin.storage.FoundFileStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds archived scans and engraving files by their hashes. Inspections keep the paths that they were made from. */
public final class MovedFiles {
    private static final String IMAGE = "(?i)[^.].*\\.(tiff?|btf|tf8|png|jpe?g|bmp)|(engraving|scan).*";

    private final FoundFileStore store;

    /**
     * What a search came upon.
     *
     * @param matched the images that some inspection was made from
     */
    public record Search(int images, int matched, int unreadable) {}

    public MovedFiles(Database database) {
        store = new FoundFileStore(database);
    }

    /** Hashes the images in and below a folder, except those that an earlier search has. */
    public Search search(Path folder, Progress progress) {
        var images = Folders.readableFiles(folder.toAbsolutePath().normalize()).stream()
                .filter(file -> file.getFileName().toString().matches(IMAGE))
                .toList();
        int matched = 0;
        int unreadable = 0;
        for (int index = 0; index < images.size(); index++) {
            double done = (double) index / images.size();
            try {
                var hash = hash(FoundFile.now(images.get(index)), () -> progress.report(Progress.Stage.READING, done));
                matched += store.inspected(hash) ? 1 : 0;
            } catch (IOException e) {
                unreadable++;
            }
        }
        return new Search(images.size(), matched, unreadable);
    }

    private String hash(FoundFile file, Runnable heartbeat) throws IOException {
        heartbeat.run();
        var known = store.hashOf(file);
        if (known.isPresent()) {
            return known.get();
        }
        var hash = Sha256.of(file.path(), heartbeat);
        store.add(file, hash);
        return hash;
    }

    /** Where the very files of an inspection are now. A find comes first, since a rescan may have taken the old path. */
    public List<Path> of(Inspection inspection) {
        var files = inspection.job().files();
        return IntStream.range(0, files.size())
                .mapToObj(index -> found(inspection.hashes().get(index)).orElse(files.get(index)))
                .toList();
    }

    /** The job with its missing files followed, for inspecting it again. */
    public Job followed(Job job) {
        return job.withFiles(job.files().stream()
                .map(file -> Files.exists(file)
                        ? file
                        : store.lastHash(job.cylinder(), file)
                                .flatMap(this::found)
                                .orElse(file))
                .toList());
    }

    private Optional<Path> found(String sha256) {
        return store.withHash(sha256).stream()
                .filter(FoundFile::unchanged)
                .map(FoundFile::path)
                .findFirst();
    }
}
