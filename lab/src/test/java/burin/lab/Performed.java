package burin.lab;

import burin.domain.Progress;
import burin.inference.runs.Runs;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Runs a study as the command does. */
public final class Performed {
    private Performed() {}

    public static Sweep of(Study study, Path folder, Map<String, String> given) {
        var lab = new Lab(List.of(study));
        var run = new Runs(folder.resolve("runs")).create(lab.record(study, Arguments.of(study, given)));
        run.perform(Progress.SILENT, progress -> lab.perform(run, note -> {}, progress));
        return new Sweep(run.folder());
    }

    public static double figure(Sweep sweep, String name) {
        return Objects.requireNonNull(sweep.result().report().figures().get(name), name);
    }
}
