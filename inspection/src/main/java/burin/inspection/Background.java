package burin.inspection;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** A value that is computed on a thread of its own. */
final class Background<T> {
    private final CompletableFuture<T> future;

    Background(String name, Supplier<T> work) {
        future = CompletableFuture.supplyAsync(work, task -> new Thread(task, name).start());
    }

    /** Waits, and throws what the work threw. */
    T get() {
        try {
            return future.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** Waits, and says whether there is a value. */
    boolean succeeded() {
        return future.handle((value, failure) -> failure == null).join();
    }
}
