package burin.app.ui.learning;

import burin.app.ui.Jobs;
import burin.app.ui.Parts;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.app.ui.charts.PlotView;
import burin.app.ui.charts.TablePanel;
import burin.app.ui.viewer.CropPair;
import burin.domain.learning.Duel;
import burin.domain.learning.Trial;
import burin.domain.plots.Axis;
import burin.domain.plots.HeatMap;
import burin.domain.plots.Plot;
import burin.domain.plots.Series;
import burin.domain.plots.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;

/** A model beside the active one, or the active one alone, on findings that they have not seen. */
final class DuelView {
    private static final int MOST_THUMBNAILS = 6;

    private final Station station;
    private final Words words;
    private final Tour tour;
    private final Duel duel;
    private final List<Trial> trials;

    DuelView(Station station, Tour tour, Duel duel) {
        this.station = station;
        this.tour = tour;
        this.duel = duel;
        words = station.words();
        trials = duel.challenger().model().equals(duel.active().model())
                ? List.of(duel.active())
                : List.of(duel.challenger(), duel.active());
    }

    Node node() {
        var plots = Stream.concat(
                trials.stream().map(this::confusion),
                Stream.of(roc(), reliability()).map(plot -> new PlotView(station, plot)));
        var box = Parts.named("duel", new VBox(12, TablePanel.of(station, summary()), pairs(plots.toList())));
        if (trials.size() > 1) {
            box.getChildren().add(1, newlyMissed());
        }
        return box;
    }

    private String name(Trial trial) {
        var model = Captions.model(words, trial.model().name());
        return words.get(trial.model().equals(duel.active().model()) ? "duel.active" : "duel.new", model);
    }

    private Table summary() {
        var rows = List.of(
                row("duel.missed", trial -> Captions.rate(words, trial.missedDefects())),
                row("duel.falseAlarms", trial -> Captions.rate(words, trial.falseAlarms())),
                row("duel.types", trial -> Captions.rate(words, trial.typesRight())),
                row(
                        "duel.area",
                        trial -> Double.isNaN(trial.areaUnderRoc()) ? "–" : words.number(trial.areaUnderRoc(), 4)),
                row("duel.time", trial -> Captions.duration(words, trial.model().trainingSeconds())));
        var title = words.get("duel.title", duel.active().cases().size(), duel.cylinders());
        return Table.of(
                        title,
                        Stream.concat(Stream.of(""), trials.stream().map(this::name))
                                .toList(),
                        rows)
                .noting(words.get("duel.note"));
    }

    private List<String> row(String name, Function<Trial, String> value) {
        return Stream.concat(Stream.of(words.get(name)), trials.stream().map(value))
                .toList();
    }

    private Node newlyMissed() {
        var missed = duel.newlyMissed();
        var title =
                words.get("duel.newlyMissed", missed.size(), duel.newlyFound().size());
        if (missed.isEmpty()) {
            return Parts.named("newly-missed", Parts.card(title));
        }
        var selection = Selection.of(words.get("duel.missedBy", name(duel.challenger())), missed);
        var thumbnails =
                new FlowPane(10, 10, Parts.button(words.get("duel.openAll"), () -> tour.showFindings(selection)));
        var labels = station.workspace().learning().labels();
        station.jobs()
                .submit(
                        Jobs.Lane.READ,
                        () -> selection.keys().stream()
                                .limit(MOST_THUMBNAILS)
                                .map(key -> CropPair.Content.of(labels.pictures(key)))
                                .toList(),
                        pairs -> thumbnails
                                .getChildren()
                                .addAll(
                                        0,
                                        pairs.stream()
                                                .map(pair -> new CropPair(pair).sized(64))
                                                .toList()));
        return Parts.named("newly-missed", Parts.styled(Parts.card(title, thumbnails), "doubtful"));
    }

    private PlotView confusion(Trial trial) {
        var labels = trial.labels();
        var predictions = trial.predictions();
        var counts = new double[labels.size()][predictions.size()];
        trial.cases()
                .forEach(one -> counts[labels.indexOf(one.judged().label())][predictions.indexOf(one.predicted())]++);
        var plot = Plot.matrix(
                name(trial),
                Axis.of(words.get("duel.predicted"), named(predictions)),
                Axis.of(words.get("duel.judged"), named(labels)),
                HeatMap.of(words.get("duel.findings"), counts));
        return Parts.styled(new PlotView(station, plot), "confusion").onPick(spot -> {
            var label = labels.get(spot.row());
            var predicted = predictions.get(spot.column());
            var title =
                    words.get("duel.cell", Captions.label(words, label), Captions.label(words, predicted), name(trial));
            tour.showFindings(Selection.of(title, trial.cell(label, predicted)));
        });
    }

    private List<String> named(List<String> labels) {
        return labels.stream().map(label -> Captions.label(words, label)).toList();
    }

    /** Good models differ only at few false alarms, so that axis is logarithmic and starts at half a finding. */
    private Plot roc() {
        double least = 0.5 / Math.max(1, duel.active().falseAlarms().cases());
        var lines = trials.stream()
                .map(trial -> {
                    var points = trial.roc().stream().skip(1).toList();
                    return Series.line(
                            name(trial),
                            points.stream()
                                    .mapToDouble(point -> 100 * Math.max(least, point.falseAlarms()))
                                    .toArray(),
                            points.stream()
                                    .mapToDouble(point -> 100 * point.found())
                                    .toArray());
                })
                .toList();
        return Plot.of(
                words.get("duel.roc"),
                Axis.log(words.get("duel.falseAlarms") + " (%)"),
                Axis.linear(words.get("duel.found") + " (%)").between(0, 100),
                lines);
    }

    private Plot reliability() {
        var series = new ArrayList<Series>();
        for (var trial : trials) {
            var bins = trial.reliability();
            series.add(Series.points(
                            name(trial),
                            bins.stream()
                                    .mapToDouble(bin -> 100 * bin.meanProbability())
                                    .toArray(),
                            bins.stream()
                                    .mapToDouble(bin -> 100 * bin.defects().share())
                                    .toArray())
                    .within(
                            bins.stream()
                                    .mapToDouble(bin -> 100 * bin.defects().low())
                                    .toArray(),
                            bins.stream()
                                    .mapToDouble(bin -> 100 * bin.defects().high())
                                    .toArray()));
        }
        var diagonal = new double[] {0, 100};
        series.add(Series.line("", diagonal, diagonal).dashed().coloured(Series.GREY));
        return Plot.of(
                words.get("duel.reliability"),
                Axis.linear(words.get("facts.probability") + " (%)").between(0, 100),
                Axis.linear(words.get("duel.real") + " (%)").between(0, 100),
                series);
    }

    /** Two columns of equal width. */
    private static GridPane pairs(List<PlotView> plots) {
        var grid = new GridPane(12, 12);
        var half = new ColumnConstraints();
        half.setPercentWidth(50);
        grid.getColumnConstraints().addAll(half, half);
        for (int index = 0; index < plots.size(); index++) {
            grid.add(plots.get(index), index % 2, index / 2);
        }
        return grid;
    }
}
