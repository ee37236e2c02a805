package burin.domain;

import java.util.concurrent.CancellationException;

/** Hears how far a long task has come, from any thread, and cancels it by throwing from a report. */
@FunctionalInterface
public interface Progress {
    Progress SILENT = (stage, fraction) -> {};

    /** What a task is busy with. */
    enum Stage {
        SIMULATING,
        READING,
        ALIGNING,
        COMPARING,
        SCORING,
        SAVING,
        TRAINING
    }

    /**
     * Reports the finished share of the whole task, 0 to 1.
     *
     * @throws CancellationException when the task should stop
     */
    void report(Stage stage, double fraction);

    /** The progress of a step that takes up the given stretch of this task. */
    default Progress part(double from, double to) {
        return (stage, fraction) -> report(stage, from + fraction * (to - from));
    }
}
