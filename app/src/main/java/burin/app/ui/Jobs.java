package burin.app.ui;

import burin.domain.Progress;
import burin.inspection.records.Lock;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The bridge between threads and the screen: runs work in the background, and delivers on the JavaFX thread. */
public final class Jobs implements AutoCloseable {
    private static final int CLOSING_SECONDS = 20;
    /** How long tasks leave the cores to a person's request: enough to store a judgement and draw the next finding. */
    private static final long RIGHT_OF_WAY_NANOS = 70_000_000;

    /** Each lane is one thread, so its work runs in order and never waits for another lane's. */
    public enum Lane {
        WRITE,
        READ,
        SEARCH,
        INSPECT,
        OPEN,
        TILES,
        LEARN,
        QUALITY,
        RECORDS,
        WATCH,
        RUNS,
        LAB,
        DEVICE
    }

    /** Asks for the password that some work needs. It runs one of the two. */
    @FunctionalInterface
    public interface Gate {
        void ask(boolean wasWrong, Consumer<String> retry, Consumer<String> giveUp);
    }

    /** How far a task has come. */
    public record Step(Progress.Stage stage, double fraction) {}

    private final Map<Lane, ExecutorService> lanes = new EnumMap<>(Lane.class);
    private final Function<Throwable, String> explain;
    private final Consumer<String> showProblem;
    private final Gate gate;
    private volatile boolean closed;
    private volatile long lastRequest = System.nanoTime() - RIGHT_OF_WAY_NANOS;

    public Jobs(Function<Throwable, String> explain, Consumer<String> showProblem, Gate gate) {
        this.gate = gate;
        this.explain = explain;
        this.showProblem = showProblem;
        for (var lane : Lane.values()) {
            lanes.put(lane, Executors.newSingleThreadExecutor(work -> {
                var thread = new Thread(work, "burin " + lane);
                thread.setDaemon(true);
                return thread;
            }));
        }
    }

    public void run(Lane lane, Runnable work) {
        submit(
                lane,
                () -> {
                    work.run();
                    return true;
                },
                done -> {});
    }

    public <T> void submit(Lane lane, Supplier<T> work, Consumer<T> done) {
        submit(lane, work, done, showProblem);
    }

    /** A failure arrives as one line for a person. Work that the lock refuses is done again with the password. */
    public <T> void submit(Lane lane, Supplier<T> work, Consumer<T> done, Consumer<String> failed) {
        attempt(lane, "", work, done, failed);
    }

    private <T> void attempt(Lane lane, String password, Supplier<T> work, Consumer<T> done, Consumer<String> failed) {
        if (closed) {
            return;
        }
        if (lane == Lane.WRITE || lane == Lane.READ) {
            lastRequest = System.nanoTime();
        }
        Objects.requireNonNull(lanes.get(lane)).execute(() -> {
            try {
                T result = Lock.offering(() -> password, work);
                deliver(() -> done.accept(result));
            } catch (Lock.Closed refusal) {
                deliver(() ->
                        gate.ask(refusal.wrongPassword(), typed -> attempt(lane, typed, work, done, failed), failed));
            } catch (RuntimeException | Error e) {
                if (!(e instanceof CancellationException)) {
                    var problem = explain.apply(e);
                    deliver(() -> failed.accept(problem));
                }
            }
        });
    }

    /** Starts work that reports progress. Once cancelled, it delivers only if it finished all the same. */
    public <T> Task start(Lane lane, Function<Progress, T> work, Consumer<T> done, Consumer<String> failed) {
        var task = new Task();
        submit(
                lane,
                () -> {
                    task.stopIfCancelled();
                    return work.apply(task::report);
                },
                done,
                failed);
        return task;
    }

    private void deliver(Runnable action) {
        Platform.runLater(() -> {
            if (!closed) {
                action.run();
            }
        });
    }

    /** Cancels long tasks and waits for the rest, so that every decision already taken is stored. */
    @Override
    public void close() {
        closed = true;
        lanes.values().forEach(ExecutorService::shutdown);
        try {
            for (var lane : lanes.values()) {
                lane.awaitTermination(CLOSING_SECONDS, TimeUnit.SECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Long work that can be watched and cancelled. */
    public final class Task {
        private final SimpleObjectProperty<@Nullable Step> step = new SimpleObjectProperty<>();
        private final AtomicBoolean announced = new AtomicBoolean();
        private volatile @Nullable Step newest;
        private volatile boolean cancelled;

        private Task() {}

        /** Null while the task waits for its turn. */
        public ReadOnlyObjectProperty<@Nullable Step> step() {
            return step;
        }

        public void cancel() {
            cancelled = true;
        }

        private void stopIfCancelled() {
            if (cancelled || closed) {
                throw new CancellationException();
            }
        }

        /** Whole percents, and one delivery under way at most, keep a chatty task from flooding the window. */
        private void report(Progress.Stage stage, double fraction) {
            LockSupport.parkNanos(lastRequest + RIGHT_OF_WAY_NANOS - System.nanoTime());
            stopIfCancelled();
            var reached = new Step(stage, Math.floor(100 * fraction) / 100);
            if (!reached.equals(newest)) {
                newest = reached;
                if (announced.compareAndSet(false, true)) {
                    deliver(() -> {
                        announced.set(false);
                        step.set(newest);
                    });
                }
            }
        }
    }
}
