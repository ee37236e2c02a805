package burin.imaging.io;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.SPARSE;
import static java.nio.file.StandardOpenOption.WRITE;

import burin.domain.InputException;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/**
 * A file that the operating system removes when it is closed or the process dies. The channel is asynchronous only
 * because an ordinary one closes for all threads as soon as one of them is interrupted.
 */
final class ScratchFile implements AutoCloseable {
    private final Path folder;
    private final AsynchronousFileChannel channel;

    ScratchFile(Path folder, long bytes) {
        this.folder = folder;
        try {
            long free = Files.getFileStore(Files.createDirectories(folder)).getUsableSpace();
            if (free < bytes) {
                throw new IOException((bytes >> 20) + 1 + " MB are needed and " + (free >> 20) + " MB are free");
            }
            channel = AsynchronousFileChannel.open(
                    folder.resolve(UUID.randomUUID() + ".tiles"),
                    Set.of(CREATE_NEW, READ, WRITE, SPARSE, DELETE_ON_CLOSE),
                    new CallingThread());
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    void write(ByteBuffer bytes, long position) {
        try {
            for (long at = position; bytes.hasRemaining(); ) {
                at += await(channel.write(bytes, at));
            }
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    void read(ByteBuffer bytes, long position) {
        try {
            for (long at = position; bytes.hasRemaining(); ) {
                int count = await(channel.read(bytes, at));
                if (count < 0) {
                    throw new EOFException("These tiles were never written");
                }
                at += count;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private InputException unwritable(IOException cause) {
        return new InputException(
                "Cannot keep working files in " + folder + " (" + cause.getMessage()
                        + "). Free some disk space or choose a writable workspace.",
                cause);
    }

    private static int await(Future<Integer> transfer) throws IOException {
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return transfer.get();
                } catch (InterruptedException e) {
                    interrupted = true;
                } catch (ExecutionException e) {
                    throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Spares each small read the hand-over to another thread. */
    private static final class CallingThread extends AbstractExecutorService {
        @Override
        public void execute(Runnable task) {
            task.run();
        }

        @Override
        public void shutdown() {}

        @Override
        public List<Runnable> shutdownNow() {
            return List.of();
        }

        @Override
        public boolean isShutdown() {
            return false;
        }

        @Override
        public boolean isTerminated() {
            return false;
        }

        @Override
        public boolean awaitTermination(long timeout, TimeUnit unit) {
            return false;
        }
    }
}
