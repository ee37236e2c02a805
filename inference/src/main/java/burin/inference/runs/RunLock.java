package burin.inference.runs;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Held by whoever works on a run. The system lets go of it when a process ends, however that happens. */
final class RunLock implements AutoCloseable {
    /** Closing any channel to a file drops all of this process's locks on it, so a held file is not opened again. */
    private static final Set<Path> HELD = new HashSet<>();

    private final Path file;
    private final FileChannel channel;

    private RunLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Null if somebody holds it. */
    static @Nullable RunLock take(Path folder) throws IOException {
        var file = folder.toRealPath().resolve("lock");
        synchronized (HELD) {
            if (HELD.contains(file)) {
                return null;
            }
            var channel = FileChannel.open(file, CREATE, WRITE);
            if (channel.tryLock() == null) {
                channel.close();
                return null;
            }
            HELD.add(file);
            return new RunLock(file, channel);
        }
    }

    static boolean held(Path folder) throws IOException {
        synchronized (HELD) {
            try (var lock = take(folder)) {
                return lock == null;
            }
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (HELD) {
            HELD.remove(file);
            channel.close();
        }
    }
}
