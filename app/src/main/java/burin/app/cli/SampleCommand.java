package burin.app.cli;

import burin.domain.InputException;
import burin.inspection.JobFolder;
import burin.sample.Layout;
import burin.sample.SimulatedJob;
import burin.sample.Subject;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(
        name = "sample",
        description = "Write a simulated job with its truth.csv. The seed decides all that no option does.")
@SuppressWarnings("NullAway.Init")
final class SampleCommand implements Runnable {
    private static final Pattern PAIR = Pattern.compile("([1-9]\\d{0,8})[xX]([1-9]\\d{0,8})");

    @ParentCommand
    BurinCommand burin;

    @Spec
    CommandSpec spec;

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "The job's folder; new or empty.")
    Path out;

    @Option(names = "--seed", paramLabel = "N", description = "Default: 1.")
    long seed = 1;

    @Option(names = "--count", paramLabel = "N", description = "Write N jobs of successive seeds to DIR/sim-<seed>.")
    @Nullable
    Integer count;

    @Option(names = "--size", paramLabel = "WxH", description = "In scan pixels. Default: 4 to 8 megapixels.")
    @Nullable
    String size;

    @Option(names = "--flat", description = "A press proof instead of a cylinder.")
    boolean flat;

    @Option(
            names = "--layout",
            paramLabel = "NAME",
            description = "mixed, nearly-blank, fully-covered or step-and-repeat.")
    @Nullable
    Layout layout;

    @Option(names = "--copies", paramLabel = "AxB", description = "Step-and-repeat: copies along the axis and around.")
    @Nullable
    String copies;

    @Option(names = "--defects", paramLabel = "N", description = "How many defects, as far as they fit.")
    @Nullable
    Integer defects;

    @Option(names = "--recordings", paramLabel = "N", description = "1 or 2 scan files.")
    @Nullable
    Integer recordings;

    @Option(names = "--plain", description = "One upright turn; uncompressed 8-bit grey files of equal resolution.")
    boolean plain;

    @Override
    public void run() {
        if (count == null) {
            write(seed, out);
            return;
        }
        if (count < 1) {
            throw new ParameterException(spec.commandLine(), "--count is at least 1.");
        }
        for (int i = 0; i < count; i++) {
            write(seed + i, out.resolve("sim-" + (seed + i)));
        }
    }

    private void write(long jobSeed, Path folder) {
        SimulatedJob job;
        try {
            job = simulation(jobSeed);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage() + ".", e);
        }
        var present = folder.toFile().list();
        if (present != null && present.length > 0) {
            throw new InputException(
                    folder + " is not empty, and a sample could replace real scans. Name a new folder.");
        }
        try (var progress = new ProgressLine(burin.err(), folder.toString())) {
            job.writeImages(folder, progress);
        }
        new JobFolder(folder).writeTruth(job.defects());
        burin.err().println(folder + ": " + job);
    }

    private SimulatedJob simulation(long jobSeed) {
        var job = SimulatedJob.seeded(jobSeed).withSubject(flat ? Subject.PRESS_PROOF : Subject.CYLINDER);
        if (plain) {
            job = job.plain();
        }
        if (size != null) {
            var sides = pair("--size", size);
            job = job.withSize(sides[0], sides[1]);
        }
        if (layout != null) {
            job = job.withLayout(layout);
        }
        if (copies != null) {
            var counts = pair("--copies", copies);
            job = job.withCopies(counts[0], counts[1]);
        }
        if (defects != null) {
            job = job.withDefectCount(defects);
        }
        return recordings == null ? job : job.withRecordings(recordings);
    }

    private static int[] pair(String option, String text) {
        var matcher = PAIR.matcher(text);
        if (!matcher.matches()) {
            throw new IllegalArgumentException(option + " takes two whole numbers with an x between them");
        }
        return new int[] {Integer.parseInt(matcher.group(1)), Integer.parseInt(matcher.group(2))};
    }
}
