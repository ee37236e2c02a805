package burin.app.ui.lab;

import burin.app.studies.Studies;
import burin.app.ui.Fields;
import burin.app.ui.Jobs;
import burin.app.ui.Parts;
import burin.app.ui.PathField;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.domain.InputException;
import burin.domain.Progress;
import burin.lab.Parameter;
import burin.lab.recordings.Listing;
import burin.lab.recordings.RecordingList;
import burin.lab.recordings.Survey;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Shows what a folder holds, helps to write its list, and previews the chosen recording. */
final class RecordingsPage implements Screen {
    private static final String FOLDER = "recordings folder";

    private final Station station;
    private final Words words;
    private final BiConsumer<String, Map<String, String>> study;
    private final Path sampleFolder;
    private final PathField folderField;
    private final TableView<Survey> table = Parts.named("recordings", Parts.styled(new TableView<>(), "dense"));
    private final Map<String, TextField> edits = new LinkedHashMap<>();
    private final Label state = Parts.named("recordings-state", Parts.label("", "text-muted"));
    private final PreviewPane preview;
    private final VBox root;
    private Path folder = Path.of("");
    private Jobs.@Nullable Task reading;

    RecordingsPage(Station station, BiConsumer<String, Map<String, String>> study) {
        this.station = station;
        this.study = study;
        sampleFolder = station.workspace().folder().resolve("simulated recordings");
        words = station.words();
        preview = new PreviewPane(station);
        folderField = PathField.forFolder("recordings-folder", words).onChoice(this::open);
        folderField.field().setPromptText(words.get("recordings.folder"));
        addColumns();
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        table.getSelectionModel()
                .selectedItemProperty()
                .addListener((property, before, chosen) -> preview.show(folder, chosen));
        table.setPlaceholder(Parts.paragraph(words.get("recordings.empty"), "text-muted"));
        table.setPrefHeight(200);
        var sample = Parts.named("recordings-sample", Parts.button(words.get("lab.sampleData"), this::openSample));
        var bearing = Parts.named(
                "recordings-bearing",
                Parts.button(words.get("study.bearing"), Feather.ARROW_RIGHT, () -> start("bearing")));
        var endOfLine = Parts.button(words.get("study.end-of-line"), Feather.ARROW_RIGHT, () -> start("end-of-line"));
        var editor = editor();
        Stream.of(bearing, endOfLine, editor)
                .forEach(node -> node.disableProperty().bind(Bindings.isEmpty(table.getItems())));
        root = Parts.styled(
                new VBox(
                        10,
                        Parts.row(8, Parts.growing(folderField.node()), sample, bearing, endOfLine),
                        Parts.growing(table),
                        editor,
                        Parts.growing(preview.node())),
                "padded");
        var last = station.settings().get(FOLDER, "");
        folderField.field().setText(last);
    }

    @Override
    public Node node() {
        return root;
    }

    private void addColumns() {
        var columns = table.getColumns();
        columns.add(Parts.column(
                words.get("recordings.file"), 220, row -> row.listing().file()));
        columns.add(Parts.column(
                words.get("recordings.label"), 130, row -> row.listing().label()));
        columns.add(Parts.column(
                words.get("recordings.condition"), 100, row -> row.listing().condition()));
        columns.add(Parts.column(
                words.get("recordings.specimen"), 110, row -> row.listing().specimen()));
        columns.add(Parts.column(words.get("recordings.variable"), 130, Survey::variable));
        addNumbers("recordings.channels", 0, Survey::channels);
        addNumbers("recordings.rate", 0, Survey::rateHz);
        addNumbers("recordings.length", 2, row -> row.samples() / row.rateHz());
        columns.add(Parts.column(words.get("recordings.use"), 300, this::use));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
    }

    private void addNumbers(String key, int decimals, ToDoubleFunction<Survey> value) {
        TableColumn<Survey, Survey> column = Parts.column(
                words.get(key),
                90,
                row -> row.problem().isEmpty() ? words.number(value.applyAsDouble(row), decimals) : "");
        column.getStyleClass().add("numeric");
        table.getColumns().add(column);
    }

