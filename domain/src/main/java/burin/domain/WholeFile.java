package burin.domain;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes a file whole or not at all. */
public final class WholeFile {
    private WholeFile() {}

    /** Writes what a file is to hold. */
    @FunctionalInterface
    public interface Content {
        void writeTo(Path newFile) throws IOException;
    }

    /**
     * Creates the file's folder if need be, and replaces a file of that name.
     *
     * @throws InputException if it cannot be written
     */
    public static void write(Path file, Content content) {
        var partial = file.toAbsolutePath().resolveSibling("." + UUID.randomUUID() + ".partial");
        try {
            Files.createDirectories(partial.getParent());
            try {
                content.writeTo(partial);
                try (var written = FileChannel.open(partial, StandardOpenOption.WRITE)) {
                    written.force(true);
                }
                Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException e) {
            throw new InputException(file + " cannot be written. Choose a writable folder with free space.", e);
        }
    }
}
