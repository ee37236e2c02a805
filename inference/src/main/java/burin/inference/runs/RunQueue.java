package burin.inference.runs;

import burin.inference.runs.RunStatus.State;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Starts queued runs one at a time, oldest first, each in a child process. The queue itself is on the disk: after
 * closing, the present child finishes alone, and the waiting runs start when a queue is next opened.
 */
public final class RunQueue implements AutoCloseable {
    private final Runs runs;
    private final Function<Run, List<String>> command;
    private final Consumer<Throwable> faults;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> {
        var starter = new Thread(work, "run queue");
        starter.setDaemon(true);
        return starter;
    });

    /**
     * Starts at once on what is queued.
     *
     * @param command gives the command line of a process that performs a run
     * @param faults hears when the runs cannot be read
     */
    public RunQueue(Runs runs, Function<Run, List<String>> command, Consumer<Throwable> faults) {
        this.runs = runs;
        this.command = command;
        this.faults = faults;
        thread.execute(this::drain);
    }

    public Run submit(RunRecord record) {
        var run = runs.create(record);
        resume(run);
        return run;
    }

    /** Queues a run that is new or has stopped short of its end. */
    public void resume(Run run) {
        run.markQueued();
        thread.execute(this::drain);
    }

    private void drain() {
        try {
            for (var waiting = in(State.QUEUED); !waiting.isEmpty(); waiting = in(State.QUEUED)) {
                if (in(State.RUNNING).isEmpty()) {
                    performInChild(waiting.get(0));
                } else {
                    TimeUnit.SECONDS.sleep(1);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException e) {
            faults.accept(e);
        }
    }

    private List<Run> in(State state) {
        return runs.all().stream().filter(run -> run.status().state() == state).toList();
    }

    private void performInChild(Run run) throws InterruptedException {
        String ending;
        try {
            var child = new ProcessBuilder(command.apply(run))
                    .redirectErrorStream(true)
                    .redirectOutput(Redirect.appendTo(run.log().toFile()))
                    .start();
            child.getOutputStream().close();
            int exitStatus = child.waitFor();
            if (exitStatus == 0) {
                return;
            }
            ending = "Its process ended with status " + exitStatus + "; see " + run.log() + ".";
        } catch (IOException e) {
            ending = "Its process could not start: " + e.getMessage();
        }
        var status = run.status();
        if (status.state() == State.QUEUED || status.state() == State.CRASHED) {
            run.setStatus(status.with(State.CRASHED, ending));
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
