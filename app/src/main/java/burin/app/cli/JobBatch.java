package burin.app.cli;

import burin.domain.Progress;
import burin.inspection.JobFolder;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.function.BiFunction;
import java.util.function.IntSupplier;

/**
 * Runs one command's jobs, and goes on after a failure. Small jobs cannot keep the cores busy alone, so they run side by
 * side; they are still saved and told in the order given.
 */
final class JobBatch {
    private static final long SMALL_BYTES = 4_000_000;

    /** Bounds the memory on a large machine. */
    private static final int MOST_AT_ONCE = 8;

    private final BurinCommand burin;
    private final BiFunction<JobFolder, Progress, IntSupplier> work;
    private final Deque<CompletableFuture<IntSupplier>> running = new ArrayDeque<>();
    private final Set<Integer> statuses = new HashSet<>();

    private JobBatch(BurinCommand burin, BiFunction<JobFolder, Progress, IntSupplier> work) {
        this.burin = burin;
        this.work = work;
    }

    /** Returns the worst exit status. The work returns how to tell its outcome, which gives the job's status. */
    static int run(BurinCommand burin, List<JobFolder> jobs, BiFunction<JobFolder, Progress, IntSupplier> work) {
        var batch = new JobBatch(burin, work);
        int atOnce = Math.min(MOST_AT_ONCE, Runtime.getRuntime().availableProcessors() + 1);
        for (var job : jobs) {
            if (jobs.size() > 1 && job.bytes() < SMALL_BYTES) {
                batch.finishAllBut(atOnce - 1);
                batch.start(job);
            } else {
                batch.finishAllBut(0);
                batch.runAlone(job);
            }
        }
        batch.finishAllBut(0);
        return batch.statuses.contains(BurinCommand.OUR_FAULT)
                ? BurinCommand.OUR_FAULT
                : Collections.max(batch.statuses);
    }

    private void runAlone(JobFolder job) {
        IntSupplier ending;
        try (var progress = new ProgressLine(burin.err(), job.cylinder())) {
            ending = attempt(job, progress);
        }
        statuses.add(ending.getAsInt());
    }

    private void start(JobFolder job) {
        var earlier = List.copyOf(running);
        Progress inTurn = (stage, fraction) -> {
            if (stage == Progress.Stage.SAVING) {
                earlier.forEach(CompletableFuture::join);
            }
        };
        // In a pool of its own, the job's parallel steps stay on its one thread.
        var thread = new ForkJoinPool(1);
        running.add(CompletableFuture.supplyAsync(() -> attempt(job, inTurn), thread));
        thread.shutdown();
    }

    private IntSupplier attempt(JobFolder job, Progress progress) {
        try {
            return work.apply(job, progress);
        } catch (RuntimeException e) {
            return () -> burin.report(e);
        }
    }

    private void finishAllBut(int count) {
        while (running.size() > count) {
            statuses.add(running.remove().join().getAsInt());
        }
    }
}
