package burin.lab.diagnosis;

import burin.domain.plots.Axis;
import burin.domain.plots.Plot;
import burin.domain.plots.Series;
import burin.domain.plots.Table;
import burin.lab.Curves;
import burin.lab.Estimate;
import burin.lab.Outcome;
import burin.lab.Report;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Collects the bearing study's tables and plots. */
final class BearingReport {
    private static final String INTERVAL = "Low and high bound the 95 % interval over seeds.";

    private final List<String> networks;
    private final Setup setup;
    private final Map<String, Object> summary = new LinkedHashMap<>();
    private final List<Table> tables = new ArrayList<>();
    private final List<Plot> plots = new ArrayList<>();

    BearingReport(List<String> networks, Setup setup) {
        this.networks = networks;
        this.setup = setup;
    }

    Report finish() {
        return new Report(summary, tables, plots);
    }

    private static List<Tested> of(String network, List<Tested> trials) {
        return Tested.with(trials, BearingExperiment.NETWORK, network);
    }

    private static String label(String network) {
        return network + (Method.of(network).reconstructed() ? " (reconstruction)" : "");
    }

    void addTransfers(List<Split> splits, List<Tested> trials) {
        summarise("accuracy", trials);
        var columns = new LinkedHashMap<String, Function<List<Tested>, Estimate>>();
        for (var split : splits) {
            split.scoredTests()
                    .forEach(test -> columns.put(
                            split.name() + " → " + test,
                            own -> Tested.accuracy(Tested.with(own, BearingExperiment.SPLIT, split.name()), test)));
        }
        tables.add(accuracies("Accuracy across conditions, %", columns, trials)
                .noting(INTERVAL + " " + setup.description() + Tested.divergence(trials)));
        tables.add(costs(trials));
        var bars = networks.stream()
                .map(network -> Estimate.banded(
                        heights -> Series.bars(label(network), heights),
                        columns.values().stream()
                                .map(column -> column.apply(of(network, trials)))
                                .toList()))
                .toList();
        plots.add(Plot.of(
                "Accuracy across conditions",
                Axis.of("trained → tested", List.copyOf(columns.keySet())),
                Axis.linear("accuracy, %").between(0, 100),
                bars));
        for (var network : networks) {
            for (var split : splits) {
                var own = Tested.with(of(network, trials), BearingExperiment.SPLIT, split.name());
                var transfer = network + ", " + split.name() + " → " + String.join(", ", split.scoredTests());
                plots.add(Tested.confusion("Confusion: " + transfer, own));
                own.get(0).map("Features: " + transfer).ifPresent(plots::add);
            }
        }
    }

    void addSpecimens(List<Split> folds, List<Tested> trials) {
        summarise("specimen_accuracy", trials);
        var columns = new LinkedHashMap<String, Function<List<Tested>, Estimate>>();
        var note = new StringBuilder("No tested bearing was trained on, under any condition.");
        for (var fold : folds) {
            columns.put(fold.name(), own -> Tested.accuracy(Tested.with(own, BearingExperiment.SPLIT, fold.name())));
            note.append(" In ")
                    .append(fold.name())
                    .append(": ")
                    .append(fold.scoredTests().get(0))
                    .append('.');
        }
        tables.add(
                1,
                accuracies("Accuracy on unseen specimens, %", columns, trials)
                        .noting(note + Tested.divergence(trials)));
        networks.forEach(network ->
                plots.add(Tested.confusion("Confusion: " + network + ", unseen specimens", of(network, trials))));
    }

    /** The trials all belong to one split. */
    void addOptimizers(List<Tested> trials) {
        var rows = new ArrayList<List<Object>>();
        for (var network : networks.stream()
                .filter(name -> Method.of(name).network != null)
                .toList()) {
            var lines = new ArrayList<Series>();
            Outcome.by(BearingExperiment.OPTIMIZER, Tested.outcomes(of(network, trials)))
                    .forEach((optimizer, outcomes) -> {
                        var accuracy = Tested.accuracy(
                                Tested.with(of(network, trials), BearingExperiment.OPTIMIZER, optimizer));
                        rows.add(List.of(
                                label(network),
                                optimizer,
                                accuracy.mean(),
                                accuracy.low(),
                                accuracy.high(),
                                Estimate.overSeeds(outcomes, Tested.VALIDATION_LOSS)
                                        .mean()));
                        int colour = lines.size() / 2;
                        lines.add(Curves.band(optimizer + ", training", outcomes, Fitting.LOSS, Fitting.TRAINING)
                                .coloured(colour));
                        lines.add(Curves.band(optimizer + ", validation", outcomes, Fitting.LOSS, Fitting.VALIDATION)
                                .coloured(colour)
                                .dashed());
                    });
            plots.add(Plot.of(
                    "RMSProp against Adam: " + network + " on "
                            + trials.get(0).split().name(),
                    Axis.linear("epoch"),
                    Axis.log("loss, with its range over seeds"),
                    lines));
        }
        if (!rows.isEmpty()) {
            tables.add(Table.of(
                            "RMSProp against Adam",
                            List.of("network", "optimizer", "accuracy, %", "low", "high", "validation loss"),
                            rows)
                    .noting("Trained on " + trials.get(0).split().name() + "." + Tested.divergence(trials)));
        }
    }

    private void summarise(String name, List<Tested> trials) {
        summary.put(name, Tested.accuracy(of(networks.get(0), trials)).mean());
        if (networks.size() > 1) {
            var each = new LinkedHashMap<String, Double>();
            networks.forEach(network ->
                    each.put(network, Tested.accuracy(of(network, trials)).mean()));
            summary.put(name + "_by_network", each);
        }
    }

    private Table accuracies(String title, Map<String, Function<List<Tested>, Estimate>> columns, List<Tested> trials) {
        var header = new ArrayList<>(List.of("network", "mean", "low", "high"));
        header.addAll(columns.keySet());
        var rows = new ArrayList<List<Object>>();
        for (var network : networks) {
            var overall = Tested.accuracy(of(network, trials));
            var row = new ArrayList<Object>(List.of(label(network), overall.mean(), overall.low(), overall.high()));
            columns.values()
                    .forEach(column -> row.add(column.apply(of(network, trials)).mean()));
            rows.add(row);
        }
        return Table.of(title, header, rows);
    }

    private Table costs(List<Tested> trials) {
        var rows = new ArrayList<List<Object>>();
        for (var network : networks) {
            var own = of(network, trials);
            var method = Method.of(network);
            rows.add(List.of(
                    label(network),
                    Estimate.overSeeds(Tested.outcomes(own), Tested.MEGABYTES).mean(),
                    Estimate.overSeeds(Tested.outcomes(own), Tested.SECONDS).mean(),
                    method.network == null ? "" : (Object) setup.epochs(method),
                    setup.windows(method),
                    Tested.accuracy(own, Split.LATER).mean()));
        }
        return Table.of(
                        "Size and time",
                        List.of(
                                "network",
                                "size, MB",
                                "training, s",
                                "epochs",
                                "windows an epoch",
                                "same condition, %"),
                        rows)
                .noting(
                        "For one training. The last column tests on the last 15 % of the recordings that were trained on.");
    }
}
