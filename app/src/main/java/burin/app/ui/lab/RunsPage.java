package burin.app.ui.lab;

import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Parts;
import burin.app.ui.RunControls;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.domain.InputException;
import burin.inference.runs.Run;
import burin.inference.runs.RunRecord;
import burin.inference.runs.RunStatus;
import burin.lab.Contrast;
import burin.lab.Lab;
import burin.lab.Result;
import burin.lab.Sweep;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.InvalidationListener;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.SelectionMode;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The one list of runs, beside the form for a new one, the chosen one, or several chosen ones compared. */
final class RunsPage implements Screen {
    private final Station station;
    private final Words words;
    private final BorderPane root = new BorderPane();
    private final ListView<Integer> list = Parts.named("lab-run-list", Parts.styled(new ListView<>(), "edge-to-edge"));
    private final Map<Integer, RunRow> rows = new HashMap<>();
    private final Map<Integer, String> headlines = new ConcurrentHashMap<>();
    private final Timeline polling = new Timeline(new KeyFrame(Duration.seconds(1), tick -> poll()));
    private final StudyForm form;
    private final RunView view;
    private final Key create = Key.withControl("lab.new", KeyCode.N, this::showForm);
    private boolean awaited;
    private List<Integer> compared = List.of();

    RunsPage(Station station, Lab lab) {
        this.station = station;
        words = station.words();
        form = new StudyForm(station, lab, this::submit);
        view = new RunView(station, lab, this::submit, this::compose, () -> reload(this::showChosen));
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.getSelectionModel().getSelectedItems().addListener((InvalidationListener) changed -> showChosen());
        list.setCellFactory(owner -> new RunCell());
        list.setPlaceholder(Parts.label(words.get("lab.noRuns"), "text-muted"));
        var add = Parts.named("lab-new", Parts.button(words.get(create.help()), Feather.PLUS, create.action()));
        var hint = Parts.styled(new VBox(Parts.paragraph(words.get("lab.compareHint"), "caption")), "padded");
        root.setLeft(Parts.styled(
                new VBox(Parts.styled(new VBox(add), "padded"), Parts.growing(list), hint), "side-list", "run-list"));
        root.setCenter(form.node());
        polling.setCycleCount(Animation.INDEFINITE);
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public List<Key> keys() {
        return chosen().isEmpty() ? List.of(create, form.queueKey()) : List.of(create);
    }

    @Override
    public void shown() {
        polling.play();
        reload(this::showChosen);
    }

    @Override
    public void close() {
        polling.stop();
    }

    /** Opens the form with these values. */
    void compose(String study, Map<String, String> values) {
        showForm();
        form.fill(study, values);
    }

    private void showForm() {
        list.getSelectionModel().clearSelection();
    }

    private void submit(RunRecord record) {
        station.jobs()
                .submit(
                        Jobs.Lane.RUNS,
                        () -> station.workspace().runQueue().submit(record),
                        run -> reload(() -> {
                            list.getSelectionModel()
                                    .clearAndSelect(list.getItems().indexOf(run.id()));
                            list.scrollTo(0);
                        }));
    }

    private void poll() {
        if (root.getScene() == null) {
            polling.stop();
        } else if (!awaited) {
            reload(this::showChosen);
        }
    }

    private void reload(Runnable then) {
        awaited = true;
        station.jobs().submit(Jobs.Lane.RUNS, this::read, found -> {
            awaited = false;
            var before = Map.copyOf(rows);
            rows.clear();
            found.forEach(row -> rows.put(row.run().id(), row));
            list.getItems().retainAll(rows.keySet());
            rows.keySet().stream()
                    .filter(id -> !before.containsKey(id))
                    .sorted()
                    .forEach(id -> list.getItems().add(0, id));
            if (!before.equals(rows)) {
                list.refresh();
            }
            then.run();
        });
    }

    private List<RunRow> read() {
        return station.workspace().runs().ofKind(Lab.KIND).stream()
                .map(run -> {
                    var status = run.status();
                    return new RunRow(
                            run,
                            status,
                            status.state() == RunStatus.State.DONE
                                    ? headlines.computeIfAbsent(run.id(), id -> headline(run))
                                    : "");
                })
                .toList();
    }

    private String headline(Run run) {
        try {
            return new Sweep(run.folder())
                    .result().report().figures().entrySet().stream()
                            .limit(1)
                            .map(figure -> words.translate(figure.getKey()) + " " + words.number(figure.getValue(), 2))
                            .collect(Collectors.joining());
        } catch (InputException e) {
            // Opening the run says what is wrong; the list must still show the others.
            return "";
        }
    }

    private List<RunRow> chosen() {
        return list.getSelectionModel().getSelectedItems().stream()
                .map(rows::get)
                .filter(Objects::nonNull)
                .toList();
    }

    private void showChosen() {
        var chosen = chosen();
        var finished = chosen.stream()
                .filter(RunRow::done)
                .sorted(Comparator.comparingInt(row -> row.run().id()))
                .toList();
        if (finished.size() > 1) {
            compare(finished);
            return;
        }
        compared = List.of();
        if (!chosen.isEmpty()) {
            view.show(chosen.get(0));
        }
        root.setCenter(chosen.isEmpty() ? form.node() : view.node());
    }

    private void compare(List<RunRow> finished) {
        var ids = finished.stream().map(row -> row.run().id()).toList();
        if (ids.equals(compared)) {
            return;
        }
        compared = ids;
        station.jobs()
                .submit(
                        Jobs.Lane.RUNS,
                        () -> {
                            var results = new LinkedHashMap<String, Result>();
                            finished.forEach(row -> results.put(
                                    words.get("lab.run", row.run().id()),
                                    row.sweep().result()));
                            return Contrast.of(results);
                        },
                        report -> {
                            if (ids.equals(compared)) {
                                var title = Parts.label(words.get("lab.comparison"), "cylinder-title");
                                root.setCenter(Parts.named(
                                        "lab-comparison",
                                        Parts.scrolling(Parts.styled(
                                                new VBox(12, title, ReportView.of(station, report)), "padded"))));
                            }
                        });
    }

    private final class RunCell extends ListCell<Integer> {
        RunCell() {
            // Takes the list's width, so that a long title is cut instead of scrolled.
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Integer id, boolean empty) {
            super.updateItem(id, empty);
            var row = id == null ? null : rows.get(id);
            setGraphic(row == null ? null : content(row));
        }

        private Node content(RunRow row) {
            var bar = Parts.styled(new ProgressBar(row.status().fraction()), "small");
            var state = Parts.row(
                    8,
                    RunControls.chip(row.status().state(), words),
                    row.status().state() == RunStatus.State.RUNNING ? bar : Parts.label(row.headline(), "text-muted"));
            var content = new VBox(5, Parts.label(row.title()), state);
            content.setAlignment(Pos.CENTER_LEFT);
            return content;
        }
    }
}
