package burin.app.cli;

import burin.app.studies.Studies;
import burin.domain.InputException;
import burin.inference.runs.Run;
import burin.inference.runs.RunRecord;
import burin.lab.Contrast;
import burin.lab.Exports;
import burin.lab.Report;
import burin.lab.Result;
import burin.lab.Sweep;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "lab",
        description = "Run studies on recordings and data sets. They never touch the model that inspects.",
        subcommands = {RecordingsCommand.class, PreviewCommand.class, DiagnoseCommand.class},
        modelTransformer = StudyCommand.ForEachStudy.class)
@SuppressWarnings("NullAway.Init")
final class LabCommand {
    @ParentCommand
    BurinCommand burin;

    @Command(description = "Run one trial of a folder that --plan prepared.")
    void trial(
            @Parameters(paramLabel = "DIR") Path folder,
            @Parameters(paramLabel = "INDEX", description = "From 1.") int index) {
        try (var line = new ProgressLine(burin.err(), "trial " + index)) {
            Studies.lab(burin::workspace).performTrial(new Sweep(folder), index, line);
        }
    }

    @Command(description = "Write the results of a planned folder whose trials are done, and add it to the runs.")
    int gather(@Parameters(paramLabel = "DIR") Path folder) {
        return finish(Studies.lab().gather(new Sweep(folder), burin.workspace().runs()), folder);
    }

    @Command(description = "Run a study again from its record, if its data are unchanged.")
    int repeat(
            @Parameters(paramLabel = "RUN", description = "A run's number, or a folder of results.") String run,
            @Option(names = "--out", paramLabel = "DIR", required = true) Path out) {
        return start(Studies.lab().repetition(sweep(run).plan()), out);
    }

    @Command(description = "Write a finished run's tables, plots and models.")
    void export(
            @Parameters(paramLabel = "RUN") String run,
            @Option(names = "--out", paramLabel = "DIR", required = true) Path out) {
        sweep(run).export(out);
    }

    @Command(description = "Show finished runs side by side.")
    void compare(
            @Parameters(paramLabel = "RUN", arity = "2..*", description = "Numbers, or folders of results.")
                    List<String> runs,
            @Option(names = "--out", paramLabel = "DIR") @Nullable Path out) {
        var results = new LinkedHashMap<String, Result>();
        runs.forEach(run -> results.put(run, sweep(run).result()));
        show(Contrast.of(results), out);
    }

    private Sweep sweep(String run) {
        return new Sweep(
                run.matches("\\d{1,9}")
                        ? burin.workspace().runs().get(Integer.parseInt(run)).folder()
                        : Path.of(run));
    }

    /** Performs a new run in this process. */
    int start(RunRecord record, Path out) {
        if (new Sweep(out).hasTrials()) {
            throw new InputException(out + " holds the trials of a plan. Choose another folder.");
        }
        Exports.requireWritable(out);
        return finish(burin.workspace().runs().create(record), out);
    }

    private int finish(Run run, Path out) {
        if (!RunsCommand.perform(burin, run)) {
            return BurinCommand.OUR_FAULT;
        }
        var sweep = new Sweep(run.folder());
        sweep.export(out);
        show(sweep.result().report(), null);
        burin.err().println("Run " + run.id() + " is in " + out.toAbsolutePath().normalize() + ".");
        return sweep.plan().skippedFiles() ? BurinCommand.BAD_INPUT : BurinCommand.DONE;
    }

    /** Prints the tables, and writes tables and plots if there is a folder for them. */
    void show(Report report, @Nullable Path out) {
        report.tables().forEach(table -> burin.out().println(TableText.of(table)));
        if (out != null) {
            Exports.writeAll(report, out);
        }
    }
}
