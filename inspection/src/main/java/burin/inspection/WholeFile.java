package burin.inspection;

import burin.domain.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes a file so that a reader finds either all of it or none. */
public final class WholeFile {
    /** Fills a new file. */
    @FunctionalInterface
    public interface Content {
        void writeTo(Path file) throws IOException;
    }

    private WholeFile() {}

    /** Creates the file's folder if need be. */
    public static void write(Path file, Content content) {
        var target = file.toAbsolutePath();
        var draft = target.resolveSibling(".burin-" + UUID.randomUUID() + ".part");
        try {
            Files.createDirectories(draft.getParent());
            try {
                content.writeTo(draft);
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new InputException(file + " cannot be written. Check the folder and the free disk space.", e);
        }
    }
}
