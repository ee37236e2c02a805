package burin.domain;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;

/** Writes a file whole or not at all. */
public final class WholeFile {
    private static final int ATTEMPTS = 150;
    private static final long BETWEEN_ATTEMPTS_NANOS = 20_000_000;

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
                patiently(file, target -> Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE));
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException e) {
            throw new InputException(
                    file + " cannot be written. "
                            + (Files.isRegularFile(file) ? "Close any program that has it open, or choose" : "Choose")
                            + " a writable folder with free space.",
                    e);
        }
    }

    /** Windows replaces no file while a reader, an indexer or a virus scanner has it or its draft open. */
    static void patiently(Path file, Content replacement) throws IOException {
        for (int attempt = 1; ; attempt++) {
            try {
                replacement.writeTo(file);
                return;
            } catch (FileSystemException e) {
                if (attempt == ATTEMPTS || Files.isDirectory(file)) {
                    throw e;
                }
                LockSupport.parkNanos(BETWEEN_ATTEMPTS_NANOS);
            }
        }
    }
}
