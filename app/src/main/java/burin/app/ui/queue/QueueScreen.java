package burin.app.ui.queue;

import atlantafx.base.controls.CustomTextField;
import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Latest;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.domain.Summary;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongConsumer;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.InvalidationListener;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;

/** The cylinders with their state and verdict, under a search field that a bar-code reader can type into. */
public final class QueueScreen implements Screen {
    private static final int MOST_ROWS = 300;

    private final Station station;
    private final Words words;
    private final Intake intake;
    private final LongConsumer open;
    private final CustomTextField search = Parts.named("search", new CustomTextField());
    private final TableView<Summary> table = Parts.named("queue", Parts.styled(new TableView<>(), "edge-to-edge"));
    private final Label more = Parts.label("", "text-muted", "padded");
    private final BorderPane root = new BorderPane();
    private final Button watch;
    private final Node welcome;
    private final List<Key> keys;

    /** Other programs may add to the workspace at any time. */
    private final Timeline refresher = new Timeline(new KeyFrame(Duration.seconds(5), event -> refresh()));

    private final Latest searches;
    private final Set<String> initials = new HashSet<>();

    public QueueScreen(Station station, Intake intake, LongConsumer open) {
        this.station = station;
        this.intake = intake;
        this.open = open;
        words = station.words();
        searches = new Latest(station, Jobs.Lane.SEARCH);
        var newJob = Key.withControl("queue.new", KeyCode.N, () -> new JobSheet(station, intake::add).show(List.of()));
        var sample = Key.withControl("queue.sample", KeyCode.E, intake::addSample);
        var watchKey =
                Key.withControl("watch.button", KeyCode.O, () -> WatchSheet.show(station, intake, this::showWatch));
        keys = List.of(
                Key.enter("queue.open", words, this::openChosen),
                Key.repeating("queue.down", "↓", () -> Parts.moveSelection(table, 1), KeyCode.DOWN),
                Key.repeating("queue.up", "↑", () -> Parts.moveSelection(table, -1), KeyCode.UP),
                Key.once("queue.clear", "Esc", search::clear, KeyCode.ESCAPE),
                newJob,
                watchKey,
                sample);
        watch = Parts.button("", Feather.FOLDER, watchKey.action());
        welcome = welcome(newJob, sample);
        search.setLeft(Parts.icon(Feather.SEARCH));
        search.setPromptText(words.get("queue.search"));
        search.setPrefWidth(460);
        search.textProperty().addListener(changed -> {
            table.getSelectionModel().clearSelection();
            refresh();
        });
        var toolbar = Parts.row(
                8,
                search,
                Parts.spacer(),
                watch,
                Parts.button(words.get(sample.help()), Feather.PLAY, sample.action()),
                Parts.styled(Parts.button(words.get(newJob.help()), Feather.PLUS, newJob.action()), "accent"));
        root.setTop(new VBox(Parts.styled(toolbar, "queue-toolbar"), PendingJobs.of(intake, words)));
        root.setBottom(more);
        prepareTable();
        intake.pending().addListener((InvalidationListener) changed -> refresh());
        showWatch();
        refresher.setCycleCount(Animation.INDEFINITE);
        refresher.play();
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public List<Key> keys() {
        return keys;
    }

    @Override
    public void shown() {
        refresh();
    }

    @Override
    public void focus() {
        search.requestFocus();
        search.selectAll();
    }

    @Override
    public void close() {
        refresher.stop();
    }

    /** Starts a search with what was typed on another screen. */
    public void type(String text) {
        search.setText(text);
        search.end();
    }

    /** Whether the number of any cylinder listed so far begins with this character. */
    public boolean hasSeenInitial(String character) {
        return initials.contains(character);
    }

    /** Whether opening a cylinder now would interrupt nothing. */
    public boolean idle() {
        return search.getText().isEmpty();
    }

    /** A reader types faster than a large workspace is searched, so only the last request counts. */
    private void refresh() {
        var text = search.getText();
        if (root.getScene() != null) {
            searches.submit(() -> station.workspace().reviews().search(text, MOST_ROWS), this::show);
        }
    }

    private void show(List<Summary> rows) {
        rows.forEach(row -> initials.add(row.cylinder().substring(0, 1)));
        if (!rows.equals(table.getItems())) {
            var chosen = table.getSelectionModel().getSelectedItem();
            table.getItems().setAll(rows);
            table.getSelectionModel().clearSelection();
            rows.stream()
                    .filter(row -> chosen != null && row.cylinder().equals(chosen.cylinder()))
                    .findFirst()
                    .ifPresent(table.getSelectionModel()::select);
        }
        root.setCenter(rows.isEmpty() && idle() && intake.pending().isEmpty() ? welcome : table);
        more.setText(words.get("queue.more", MOST_ROWS));
        Parts.show(more, rows.size() == MOST_ROWS);
    }

    /** A scanned number opens that very cylinder or none, never one whose number merely contains it. */
    private void openChosen() {
        var chosen = table.getSelectionModel().getSelectedItem();
        var text = search.getText().strip();
        if (chosen != null) {
            openRow(chosen);
        } else if (text.isEmpty()) {
            table.getItems().stream().findFirst().ifPresent(this::openRow);
        } else {
            station.jobs()
                    .submit(
                            Jobs.Lane.SEARCH,
                            () -> station.workspace().reviews().search(text, MOST_ROWS),
                            rows -> rows.stream()
                                    .filter(row -> row.cylinder().equalsIgnoreCase(text))
                                    .findFirst()
                                    .ifPresentOrElse(this::openRow, () -> {
                                        station.notices().tell(words.get("queue.unknown", text));
                                        search.selectAll();
                                    }));
        }
    }

    private void openRow(Summary row) {
        search.clear();
        table.getSelectionModel().clearSelection();
        open.accept(row.id());
    }

    private void showWatch() {
        var folder = intake.watchedFolder();
        watch.setText(
                folder == null
                        ? words.get("watch.button")
                        : words.get("watch.watching", Objects.requireNonNullElse(folder.getFileName(), folder)));
    }

    private Node welcome(Key newJob, Key sample) {
        var page = Parts.message(
                Feather.DISC,
                words.get("welcome.title"),
                words.get("welcome.text"),
                Parts.named(
                        "try-sample",
                        Parts.styled(
                                Parts.button(words.get("welcome.sample"), Feather.PLAY, sample.action()), "accent")),
                Parts.button(words.get("welcome.own"), Feather.PLUS, newJob.action()));
        page.getChildren()
                .add(Parts.paragraph(
                        words.get("welcome.model") + " " + words.get("model.simulatedLong"),
                        "message-text",
                        "footnote"));
        return page;
    }

    private void prepareTable() {
        new QueueColumns(words).addTo(table);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.setFocusTraversable(false);
        var noMatch = Parts.label("", "text-muted");
        table.setPlaceholder(noMatch);
        noMatch.textProperty()
                .bind(search.textProperty().map(text -> text.isEmpty() ? "" : words.get("queue.noMatch")));
        table.setRowFactory(view -> {
            var row = new TableRow<Summary>();
            row.setOnMouseClicked(event -> {
                if (!row.isEmpty()) {
                    openRow(row.getItem());
                }
            });
            return row;
        });
    }
}
