package burin.domain.records;

import java.nio.file.Path;

/** Where a file lay, and how it looked from outside, when it was hashed. */
public record FoundFile(Path path, long bytes, long modifiedMillis) {
    /** A missing file has no bytes. */
    public static FoundFile now(Path path) {
        return new FoundFile(path, path.toFile().length(), path.toFile().lastModified());
    }

    public boolean unchanged() {
        return equals(now(path));
    }
}
