package burin.lab;

import burin.domain.Progress;
import burin.inference.runs.Run;
import java.nio.file.Path;

/** One case with one seed, while it runs. */
public final class Trial {
    private final Plan plan;
    private final Plan.Entry entry;
    private final Run run;
    private final Path models;
    private final Progress progress;

    Trial(Plan plan, Plan.Entry entry, Run run, Path models, Progress progress) {
        this.plan = plan;
        this.entry = entry;
        this.run = run;
        this.models = models;
        this.progress = progress;
    }

    /** A value of its case. */
    public String get(String name) {
        return entry.get(name);
    }

    public int seed() {
        return entry.seed();
    }

    /** What is shown for one seed only need not be computed for the others. */
    public boolean firstSeed() {
        return seed() == plan.seeds().get(0);
    }

    public boolean simulated() {
        return plan.simulated();
    }

    /** From 0 to 1 over this trial. It cancels the trial by throwing. */
    public Progress progress() {
        return progress;
    }

    /** Adds to a curve, which is shown live, survives a resume, and ends up in the {@link Outcome}. */
    public void addPoint(String plot, String series, double x, double y) {
        run.addPoint(plot, series, x, y);
    }

    /** A file that survives a resume and is deleted when the trial ends. */
    public Path scratch(String name) {
        return run.folder().resolve(Sweep.SCRATCH).resolve(name);
    }

    /** Where the trial may save its model, to be exported with the results. */
    public Path modelFile() {
        return models.resolve(entry.index() + "-" + Exports.fileName(entry.title()) + ".model");
    }
}
