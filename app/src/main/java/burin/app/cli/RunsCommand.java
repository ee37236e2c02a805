package burin.app.cli;

import burin.app.studies.Studies;
import burin.domain.Codes;
import burin.domain.InputException;
import burin.domain.Progress;
import burin.inference.runs.Run;
import burin.inspection.learning.Training;
import burin.lab.Lab;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "runs", description = "List trainings and lab runs, or cancel, resume or delete one.")
@SuppressWarnings("NullAway.Init")
final class RunsCommand implements Runnable {
    @ParentCommand
    BurinCommand burin;

    @Override
    public void run() {
        for (var run : burin.workspace().runs().all()) {
            var status = run.status();
            burin.out()
                    .printf(
                            Locale.ROOT,
                            "%4d  %-9s %3.0f %% %6.0f s  %s%n",
                            run.id(),
                            Codes.of(status.state()),
                            100 * status.fraction(),
                            status.seconds(),
                            (run.record().title() + "  " + status.message()).strip());
        }
    }

    @Command(description = "Ask a run to stop. It keeps its checkpoint.")
    void cancel(@Parameters(paramLabel = "RUN") int id) {
        var run = burin.workspace().runs().get(id);
        var state = run.status().state();
        if (!state.active()) {
            throw new InputException("Run " + id + " is " + Codes.of(state) + ", so there is nothing to cancel.");
        }
        run.cancel();
    }

    @Command(description = "Go on with a run from its checkpoint, in this process.")
    void resume(@Parameters(paramLabel = "RUN") int id) {
        perform(burin, burin.workspace().runs().get(id));
    }

    @Command(description = "Delete a run's folder. Models that it made stay.")
    void delete(@Parameters(paramLabel = "RUN") int id) {
        var runs = burin.workspace().runs();
        runs.delete(runs.get(id));
    }

    /** Performs a run of any kind in this process, and says whether it came to its end. */
    static boolean perform(BurinCommand burin, Run run) {
        try (var line = new ProgressLine(burin.err(), "run " + run.id())) {
            run.perform(line, progress -> work(burin, run, progress));
            return true;
        } catch (CancellationException e) {
            burin.err().println("Run " + run.id() + " was cancelled. \"burin runs resume " + run.id() + "\" goes on.");
            return false;
        }
    }

    private static void work(BurinCommand burin, Run run, Progress progress) {
        switch (run.record().kind()) {
            case Lab.KIND -> Studies.lab(burin::workspace).perform(run, burin.err()::println, progress);
            case Training.KIND -> TrainCommand.work(burin, run, progress);
            case Training.CHECK_KIND -> LabelsCommand.work(burin, run, progress);
            default -> throw new InputException("Run " + run.id() + " was made by a newer Burin. Update Burin.");
        }
    }
}
