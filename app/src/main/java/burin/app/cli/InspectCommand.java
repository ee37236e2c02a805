package burin.app.cli;

import burin.domain.FileNames;
import burin.domain.InputException;
import burin.domain.Job;
import burin.domain.Recipe;
import burin.domain.Shape;
import burin.domain.WholeFile;
import burin.inspection.Inspector;
import burin.inspection.JobFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
        name = "inspect",
        description = "Compare scans with their engraving file, store the result and write it as JSON.",
        customSynopsis = {
            "burin inspect JOB... --out DIR [OPTIONS]",
            "       burin inspect --engraving FILE --scan FILE... --id NAME --out DIR [OPTIONS]"
        })
@SuppressWarnings("NullAway.Init")
final class InspectCommand implements Callable<Integer> {
    @ParentCommand
    BurinCommand burin;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "JOB", description = "A folder with engraving.* and scan*.*, named as the cylinder.")
    List<Path> folders = new ArrayList<>();

    @Option(names = "--engraving", paramLabel = "FILE", description = "The engraving file, instead of a folder.")
    @Nullable
    Path engraving;

    @Option(names = "--scan", paramLabel = "FILE", description = "A scan; repeat it for a second recording.")
    List<Path> scans = new ArrayList<>();

    @Option(names = "--id", paramLabel = "NAME", description = "The cylinder's id.")
    @Nullable
    String id;

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "Receives <id>.json for each job.")
    Path out;

    @Option(names = "--flat", description = "The scan does not wrap: a press proof or any flat part.")
    boolean flat;

    @Option(names = "--model", paramLabel = "FILE", description = "Default: the active model.")
    @Nullable
    Path model;

    @Option(names = "--recipe", paramLabel = "NAME", description = "For jobs that name none. Default: default.")
    String recipe = Recipe.DEFAULT_NAME;

    @Override
    public Integer call() {
        Inspector.loadLibraries();
        var shape = flat ? Shape.FLAT : Shape.CYLINDER;
        if (folders.isEmpty() && engraving != null && id != null && !scans.isEmpty()) {
            var files = new ArrayList<>(scans);
            files.add(0, engraving);
            var job = Job.of(id, files, shape).withRecipe(recipe);
            IntSupplier ending;
            try (var inspector = new Inspector(burin.workspace(), model);
                    var progress = new ProgressLine(burin.err(), id)) {
                ending = inspect(id, () -> inspector.inspect(job, progress));
            }
            return ending.getAsInt();
        }
        if (folders.isEmpty() || engraving != null || id != null || !scans.isEmpty()) {
            throw new ParameterException(
                    spec.commandLine(), "Give either job folders, or --engraving, --scan and --id.");
        }
        return inspectFolders(shape);
    }

    private int inspectFolders(Shape shape) {
        var jobs = folders.stream().map(JobFolder::new).distinct().toList();
        // Paths that differ only in letter case are equal where they name one file.
        var names = new HashSet<Path>();
        for (var job : jobs) {
            if (!names.add(out.resolve(job.cylinder() + ".json"))) {
                throw new ParameterException(
                        spec.commandLine(),
                        "Two jobs are named " + job.cylinder()
                                + ", so one result would replace the other. Inspect them apart.");
            }
        }
        try (var inspector = new Inspector(burin.workspace(), model)) {
            return JobBatch.run(
                    burin,
                    jobs,
                    (job, progress) -> inspect(job.cylinder(), () -> inspector.inspect(job, shape, recipe, progress)));
        }
    }

    private IntSupplier inspect(String cylinder, Supplier<Inspector.Result> run) {
        var file = FileNames.in(out, cylinder + ".json");
        try {
            // Should this process die, no older result may pass for this one.
            Files.createDirectories(out.toAbsolutePath().normalize());
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw new InputException(file + " cannot be written. Choose a folder that you may write to.", e);
        }
        var result = run.get();
        var review = result.review();
        var json = ResultJson.of(review, burin.workspace().reviews());
        WholeFile.write(file, draft -> Files.writeString(draft, json + "\n"));
        return () -> tell(burin, result);
    }

    /** Says how an inspection ended, and returns the exit status for it. */
    static int tell(BurinCommand burin, Inspector.Result result) {
        var review = result.review();
        var comparison = review.inspection().comparison();

        burin.err().println(VerdictLine.of(review));
        var files = review.inspection().job().files();
        for (int index = 0; index < files.size(); index++) {
            ConvertCommand.tellPage(burin, files.get(index), review.inspection().pagesOf(index));
        }
        if (comparison == null) {
            return result.ourFault() ? BurinCommand.OUR_FAULT : BurinCommand.BAD_INPUT;
        }
        comparison.rejectedScans().forEach(burin.err()::println);
        return comparison.rejectedScans().isEmpty() ? BurinCommand.DONE : BurinCommand.BAD_INPUT;
    }
}
