package burin.inference.runs;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import burin.domain.InputException;
import burin.domain.Progress;
import burin.domain.WholeFile;
import burin.inference.runs.RunStatus.State;
import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;

/** A run's folder. One process performs the run, and any other may watch or cancel it. Thread-safe. */
public final class Run {
    static final String RECORD = "record.json";

    private static final String STATUS = "status.json";
    private static final String CURVES = "curves.jsonl";
    private static final String CANCEL = "cancel";
    private static final long BETWEEN_REPORTS_NANOS = 400_000_000;
    private static final Gson JSON = new Gson();

    private final Path folder;
    private final Stored stored;

    private record Stored(String created, RunRecord record) {}

    private Run(Path folder) {
        this.folder = folder;
        this.stored = read(RECORD, Stored.class);
    }

    static Run open(Path folder) {
        return new Run(folder);
    }

    static Run create(Path folder, RunRecord record) {
        write(folder.resolve(STATUS), new RunStatus(State.NEW, 0, 0, ""));
        write(folder.resolve(RECORD), new Stored(Instant.now().toString(), record));
        return new Run(folder);
    }

    public int id() {
        return Integer.parseInt(folder.getFileName().toString());
    }

    /** The work keeps its checkpoints and results here. */
    public Path folder() {
        return folder;
    }

    /** What a child process printed. */
    public Path log() {
        return folder.resolve("log.txt");
    }

    public RunRecord record() {
        return stored.record();
    }

    public Instant created() {
        return Instant.parse(stored.created());
    }

    /** As it is on the disk now. */
    public RunStatus status() {
        var status = storedStatus();
        if (status.state() == State.RUNNING && !beingPerformed()) {
            // It may have ended in good order since it was read.
            status = storedStatus();
            return status.state() == State.RUNNING ? status.with(State.CRASHED, "") : status;
        }
        return status.state() == State.QUEUED && cancelRequested() ? status.with(State.CANCELLED, "") : status;
    }

    /** The points so far, in order. One that was added again after a resume counts once. */
    public List<CurvePoint> points() {
        var points = new LinkedHashMap<CurvePoint, CurvePoint>();
        try {
            var file = folder.resolve(CURVES);
            var text = Files.exists(file) ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8) : "";
            // A line may be half written.
            text.lines()
                    .filter(line -> line.endsWith("}"))
                    .map(line -> JSON.fromJson(line, CurvePoint.class))
                    .forEach(point -> points.put(new CurvePoint(point.plot(), point.series(), point.x(), 0), point));
        } catch (IOException | JsonParseException e) {
            throw damaged(CURVES, e);
        }
        return List.copyOf(points.values());
    }

    /** Adds to a live curve. A value that is not finite leaves a gap. */
    public synchronized void addPoint(String plot, String series, double x, double y) {
        try {
            if (Double.isFinite(y)) {
                var line = "\n" + JSON.toJson(new CurvePoint(plot, series, x, y));
                Files.writeString(folder.resolve(CURVES), line, CREATE, APPEND);
            }
        } catch (IOException e) {
            throw new InputException(folder + " cannot be written. Free some space, then resume the run.", e);
        }
    }

    /** Asks the run to stop at its next report of progress, or not to start. */
    public void cancel() {
        WholeFile.write(folder.resolve(CANCEL), Files::createFile);
    }

    /**
     * Does or resumes the work in this process, records how it ends, and throws what it throws.
     *
     * @param progress hears all that the work reports
     * @param work gets the progress through which it is cancelled
     */
    public void perform(Progress progress, Consumer<Progress> work) {
        try (var lock = RunLock.take(folder)) {
            var before = storedStatus();
            if (lock == null || before.state() == State.DONE) {
                throw new InputException("Run " + id() + " is " + (lock == null ? "running" : "done") + " already.");
            }
            if (before.state() != State.QUEUED) {
                Files.deleteIfExists(folder.resolve(CANCEL));
            }
            new Attempt(before, progress).run(work);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private final class Attempt implements Progress {
        private final long start = System.nanoTime();
        private final double earlierSeconds;
        private final Progress listener;
        private double fraction;
        private long lastReport = start - BETWEEN_REPORTS_NANOS;

        Attempt(RunStatus before, Progress listener) {
            this.earlierSeconds = before.seconds();
            this.fraction = before.fraction();
            this.listener = listener;
        }

        void run(Consumer<Progress> work) {
            try {
                stopIfCancelled();
                note(State.RUNNING, "");
                work.accept(this);
                fraction = 1;
                note(State.DONE, "");
            } catch (CancellationException e) {
                note(State.CANCELLED, "");
                throw e;
            } catch (RuntimeException | Error e) {
                note(State.FAILED, e instanceof InputException ? String.valueOf(e.getMessage()) : e.toString());
                throw e;
            }
        }

        @Override
        public synchronized void report(Stage stage, double done) {
            fraction = done;
            if (System.nanoTime() - lastReport >= BETWEEN_REPORTS_NANOS) {
                stopIfCancelled();
                note(State.RUNNING, "");
                lastReport = System.nanoTime();
            }
            listener.report(stage, done);
        }

        private void stopIfCancelled() {
            if (cancelRequested()) {
                throw new CancellationException("Run " + id() + " was cancelled.");
            }
        }

        private void note(State state, String message) {
            setStatus(new RunStatus(state, fraction, earlierSeconds + (System.nanoTime() - start) / 1e9, message));
        }
    }

    void markQueued() {
        var status = status();
        if (status.state().resumable()) {
            try {
                Files.deleteIfExists(folder.resolve(CANCEL));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            setStatus(status.with(State.QUEUED, ""));
        }
    }

    void setStatus(RunStatus status) {
        write(folder.resolve(STATUS), status);
    }

    private boolean cancelRequested() {
        return Files.exists(folder.resolve(CANCEL));
    }

    private boolean beingPerformed() {
        try {
            return RunLock.held(folder);
        } catch (IOException e) {
            throw damaged("lock", e);
        }
    }

    private RunStatus storedStatus() {
        return read(STATUS, RunStatus.class);
    }

    private <T> T read(String name, Class<T> type) {
        try {
            return Objects.requireNonNull(JSON.fromJson(Files.readString(folder.resolve(name)), type));
        } catch (IOException | RuntimeException e) {
            throw damaged(name, e);
        }
    }

    private static void write(Path file, Object value) {
        WholeFile.write(file, draft -> Files.writeString(draft, JSON.toJson(value)));
    }

    private InputException damaged(String name, Exception cause) {
        return new InputException(folder.resolve(name) + " is missing or damaged. Delete the run's folder.", cause);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Run run && folder.equals(run.folder);
    }

    @Override
    public int hashCode() {
        return folder.hashCode();
    }
}
