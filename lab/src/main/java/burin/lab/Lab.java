package burin.lab;

import burin.domain.Folders;
import burin.domain.InputException;
import burin.domain.Progress;
import burin.inference.runs.Run;
import burin.inference.runs.RunRecord;
import burin.inference.runs.Runs;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.function.Consumer;

/** Plans, performs and repeats the runs of its studies. It knows neither the database nor the production model. */
public record Lab(List<Study> studies) {
    /** The kind of its runs. */
    public static final String KIND = "lab";

    private static final String STUDY = "study";
    private static final String EXPECTED_HASH = "expected data hash";

    public Study study(String name) {
        return studies.stream()
                .filter(study -> study.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new InputException("There is no study " + name + " in this Burin. Update Burin."));
    }

    public Study studyOf(Run run) {
        return study(run.record().setting(STUDY));
    }

    /** What to hand to the queue. Its title names what differs from the defaults. */
    public RunRecord record(Study study, Arguments arguments) {
        var title = new StringJoiner(" · ").add(study.name());
        if (arguments.simulated()) {
            title.add("simulated");
        }
        for (var parameter : Arguments.parametersOf(study)) {
            var value = arguments.text(parameter.name());
            if (!value.equals(parameter.settle(""))) {
                boolean path =
                        EnumSet.range(Parameter.Kind.FILE, Parameter.Kind.PATH).contains(parameter.kind());
                var shown = path ? String.valueOf(Path.of(value).getFileName()) : value;
                title.add(parameter.name().equals(Parameter.DATA) ? shown : parameter.name() + " " + shown);
            }
        }
        return new RunRecord(
                KIND, title.toString(), arguments.with(STUDY, study.name()).values());
    }

    /** The same run again. It fails if the data have changed since. */
    public RunRecord repetition(Plan plan) {
        var study = study(plan.study());
        var record = record(study, Arguments.of(study, plan.settings()));
        return new RunRecord(
                KIND,
                record.title(),
                new Arguments(record.settings())
                        .with(EXPECTED_HASH, plan.dataHash())
                        .values());
    }

    /** Does whatever a run still lacks. {@code notes} hears what the study says of its data, before any trial. */
    public void perform(Run run, Consumer<String> notes, Progress progress) {
        var study = studyOf(run);
        var arguments = Arguments.of(study, run.record().settings());
        var sweep = new Sweep(run.folder());
        progress.report(Progress.Stage.READING, 0);
        var experiment = prepare(study, arguments, sweep);
        requireSameData(
                run.record().settings().getOrDefault(EXPECTED_HASH, experiment.dataHash()), experiment, arguments);
        if (!sweep.planned()) {
            sweep.start(Plan.of(study, arguments, experiment));
        }
        var plan = sweep.plan();
        requireSameData(plan.dataHash(), experiment, arguments);
        plan.notes().forEach(notes);
        double share = 1.0 / plan.trials().size();
        for (var entry : sweep.unfinished(plan)) {
            var part = progress.part((entry.index() - 1) * share, entry.index() * share);
            part.report(Progress.Stage.TRAINING, 0);
            sweep.perform(plan, entry, experiment, part);
        }
        sweep.conclude(plan, experiment);
    }

    /** Lays out the trials in a folder without running any. */
    public Plan plan(Study study, Arguments arguments, Sweep sweep) {
        var plan = Plan.of(study, arguments, prepare(study, arguments, sweep));
        if (!sweep.hasTrials()) {
            sweep.start(plan);
        } else if (!sweep.plan().equals(plan)) {
            throw new InputException(sweep.folder() + " holds the trials of another plan. Choose another folder.");
        }
        return plan;
    }

    /** Runs one trial of a plan, unless it is done. */
    public void performTrial(Sweep sweep, int index, Progress progress) {
        var plan = sweep.plan();
        if (index < 1 || index > plan.trials().size()) {
            throw new InputException(sweep.folder() + " has no trial " + index + ". Give 1 to "
                    + plan.trials().size() + ".");
        }
        var entry = plan.trials().get(index - 1);
        if (sweep.unfinished(plan).contains(entry)) {
            var arguments = new Arguments(plan.settings());
            var experiment = prepare(study(plan.study()), arguments, sweep);
            requireSameData(plan.dataHash(), experiment, arguments);
            sweep.perform(plan, entry, experiment, progress);
        }
    }

    /** Takes a sweep whose trials were run one by one into a new run, which then lacks only its report. */
    public Run gather(Sweep sweep, Runs runs) {
        var plan = sweep.plan();
        var missing = sweep.unfinished(plan).stream()
                .map(entry -> Integer.toString(entry.index()))
                .toList();
        if (!missing.isEmpty()) {
            throw new InputException(sweep.folder() + " lacks the trials " + String.join(",", missing)
                    + ". Run them with \"burin lab trial\", then gather again.");
        }
        var run = runs.create(repetition(plan));
        sweep.copyTo(new Sweep(run.folder()));
        return run;
    }

    private static Experiment prepare(Study study, Arguments arguments, Sweep sweep) {
        if (!arguments.simulated() || !arguments.values().containsKey(Parameter.DATA)) {
            return study.prepare(arguments);
        }
        // Each process has its own copy, since trials may start at the same moment.
        var folder = sweep.folder().resolve("sample-" + UUID.randomUUID());
        try {
            return study.prepare(
                    arguments.with(Parameter.DATA, study.writeSample(folder).toString()));
        } finally {
            Folders.delete(folder);
        }
    }

    private static void requireSameData(String hash, Experiment experiment, Arguments arguments) {
        if (!hash.equals(experiment.dataHash())) {
            throw new InputException(
                    (arguments.simulated() ? "The simulated data" : "The data in " + arguments.text(Parameter.DATA))
                            + " have changed since this run was recorded. Restore them, or start a new run.");
        }
    }
}
