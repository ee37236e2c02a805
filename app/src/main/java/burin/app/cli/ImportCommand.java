package burin.app.cli;

import burin.domain.Progress;
import burin.domain.Recipe;
import burin.domain.Shape;
import burin.domain.StoredFinding;
import burin.inspection.Inspector;
import burin.inspection.JobFolder;
import burin.inspection.TruthImport;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.IntSupplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(name = "import", description = "Inspect jobs, then label their findings from each job's truth.csv.")
@SuppressWarnings("NullAway.Init")
final class ImportCommand implements Callable<Integer> {
    @ParentCommand
    BurinCommand burin;

    @Parameters(paramLabel = "JOB", arity = "1..*", description = "A folder with engraving.*, scan*.* and truth.csv.")
    List<Path> folders;

    @Option(names = "--flat", description = "The scan does not wrap: a press proof or any flat part.")
    boolean flat;

    @Option(names = "--recipe", paramLabel = "NAME", description = "For jobs that name none. Default: default.")
    String recipe = Recipe.DEFAULT_NAME;

    @Option(names = "--by", paramLabel = "NAME", description = "Who the labels are from. Default: truth.csv.")
    String by = "truth.csv";

    @Override
    public Integer call() {
        var jobs = folders.stream().map(JobFolder::new).distinct().toList();
        try (var inspector = new Inspector(burin.workspace(), null)) {
            return JobBatch.run(burin, jobs, (job, progress) -> importJob(inspector, job, progress));
        }
    }

    private IntSupplier importJob(Inspector inspector, JobFolder job, Progress progress) {
        var truth = new TruthImport(burin.workspace(), job);
        var inspected = inspector.inspect(job, flat ? Shape.FLAT : Shape.CYLINDER, recipe, progress);
        var result = inspected.review().inspection().comparison() == null
                ? inspected
                : new Inspector.Result(truth.label(inspected.review(), by, progress), false);
        return () -> tell(job, result);
    }

    private int tell(JobFolder job, Inspector.Result result) {
        int status = InspectCommand.tell(burin, result);
        long marked = result.review().findings().stream()
                .filter(StoredFinding::marked)
                .count();
        if (marked > 0) {
            burin.err().println(job.cylinder() + ": known defects that had no candidate and were marked: " + marked);
        }
        return status;
    }
}
