package burin.app.cli;

import burin.domain.Recipe;
import burin.domain.Shape;
import burin.domain.StoredFinding;
import burin.inspection.Inspector;
import burin.inspection.JobFolder;
import burin.inspection.TruthImport;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.Callable;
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
        var statuses = new HashSet<Integer>();
        try (var inspector = new Inspector(burin.workspace(), null)) {
            for (var job : folders.stream().map(JobFolder::new).distinct().toList()) {
                try {
                    statuses.add(importJob(inspector, job));
                } catch (RuntimeException e) {
                    statuses.add(burin.report(e));
                }
            }
        }
        return statuses.contains(BurinCommand.OUR_FAULT) ? BurinCommand.OUR_FAULT : Collections.max(statuses);
    }

    private int importJob(Inspector inspector, JobFolder job) {
        var truth = new TruthImport(burin.workspace(), job);
        Inspector.Result result;
        try (var progress = new ProgressLine(burin.err(), job.cylinder())) {
            result = inspector.inspect(job, flat ? Shape.FLAT : Shape.CYLINDER, recipe, progress);
            if (result.review().inspection().comparison() != null) {
                result = new Inspector.Result(truth.label(result.review(), by, progress), false);
            }
        }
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