    private Node use(Survey row) {
        if (row.usable()) {
            return Parts.label(words.get("recordings.usable"), "text-muted");
        }
        var reason = row.problem().isEmpty()
                ? words.get("recordings.noLabel")
                : words.translate(row.problem().replace(folder + File.separator, ""));
        var label = Parts.label(words.get("recordings.skipped", reason), "text-danger");
        label.setTooltip(new Tooltip(reason));
        return label;
    }

    private HBox editor() {
        var row = Parts.row(8);
        for (var name : List.of("label", "condition", "specimen", "variable", "rate")) {
            var field = Fields.text("recordings-" + name, "", words.get("recordings." + name), 120);
            field.setOnAction(event -> apply());
            edits.put(name, field);
            row.getChildren().add(field);
        }
        var apply =
                Parts.named("recordings-apply", Parts.button(words.get("recordings.apply"), Feather.SAVE, this::apply));
        apply.setTooltip(new Tooltip(words.get("recordings.applyText")));
        apply.disableProperty().bind(Bindings.isEmpty(table.getSelectionModel().getSelectedItems()));
        row.getChildren().addAll(apply, Parts.spacer(), state);
        return row;
    }

    private void openSample() {

        station.jobs()
                .submit(Jobs.Lane.LAB, () -> Studies.lab().study("bearing").writeSample(sampleFolder), written -> {
                    folderField.set(written);
                    open(written);
                });
    }

    private void open(Path chosen) {
        if (reading != null) {
            reading.cancel();
        }
        folder = chosen;
        table.getItems().clear();
        state.setText(words.of(Progress.Stage.READING) + "…");
        station.remember(FOLDER, chosen.toString());
        reading = station.jobs()
                .start(
                        Jobs.Lane.LAB,
                        progress -> Survey.of(chosen, RecordingList.read(chosen), progress),
                        surveys -> {
                            if (chosen.equals(folder)) {
                                table.getItems().setAll(surveys);
                                table.getSelectionModel().selectFirst();
                                count();
                            }
                        },
                        problem -> {
                            state.setText("");
                            station.notices().problem(problem);
                        });
    }

    private void count() {
        state.setText(words.get(
                "recordings.count",
                table.getItems().stream().filter(Survey::usable).count(),
                table.getItems().size()));
    }

    /** Sets the filled fields in the chosen rows and saves the list, so that there is never an unsaved edit. */
    private void apply() {
        var places = List.copyOf(table.getSelectionModel().getSelectedIndices());
        var all = new ArrayList<>(table.getItems().stream().map(Survey::listing).toList());
        double rate = Typed.number(Objects.requireNonNull(edits.get("rate")), words);
        if (rate != 0 && (rate < RecordingList.LOWEST_HZ || rate > RecordingList.HIGHEST_HZ)) {
            throw new InputException(words.get("recordings.badRate"));
        }
        for (int place : places) {
            var old = all.get(place);
            all.set(
                    place,
                    new Listing(
                            old.file(),
                            edited("label", old.label()),
                            edited("condition", old.condition()),
                            edited("specimen", old.specimen()),
                            rate > 0 ? rate : old.rateHz(),
                            edited("variable", old.variable()),
                            old.rpm()));
        }
        var target = folder;
        table.setDisable(true);
        station.jobs()
                .submit(
                        Jobs.Lane.LAB,
                        () -> {
                            RecordingList.write(target, all);
                            return Survey.of(
                                    target, places.stream().map(all::get).toList(), Progress.SILENT);
                        },
                        surveys -> {
                            table.setDisable(false);
                            if (target.equals(folder) && table.getItems().size() == all.size()) {
                                IntStream.range(0, places.size())
                                        .forEach(index -> table.getItems().set(places.get(index), surveys.get(index)));
                                edits.values().forEach(TextField::clear);
                                count();
                            }
                        },
                        problem -> {
                            table.setDisable(false);
                            station.notices().problem(problem);
                        });
    }

    private String edited(String name, String otherwise) {
        var text = Objects.requireNonNull(edits.get(name)).getText().strip();
        return text.isEmpty() ? otherwise : text;
    }

    private void start(String name) {
        // Only a run without data is labelled as simulated.
        study.accept(name, folder.equals(sampleFolder) ? Map.of() : Map.of(Parameter.DATA, folder.toString()));
    }
}
