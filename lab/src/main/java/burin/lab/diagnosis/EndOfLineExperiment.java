package burin.lab.diagnosis;

import burin.domain.plots.Axis;
import burin.domain.plots.Plot;
import burin.domain.plots.Series;
import burin.domain.plots.Table;
import burin.inference.training.OptimizerChoice;
import burin.lab.Arguments;
import burin.lab.Estimate;
import burin.lab.Experiment;
import burin.lab.Measurements;
import burin.lab.Outcome;
import burin.lab.Parameter;
import burin.lab.Report;
import burin.lab.Trial;
import burin.lab.recordings.Recordings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The end-of-line study on one set of recordings. */
final class EndOfLineExperiment implements Experiment {
    static final List<String> PARTS = List.of("time", "condition", "specimen");

    private static final List<String> NETWORKS = List.of("convolutional", "dense");
    private static final String NETWORK = "network";
    private static final String SENSORS = "sensors";
    private static final String PART = "part";
    private static final String SPLIT = "split";

    private final Arguments arguments;
    private final Sensors sensors;
    private final Setup setup;
    private final Recordings recordings;

    EndOfLineExperiment(Arguments arguments) {
        this.arguments = arguments;
        OptimizerChoice.parse(arguments.text("optimizer"));
        var found = Recordings.read(arguments.path(Parameter.DATA), (signal, file) -> signal);
        var byChannels = found.all().stream()
                .collect(Collectors.groupingBy(
                        recording -> recording.signal().channels().size()));
        sensors = Sensors.of(
                arguments,
                Collections.max(byChannels.values(), Comparator.comparingInt(List::size))
                        .get(0));
        var usable = found.having(sensors.channels("both"));
        setup = Setup.of(arguments, usable.lowestRateHz(), sensors.channels("both"));
        recordings = setup.trainable(usable);
    }

    private List<Split> splits(String part, String choice) {
        var data = recordings.all().stream()
                .map(recording -> Segment.whole(recording.only(sensors.channels(choice))))
                .toList();
        return switch (part) {
            case "time" -> List.of(Split.byTime("all", data, setup.window()));
            case "condition" ->
                Split.acrossConditions(data, setup.window()).stream()
                        .filter(split -> split.tests().size() > 1)
                        .toList();
            default -> Split.bySpecimen(data, setup.window());
        };
    }

    private List<String> parts() {
        return PARTS.stream()
                .filter(part -> part.equals("time") || arguments.list("parts").contains(part))
                .toList();
    }

    private Split split(UnaryOperator<String> values) {
        return splits(values.apply(PART), values.apply(SENSORS)).stream()
                .filter(split -> split.name().equals(values.apply(SPLIT)))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public String dataHash() {
        return Recordings.hash(recordings.all().stream()
                .map(recording -> recording.only(setup.channels()))
                .toList());
    }

    @Override
    public String split() {
        return setup.description() + " " + sensors.description()
                + " The first 70 % of each training recording trains and the next 15 % validates. Tested on the rest, or on whole recordings of other conditions or specimens.";
    }

    @Override
    public List<String> notes() {
        var notes = new ArrayList<>(recordings.notes());
        if (!arguments.has("sound")) {
            notes.add(sensors.description() + " If that is wrong, set sound and vibration.");
        }
        for (var part : parts()) {
            var splits = splits(part, "sound");
            if (splits.isEmpty()) {
                notes.add("There is no split by " + part + ", since no label has more than one.");
            }
            splits.stream().flatMap(Split::notes).forEach(notes::add);
        }
        return notes;
    }

    @Override
    public List<Map<String, String>> cases() {
        var cases = new ArrayList<Map<String, String>>();
        for (var part : parts()) {
            for (var split : splits(part, "sound")) {
                for (var network : NETWORKS) {
                    Sensors.CHOICES.forEach(choice -> cases.add(
                            new TreeMap<>(Map.of(NETWORK, network, SENSORS, choice, PART, part, SPLIT, split.name()))));
                }
            }
        }
        return cases;
    }

    @Override
    public Measurements run(Trial trial) {
        return Tested.run(
                Method.of(trial.get(NETWORK)),
                arguments.text("optimizer"),
                split(trial::get),
                setup.withChannels(sensors.channels(trial.get(SENSORS))),
                trial,
                false,
                trial.firstSeed() && trial.get(PART).equals("time"));
    }

    @Override
    public Report report(List<Outcome> outcomes) {
        var trials = outcomes.stream()
                .map(outcome -> new Tested(split(outcome::get), outcome))
                .toList();
        var best = Tested.with(trials, PART, "time").stream()
                .min(Comparator.comparingDouble(one -> Estimate.overSeeds(
                                Tested.outcomes(like(one, Tested.with(trials, PART, "time"))), Tested.VALIDATION_LOSS)
                        .mean()))
                .orElseThrow();
        var bestName = best.outcome().get(NETWORK) + " on " + best.outcome().get(SENSORS);
        var summary = new LinkedHashMap<String, Object>();
        var tables = new ArrayList<Table>();
        var plots = new ArrayList<Plot>();
        for (var part : Outcome.by(PART, outcomes).keySet()) {
            var own = Tested.with(trials, PART, part);
            var title = "split by " + part;
            summary.put(
                    part.equals("time") ? "accuracy" : part + "_accuracy",
                    Tested.accuracy(like(best, own)).mean());
            tables.add(table("Accuracy, %, " + title, own)
                    .noting("Low and high bound the 95 % interval over seeds. The headline is " + bestName
                            + ", which had the lowest validation loss in the split by time. The networks are reconstructions."
                            + Tested.divergence(own)));
            var bars = NETWORKS.stream()
                    .map(network -> Estimate.banded(heights -> Series.bars(network, heights), cells(network, own)))
                    .toList();
            plots.add(Plot.of(
                    "Accuracy, " + title,
                    Axis.of("", Sensors.CHOICES),
                    Axis.linear("accuracy, %").between(0, 100),
                    bars));
            plots.add(Tested.confusion("Confusion: " + bestName + ", " + title, like(best, own)));
        }
        return new Report(summary, tables, plots);
    }

    /** Those with the same network and sensors. */
    private static List<Tested> like(Tested example, List<Tested> trials) {
        return Tested.with(
                Tested.with(trials, NETWORK, example.outcome().get(NETWORK)),
                SENSORS,
                example.outcome().get(SENSORS));
    }

    private static List<Estimate> cells(String network, List<Tested> trials) {
        return Sensors.CHOICES.stream()
                .map(choice -> Tested.accuracy(Tested.with(Tested.with(trials, NETWORK, network), SENSORS, choice)))
                .toList();
    }

    private static Table table(String title, List<Tested> trials) {
        var header = Stream.concat(
                Stream.of(NETWORK),
                Sensors.CHOICES.stream().flatMap(choice -> Stream.of(choice, choice + " low", choice + " high")));
        var rows = NETWORKS.stream()
                .map(network -> Stream.<Object>concat(
                                Stream.of(network),
                                cells(network, trials).stream()
                                        .flatMap(cell -> Stream.of(cell.mean(), cell.low(), cell.high())))
                        .toList());
        return Table.of(title, header.toList(), rows.toList());
    }
}
