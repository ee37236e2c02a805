package burin.app.cli;

import burin.domain.Progress;
import burin.lab.recordings.RecordingList;
import burin.lab.recordings.Survey;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "recordings", description = "Show what Burin reads from a folder of recordings, and what it skips.")
@SuppressWarnings("NullAway.Init")
final class RecordingsCommand implements Callable<Integer> {
    @ParentCommand
    LabCommand lab;

    @Parameters(paramLabel = "DIR")
    Path folder;

    @Override
    public Integer call() {
        var surveys = Survey.of(folder, RecordingList.read(folder), Progress.SILENT);
        lab.burin.out().println(TableText.of(Survey.table(surveys)));
        var problems = surveys.stream()
                .map(Survey::problem)
                .filter(problem -> !problem.isEmpty())
                .toList();
        problems.forEach(lab.burin.err()::println);
        return problems.isEmpty() ? BurinCommand.DONE : BurinCommand.BAD_INPUT;
    }
}
