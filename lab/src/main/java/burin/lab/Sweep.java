package burin.lab;

import burin.domain.Folders;
import burin.domain.Progress;
import burin.inference.runs.CurvePoint;
import burin.inference.runs.RunRecord;
import burin.inference.runs.Runs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A folder with a plan and its trials. Each trial has a folder of its own and touches no other, so processes on several
 * machines can share the work.
 */
public record Sweep(Path folder) {
    static final String SCRATCH = "scratch";

    private static final String PLAN = "plan.json";
    private static final String RESULT = "report.json";
    private static final String OUTCOME = "outcome.json";

    private record Stored(String device, String version, Map<String, double[]> values) {}

    /** The trial that runs now or next, with its curves so far. */
    public record Current(Plan.Entry entry, int trials, List<CurvePoint> points) {}

    public boolean planned() {
        return Files.exists(folder.resolve(PLAN));
    }

    public Plan plan() {
        return Json.read(folder.resolve(PLAN), Plan.class);
    }

    public Result result() {
        return Json.read(folder.resolve(RESULT), Result.class);
    }

    public List<Path> models() {
        return Folders.files(modelFolder());
    }

    public Optional<Current> current() {
        if (!planned()) {
            return Optional.empty();
        }
        var plan = plan();
        return unfinished(plan).stream()
                .findFirst()
                .map(entry -> new Current(
                        entry, plan.trials().size(), runs().get(entry.index()).points()));
    }

    /** Writes the result with its tables, plots, models and plan. */
    public void export(Path out) {
        var result = result();
        Folders.copy(modelFolder(), new Sweep(out).modelFolder());
        Json.writeNeatly(out.resolve(PLAN), plan());
        Json.write(out.resolve(RESULT), result);
        result.export(out);
    }

    /** Whether trials were laid out here, as opposed to results exported. */
    public boolean hasTrials() {
        return Files.exists(runs().folder());
    }

    /** The plan comes last, so that a folder with a plan has all its trials. */
    void start(Plan plan) {
        var runs = runs();
        for (var entry : plan.trials().subList(runs.all().size(), plan.trials().size())) {
            runs.create(new RunRecord("trial", entry.title(), entry.values()));
        }
        Json.writeNeatly(folder.resolve(PLAN), plan);
    }

    List<Plan.Entry> unfinished(Plan plan) {
        return plan.trials().stream()
                .filter(entry -> !Files.exists(outcomeFile(entry)))
                .toList();
    }

    void perform(Plan plan, Plan.Entry entry, Experiment experiment, Progress progress) {
        var run = runs().get(entry.index());
        run.perform(progress, own -> {
            var measured = experiment.run(new Trial(plan, entry, run, modelFolder(), own));
            Json.write(outcomeFile(entry), new Stored(Origin.device(), Origin.version(), measured.values()));
            Folders.delete(run.folder().resolve(SCRATCH));
        });
    }

    void conclude(Plan plan, Experiment experiment) {
        var devices = new LinkedHashSet<String>();
        var outcomes = new ArrayList<Outcome>();
        for (var entry : plan.trials()) {
            var stored = Json.read(outcomeFile(entry), Stored.class);
            devices.add(
                    stored.device() + (stored.version().equals(plan.version()) ? "" : ", Burin " + stored.version()));
            outcomes.add(new Outcome(entry, stored.values(), runs().get(entry.index())));
        }
        var report = experiment.report(outcomes);
        Json.write(
                folder.resolve(RESULT),
                new Result(plan, List.copyOf(devices), plan.simulated() ? report.ofSimulatedData() : report));
    }

    void copyTo(Sweep other) {
        Folders.copy(runs().folder(), other.runs().folder());
        Folders.copy(modelFolder(), other.modelFolder());
        Json.writeNeatly(other.folder.resolve(PLAN), plan());
    }

    private Runs runs() {
        return new Runs(folder.resolve("trials"));
    }

    private Path modelFolder() {
        return folder.resolve("models");
    }

    private Path outcomeFile(Plan.Entry entry) {
        return runs().folder().resolve(Integer.toString(entry.index())).resolve(OUTCOME);
    }
}
