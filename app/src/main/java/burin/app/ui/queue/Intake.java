package burin.app.ui.queue;

import burin.app.ui.Jobs;
import burin.domain.Job;
import burin.domain.Progress;
import burin.domain.Recipe;
import burin.domain.Review;
import burin.domain.Shape;
import burin.inspection.Inspector;
import burin.inspection.JobFolder;
import burin.inspection.WatchedFolder;
import burin.inspection.Workspace;
import burin.sample.SampleJob;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Inspects jobs one after another in the background, however they arrive. */
public final class Intake {
    private static final Duration LOOK_EVERY = Duration.seconds(2);

    private final Workspace workspace;
    private final Jobs jobs;
    private final Consumer<String> showProblem;
    private final BiConsumer<Review, Boolean> finished;
    private final ObservableList<Entry> pending = FXCollections.observableArrayList();
    private final PauseTransition untilNextLook = new PauseTransition(LOOK_EVERY);
    private @Nullable WatchedFolder watched;
    private String watchRecipe = Recipe.DEFAULT_NAME;
    private String watchProblem = "";

    /** Belongs to the inspecting thread, and loads its model when the first job comes. */
    private @Nullable Inspector inspector;

    /** A job that waits or runs. */
    public final class Entry {
        private final String cylinder;
        private final Runnable dealtWith;
        private final Jobs.Task task;

        private Entry(
                String cylinder,
                boolean byHand,
                BiFunction<Inspector, Progress, Inspector.Result> run,
                Runnable dealtWith) {
            this.cylinder = cylinder;
            this.dealtWith = dealtWith;
            task = jobs.start(
                    Jobs.Lane.INSPECT,
                    progress -> {
                        var review = run.apply(inspector(), progress).review();
                        dealtWith.run();
                        return review;
                    },
                    review -> {
                        pending.remove(this);
                        finished.accept(review, byHand);
                    },
                    problem -> {
                        pending.remove(this);
                        showProblem.accept(problem);
                    });
        }

        public String cylinder() {
            return cylinder;
        }

        public Jobs.Task task() {
            return task;
        }

        void cancel() {
            task.cancel();
            pending.remove(this);
            jobs.run(Jobs.Lane.WRITE, dealtWith);
        }
    }

    /**
     * Starts with nothing to do.
     *
     * @param finished hears of each stored inspection, and whether a person had asked for it
     */
    public Intake(Workspace workspace, Jobs jobs, Consumer<String> showProblem, BiConsumer<Review, Boolean> finished) {
        this.workspace = workspace;
        this.jobs = jobs;
        this.showProblem = showProblem;
        this.finished = finished;
        untilNextLook.setOnFinished(event -> look());
    }

    /** The running job comes first. */
    public ObservableList<Entry> pending() {
        return pending;
    }

    public void add(Job job) {
        pending.add(new Entry(
                job.cylinder(),
                true,
                (inspector, progress) ->
                        inspector.inspect(workspace.movedFiles().followed(job), progress),
                () -> {}));
    }

    public void add(JobFolder folder) {
        add(folder, Recipe.DEFAULT_NAME, true, () -> {});
    }

    public void addSample() {
        var folder = new JobFolder(workspace.folder().resolve("sample"));
        jobs.submit(
                Jobs.Lane.OPEN,
                () -> {
                    SampleJob.copyTo(folder.path());
                    return folder;
                },
                this::add);
    }

    /** Null stops watching. */
    public void watch(@Nullable WatchedFolder folder) {
        watched = folder;
        watchProblem = "";
        look();
    }

    /** Sets the recipe for watched jobs that name none. */
    void watchWith(String recipe) {
        watchRecipe = recipe;
    }

    public @Nullable Path watchedFolder() {
        return watched == null ? null : watched.folder();
    }

    public void close() {
        watch(null);
        jobs.run(Jobs.Lane.INSPECT, () -> {
            if (inspector != null) {
                inspector.close();
            }
        });
    }

    private void add(JobFolder folder, String recipe, boolean byHand, Runnable dealtWith) {
        pending.add(new Entry(
                folder.cylinder(),
                byHand,
                (inspector, progress) -> (byHand
                                ? Optional.<Review>empty()
                                : folder.alreadyInspected(workspace.reviews(), recipe))
                        .map(review -> new Inspector.Result(review, false))
                        .orElseGet(() -> inspector.inspect(folder, Shape.CYLINDER, recipe, progress)),
                dealtWith));
    }

    private void look() {
        untilNextLook.stop();
        var folder = watched;
        if (folder == null) {
            return;
        }
        jobs.submit(
                Jobs.Lane.WATCH,
                () -> folder.arrivals(Instant.now()),
                arrivals -> {
                    arrivals.forEach(arrival -> add(arrival.job(), watchRecipe, false, arrival.done()));
                    watchProblem = "";
                    untilNextLook.playFromStart();
                },
                problem -> {
                    // A share that is down is reported once, and picked up again when it is back.
                    if (!problem.equals(watchProblem)) {
                        showProblem.accept(problem);
                    }
                    watchProblem = problem;
                    untilNextLook.playFromStart();
                });
    }

    private Inspector inspector() {
        if (inspector == null) {
            inspector = new Inspector(workspace, null);
        }
        return inspector;
    }
}
