package burin.imaging.io;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.SPARSE;
import static java.nio.file.StandardOpenOption.WRITE;

import burin.domain.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** A file that the operating system removes when it is closed or the process dies. */
final class ScratchFile implements AutoCloseable {
    private final Path folder;
    private final SharedChannel channel;

    ScratchFile(Path folder, long bytes) {
        this.folder = folder;
        try {
            long free = Files.createDirectories(folder).toFile().getUsableSpace();
            if (free < bytes) {
                throw new IOException((bytes >> 20) + 1 + " MB are needed and " + (free >> 20) + " MB are free");
            }
            channel = new SharedChannel(
                    folder.resolve(UUID.randomUUID() + ".tiles"), CREATE_NEW, READ, WRITE, SPARSE, DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    void write(ByteBuffer bytes, long position) {
        try {
            channel.write(bytes, position);
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    void read(ByteBuffer bytes, long position) {
        try {
            channel.read(bytes, position);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        channel.close();
    }

    private InputException unwritable(IOException cause) {
        return new InputException(
                "Cannot keep working files in " + folder + " (" + cause.getMessage()
                        + "). Free some disk space or choose a writable workspace.",
                cause);
    }
}
