package burin.app.ui.learning;

import burin.app.ui.Choosers;
import burin.app.ui.Chores;
import burin.app.ui.Jobs;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.app.ui.charts.TablePanel;
import burin.domain.ModelCard;
import burin.domain.learning.DataSet;
import burin.domain.learning.Part;
import burin.domain.plots.Table;
import burin.inspection.learning.DataSets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The frozen data sets, and what one of them holds. */
final class DataSetsPage implements Screen {
    private final Station station;
    private final Words words;
    private final Chores chores;
    private final Tour tour;
    private final DataSets dataSets;
    private final TableView<DataSet> table = Parts.named("data-sets", Parts.styled(new TableView<>(), "dense"));
    private final VBox detail = Parts.named("data-set", Parts.styled(new VBox(12), "padded"));
    private final BorderPane root = new BorderPane();

    DataSetsPage(Station station, Chores chores, Tour tour) {
        this.station = station;
        this.chores = chores;
        this.tour = tour;
        words = station.words();
        dataSets = station.workspace().learning().dataSets();
        var columns = table.getColumns();
        columns.add(Parts.column(words.get("sets.id"), 130, DataSet::id));
        columns.add(Parts.column(words.get("sets.frozen"), 220, set -> words.signature(set.signature())));
        columns.add(Parts.column(words.get("sets.defects"), 90, set -> words.number(set.defects(), 0)));
        columns.add(
                Parts.column(words.get("sets.harmless"), 90, set -> words.number(set.examples() - set.defects(), 0)));
        columns.add(Parts.column(
                words.get("sets.source"), 160, set -> set.source().isEmpty() ? words.get("sets.own") : set.source()));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.setPlaceholder(Parts.message(Feather.DATABASE, words.get("sets.none"), words.get("sets.noneText")));
        table.getSelectionModel().selectedItemProperty().addListener((property, before, set) -> describe(set));
        var freeze =
                Parts.named("freeze", Parts.styled(Parts.button(words.get("sets.freeze"), this::freeze), "accent"));
        var toolbar = Parts.row(8, freeze, Parts.button(words.get("sets.import"), Feather.FOLDER, this::importFolder));
        root.setCenter(Parts.styled(new VBox(12, toolbar, Parts.growing(table)), "padded"));
        var side = Parts.scrolling(detail);
        side.setPrefWidth(500);
        root.setRight(side);
        side.managedProperty().bind(side.visibleProperty());
        side.visibleProperty()
                .bind(table.getSelectionModel().selectedItemProperty().isNotNull());
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void shown() {
        list(table.getSelectionModel().getSelectedItem());
    }

    private void list(@Nullable DataSet chosen) {
        station.jobs().submit(Jobs.Lane.SEARCH, dataSets::all, all -> {
            table.getItems().setAll(all);
            table.getSelectionModel().select(chosen == null ? 0 : all.indexOf(chosen));
        });
    }

    private void describe(@Nullable DataSet set) {
        if (set == null) {
            return;
        }
        var header = Stream.concat(
                Stream.of(words.get("sets.label")), Stream.of(Part.values()).map(words::of));
        var rows = Stream.concat(Stream.of(ModelCard.OK), set.counts().stream().map(DataSet.Count::label))
                .distinct()
                .map(label -> {
                    var row = new ArrayList<Object>(List.of(Captions.label(words, label)));
                    for (var part : Part.values()) {
                        row.add(set.examples(
                                count -> count.part() == part && count.label().equals(label)));
                    }
                    return row;
                })
                .toList();
        var counts = Table.of(words.get("sets.title", set.id()), header.toList(), rows);
        detail.getChildren()
                .setAll(
                        Parts.row(
                                8,
                                Parts.button(words.get("sets.train"), Feather.PLAY, () -> tour.trainOn(set)),
                                Parts.button(words.get("sets.export"), Feather.DOWNLOAD, () -> export(set))),
                        TablePanel.of(station, counts.noting(words.get("sets.split"))));
    }

    private void freeze() {
        var by = station.operator();
        chores.start(words.get("sets.freezing"), progress -> dataSets.freeze(by, progress), this::list);
    }

    private void importFolder() {
        var by = station.operator();
        var scratch = station.workspace().scratchFolder();
        Choosers.folder(root)
                .ifPresent(folder -> chores.start(
                        words.get("Stage.reading"),
                        progress -> dataSets.importFrom(folder, scratch, by, progress),
                        this::list));
    }

    private void export(DataSet set) {
        Choosers.folder(root)
                .map(parent -> parent.resolve(set.id()))
                .ifPresent(folder -> chores.start(
                        words.get("Stage.saving"),
                        progress -> {
                            dataSets.export(set, folder, progress);
                            return folder;
                        },
                        station::tellSaved));
    }
}
