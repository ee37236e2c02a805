package burin.lab.diagnosis;

import burin.domain.InputException;
import burin.inference.training.OptimizerChoice;
import burin.lab.Arguments;
import burin.lab.Experiment;
import burin.lab.Measurements;
import burin.lab.Outcome;
import burin.lab.Parameter;
import burin.lab.Report;
import burin.lab.Trial;
import burin.lab.recordings.Recording;
import burin.lab.recordings.RecordingList;
import burin.lab.recordings.Recordings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The bearing study on one set of recordings. */
final class BearingExperiment implements Experiment {
    static final List<String> PARTS = List.of("transfer", "specimen", "optimizers");
    static final List<String> COMPARED_OPTIMIZERS = List.of("rmsprop", "adam");
    static final String NETWORK = "network";
    static final String SPLIT = "split";
    static final String OPTIMIZER = "optimizer";

    private final Arguments arguments;
    private final Setup setup;
    private final List<Recording> recordings = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final List<Split> transfers;
    private final List<Split> folds;

    BearingExperiment(Arguments arguments) {
        this.arguments = arguments;
        if (arguments.has(OPTIMIZER)) {
            OptimizerChoice.parse(arguments.text(OPTIMIZER));
        }
        var found = read(Parameter.DATA);
        var test = arguments.has("test") ? read("test") : found;
        setup = Setup.of(
                arguments, Math.min(found.lowestRateHz(), test.lowestRateHz()), List.of(arguments.text("channel")));
        var data = use(setup.trainable(found));
        transfers = arguments.has("test") ? List.of(withTestFolder(data, test)) : acrossConditions(data);
        boolean bySpecimen = arguments.list("parts").contains("specimen") && !arguments.has("test");
        folds = bySpecimen ? Split.bySpecimen(data, setup.window()) : List.of();
        if (bySpecimen && folds.isEmpty()) {
            notes.add("There is no split by specimen, which needs two specimens of a label or fault location.");
        }
        splits().flatMap(Split::notes).forEach(notes::add);
    }

    private Recordings read(String parameter) {
        return Recordings.read(
                arguments.path(parameter), (signal, file) -> signal.usable(List.of(arguments.text("channel")), file));
    }

    private List<Segment> use(Recordings found) {
        recordings.addAll(found.all());
        notes.addAll(found.notes());
        return found.all().stream().map(Segment::whole).toList();
    }

    private Split withTestFolder(List<Segment> data, Recordings found) {
        var labels = Segment.labels(data);
        var test = use(found.unified(setup.rateHz(), setup.window())).stream()
                .map(whole -> whole.labelled(labels.stream()
                        .filter(whole.label()::equalsIgnoreCase)
                        .findFirst()
                        .orElse(whole.label())))
                .toList();
        var chosen = chosenConditions(data);
        var training = data.stream()
                .filter(whole -> chosen.contains(whole.recording().condition()))
                .toList();
        var split = Split.byTime(String.join(" + ", chosen), training, setup.window())
                .alsoTestedOn(Map.of("test", test));
        if (split.tests().size() == 1 || split.labels().size() < 2) {
            throw new InputException(arguments.text("test") + " has the labels " + Segment.labels(test)
                    + ", but the training has " + split.labels() + ". Give both the same two or more.");
        }
        return split;
    }

    private List<Split> acrossConditions(List<Segment> data) {
        var chosen = chosenConditions(data);
        var splits = Split.acrossConditions(data, setup.window()).stream()
                .filter(split -> chosen.contains(split.name()))
                .toList();
        if (splits.isEmpty()) {
            throw new InputException(arguments.text(Parameter.DATA)
                    + " has no condition to train on that has two labels. Check the column condition of "
                    + RecordingList.NAME + ".");
        }
        for (var condition : chosen) {
            var split =
                    splits.stream().filter(one -> one.name().equals(condition)).findFirst();
            if (split.isEmpty()) {
                notes.add("Nothing is trained on " + condition + ", which has only one label.");
            } else if (split.get().tests().size() == 1) {
                notes.add("No other condition has the labels of " + condition
                        + ", so its figure is that of a split by time, not of a transfer.");
            }
        }
        return splits;
    }

