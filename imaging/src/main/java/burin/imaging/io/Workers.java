package burin.imaging.io;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;

/** Spreads numbered tasks over the cores. Unlike a parallel stream, it leaves nothing running after a failure. */
final class Workers {
    /** Each holds a band or two, so this bounds the memory. */
    private static final int MOST_THREADS = 16;

    private Workers() {}

    @FunctionalInterface
    interface Task {
        void run(int index) throws IOException;
    }

    static void forEach(int count, Task task) throws IOException {
        var next = new AtomicInteger();
        var failure = new AtomicReference<Throwable>();
        Runnable work = () -> {
            try {
                for (int index = next.getAndIncrement();
                        index < count && failure.get() == null;
                        index = next.getAndIncrement()) {
                    task.run(index);
                }
            } catch (IOException | RuntimeException | Error e) {
                failure.compareAndSet(null, e);
            }
        };
        int threads =
                Math.min(count, Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()));
        Stream.generate(() -> CompletableFuture.runAsync(work, Workers::start))
                .limit(threads)
                .toList()
                .forEach(CompletableFuture::join);
        if (failure.get() instanceof IOException e) {
            throw e;
        } else if (failure.get() instanceof RuntimeException e) {
            throw e;
        } else if (failure.get() instanceof Error e) {
            throw e;
        }
    }

    static void start(Runnable work) {
        var thread = new Thread(work, "image-reading");
        thread.setDaemon(true);
        thread.start();
    }
}
