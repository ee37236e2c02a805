package burin.app.ui.quality;

import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Latest;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.app.ui.charts.ExportButton;
import burin.app.ui.charts.PlotGrid;
import burin.domain.InputException;
import burin.domain.learning.Rate;
import burin.domain.plots.Spot;
import burin.domain.quality.Pass;
import burin.inspection.reports.QualityView;
import burin.inspection.reports.Statistics;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongConsumer;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The quality view: headline figures over charts, in which every bar opens its cylinders. */
final class FiguresPage implements Screen {
    private final Station station;
    private final Words words;
    private final LongConsumer open;
    private final Statistics statistics;
    private final ScopeBar scope;
    private final HBox tiles = Parts.named("quality-figures", new HBox(12));
    private final PlotGrid plots;
    private final Node content;
    private final MenuButton export;
    private final BorderPane root = new BorderPane();
    private final Latest requests;
    private @Nullable QualityView view;

    FiguresPage(Station station, LongConsumer open) {
        this.station = station;
        this.open = open;
        words = station.words();
        requests = new Latest(station, Jobs.Lane.QUALITY);
        statistics = station.workspace().statistics();
        scope = new ScopeBar(words, this::load);
        plots = new PlotGrid(station)
                .onPick((chart, spot) ->
                        list(Objects.requireNonNull(view).charts().get(chart), spot));
        content = Parts.scrolling(Parts.styled(
                new VBox(12, tiles, plots, Parts.paragraph(words.get("quality.footnote"), "caption")), "padded"));
        export = ExportButton.labelled(
                station,
                () -> words.get("quality.title") + " " + LocalDate.now(words.zone()),
                () -> Objects.requireNonNull(view)::save);
        export.setDisable(true);
        root.setTop(Parts.styled(Parts.row(8, Parts.growing(scope.node()), export), "queue-toolbar"));
        root.setCenter(Parts.message(Feather.LOADER, words.get("quality.counting"), ""));
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void shown() {
        load();
        station.jobs()
                .submit(
                        Jobs.Lane.QUALITY,
                        () -> List.of(statistics.customers(), statistics.engravers()),
                        names -> scope.offer(names.get(0), names.get(1)));
    }

    /** Figures of another scope than the chosen one never stay on the screen. */
    private void load() {
        export.setDisable(true);
        try {
            var asked = scope.scope();
            requests.submit(() -> statistics.view(asked, words), this::show, this::refuse);
        } catch (InputException e) {
            requests.forget();
            refuse(station.explain(e));
        }
    }

    private void refuse(String problem) {
        root.setCenter(Parts.message(Feather.ALERT_TRIANGLE, words.get("quality.none"), problem));
    }

    private void show(QualityView loaded) {
        view = loaded;
        var quality = loaded.quality();
        if (quality.passes().isEmpty()) {
            root.setCenter(
                    Parts.message(Feather.BAR_CHART_2, words.get("quality.none"), words.get("quality.noneText")));
            return;
        }
        var agreement = quality.agreement();
        double density = quality.defectsPerSquareMetre();
        double minutes = quality.medianReviewSeconds() / 60;
        tiles.getChildren()
                .setAll(
                        tile("quality.yield", quality.firstPassYield()),
                        tile(
                                "quality.density",
                                Double.isNaN(density) ? "–" : words.number(density, 2),
                                words.get("quality.defectCount", quality.defects()),
                                words.get("quality.area", quality.squareMetres())),
                        tile(
                                "quality.review",
                                Double.isNaN(minutes) ? "–" : words.number(minutes, 1) + " min",
                                words.get("quality.median", quality.timed().size()),
                                words.get("quality.undecided", quality.undecided())),
                        tile("quality.agreement", agreement.agreed()),
                        tile("quality.missed", agreement.missedDefects()),
                        tile("quality.falseAlarms", agreement.falseAlarmRate()));
        plots.show(loaded.charts().stream().map(QualityView.Chart::plot).toList());
        root.setCenter(content);
        export.setDisable(false);
    }

    private Node tile(String name, Rate rate) {
        return rate.cases() == 0
                ? tile(name, "–", "", "")
                : tile(
                        name,
                        words.percent(rate.share()),
                        words.get("quality.of", rate.count(), rate.cases()),
                        words.get("quality.interval", 100 * rate.low(), 100 * rate.high()));
    }

    private Node tile(String name, String value, String first, String second) {
        var tile = Parts.styled(
                new VBox(
                        Parts.label(words.get(name), "text-muted"),
                        Parts.label(value, "figure"),
                        Parts.label(first, "caption"),
                        Parts.label(second, "caption")),
                "panel",
                "tile");
        tile.setPrefWidth(1);
        tile.setMinWidth(1);
        HBox.setHgrow(tile, Priority.ALWAYS);
        return tile;
    }

    private void list(QualityView.Chart chart, Spot spot) {
        var passes = new ArrayList<>(chart.behind().apply(spot));
        Collections.reverse(passes);
        var table = Parts.named("quality-cylinders", Parts.styled(new TableView<Pass>(), "dense"));
        table.getItems().setAll(passes);
        var columns = table.getColumns();
        columns.add(Parts.column(words.get("queue.cylinder"), 130, Pass::cylinder));
        columns.add(Parts.column(words.get("queue.inspected"), 150, pass -> words.time(pass.at())));
        columns.add(Parts.column(
                words.get("report.verdict"), 130, pass -> words.of(pass.digest().result())));
        columns.add(Parts.column(
                words.get("report.defects"), 80, pass -> pass.digest().defects().size()));
        columns.add(Parts.column(words.get("job.customer"), 200, Pass::customer));
        columns.add(Parts.column(words.get("job.engraver"), 130, Pass::engraver));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.setPlaceholder(Parts.label(words.get("queue.noMatch"), "text-muted"));
        table.setPrefSize(860, 420);
        table.getSelectionModel().selectFirst();
        var choose = Key.once(
                "history.open",
                words.get("cap.enter"),
                () -> Optional.ofNullable(table.getSelectionModel().getSelectedItem())
                        .ifPresent(this::openPass),
                KeyCode.ENTER);
        table.setRowFactory(owner -> {
            var row = new TableRow<Pass>();
            row.setOnMouseClicked(event -> Optional.ofNullable(row.getItem()).ifPresent(this::openPass));
            return row;
        });
        station.sheets()
                .show(
                        chart.plot().title() + " · " + spot.text(),
                        new VBox(8, Parts.label(words.get("quality.listed", passes.size()), "text-muted"), table),
                        List.of(choose),
                        Parts.button(words.get("close"), station.sheets()::close),
                        Parts.styled(Parts.button(words.get(choose.help()), choose), "accent"));
        table.requestFocus();
    }

    private void openPass(Pass pass) {
        station.sheets().close();
        open.accept(pass.inspection());
    }
}