    private List<String> chosenConditions(List<Segment> data) {
        var all = data.stream()
                .map(whole -> whole.recording().condition())
                .distinct()
                .toList();
        return arguments.has("train-on")
                ? arguments.list("train-on").stream()
                        .map(wanted -> all.stream()
                                .filter(wanted::equalsIgnoreCase)
                                .findFirst()
                                .orElseThrow(
                                        () -> new InputException(arguments.text(Parameter.DATA) + " has no condition "
                                                + wanted + ". Choose among " + String.join(", ", all) + ".")))
                        .toList()
                : all;
    }

    private Stream<Split> splits() {
        return Stream.concat(transfers.stream(), folds.stream());
    }

    private Split split(String name) {
        return splits().filter(split -> split.name().equals(name)).findFirst().orElseThrow();
    }

    @Override
    public String dataHash() {
        return Recordings.hash(recordings);
    }

    @Override
    public String split() {
        return setup.description()
                + " The first 70 % of each training recording trains and the next 15 % validates. Tested on "
                + (arguments.has("test") ? "the test folder" : "the whole of each other condition")
                + (folds.isEmpty() ? "." : ", and in " + folds.size() + " folds on specimens that were held out.");
    }

    @Override
    public List<String> notes() {
        return notes;
    }

    private String optimizer(String network) {
        var usual = Method.of(network).usualOptimizer();
        return usual.isEmpty() ? "direct" : arguments.has(OPTIMIZER) ? arguments.text(OPTIMIZER) : usual;
    }

    @Override
    public List<Map<String, String>> cases() {
        var cases = new LinkedHashSet<Map<String, String>>();
        for (var network : arguments.list(NETWORK)) {
            splits().forEach(split -> cases.add(caseOf(network, split, optimizer(network))));
            if (arguments.list("parts").contains("optimizers") && Method.of(network).network != null) {
                COMPARED_OPTIMIZERS.forEach(optimizer -> cases.add(caseOf(network, transfers.get(0), optimizer)));
            }
        }
        return List.copyOf(cases);
    }

    private static Map<String, String> caseOf(String network, Split split, String optimizer) {
        var values = new LinkedHashMap<String, String>();
        values.put(NETWORK, network);
        values.put(SPLIT, split.name());
        values.put(OPTIMIZER, optimizer);
        return values;
    }

    @Override
    public Measurements run(Trial trial) {
        var split = split(trial.get(SPLIT));
        boolean shown = trial.firstSeed()
                && transfers.contains(split)
                && trial.get(OPTIMIZER).equals(optimizer(trial.get(NETWORK)));
        return Tested.run(Method.of(trial.get(NETWORK)), trial.get(OPTIMIZER), split, setup, trial, shown, shown);
    }

    @Override
    public Report report(List<Outcome> outcomes) {
        var trials = outcomes.stream()
                .map(outcome -> new Tested(split(outcome.get(SPLIT)), outcome))
                .toList();
        var usual = trials.stream()
                .filter(tested -> tested.outcome()
                        .get(OPTIMIZER)
                        .equals(optimizer(tested.outcome().get(NETWORK))))
                .toList();
        var report = new BearingReport(arguments.list(NETWORK), setup);
        report.addTransfers(
                transfers,
                usual.stream()
                        .filter(tested -> transfers.contains(tested.split()))
                        .toList());
        if (!folds.isEmpty()) {
            report.addSpecimens(
                    folds,
                    usual.stream()
                            .filter(tested -> folds.contains(tested.split()))
                            .toList());
        }
        if (arguments.list("parts").contains("optimizers")) {
            report.addOptimizers(Tested.with(trials, SPLIT, transfers.get(0).name()));
        }
        return report.finish();
    }
}
