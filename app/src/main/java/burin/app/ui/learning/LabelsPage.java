package burin.app.ui.learning;

import burin.app.ui.ActionBar;
import burin.app.ui.Chores;
import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Latest;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.domain.Decision;
import burin.domain.learning.FindingFilter.Queue;
import burin.domain.learning.FindingKey;
import burin.inspection.learning.Labels;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** All stored findings as a gallery, to look through and to relabel one or many at a time. */
final class LabelsPage implements Screen {
    private final Station station;
    private final Words words;
    private final Chores chores;
    private final Tour tour;
    private final Labels labels;
    private final FilterBar filters;
    private final LabelGrid grid;
    private final LabelDetail detail;
    private final BorderPane root = new BorderPane();
    private final BorderPane gallery = new BorderPane();
    private final HBox note = Parts.named("labels-note", Parts.styled(Parts.row(12), "labels-note"));
    private final ActionBar actions;
    private final Label count = Parts.named("labels-count", Parts.whole(Parts.label("", "text-muted")));
    private final List<Key> keys = new ArrayList<>();
    private List<String> types = List.of();
    private @Nullable Selection selection;
    private final Latest searches;

    private record Found(List<FindingKey> keys, Optional<Instant> lastCheck) {}

    LabelsPage(Station station, Chores chores, Tour tour) {
        this.station = station;
        this.chores = chores;
        this.tour = tour;
        words = station.words();
        actions = new ActionBar(words, keys::add);
        searches = new Latest(station, Jobs.Lane.SEARCH);
        labels = station.workspace().learning().labels();
        detail = new LabelDetail(station);
        grid = new LabelGrid(station, this::gridChanged);
        filters = new FilterBar(words, this::search, this::focus);
        gallery.setCenter(Parts.styled(new StackPane(grid.node()), "gallery"));
        gallery.setRight(detail.node());
        gallery.setBottom(actions.node());
        gallery.setMinSize(0, 0);
        root.setTop(new VBox(filters.node(), note));
        Parts.show(note, false);
        addEdits();
        addMoves();
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public List<Key> keys() {
        if (filters.busy()) {
            return List.of(Key.once("labels.toGallery", "Esc", this::focus, KeyCode.ESCAPE));
        }
        return gallery.equals(root.getCenter()) ? keys : List.of();
    }

    @Override
    public void shown() {
        station.jobs().submit(Jobs.Lane.SEARCH, () -> Map.entry(labels.types(), labels.people()), names -> {
            types = names.getKey();
            filters.offer(types, names.getValue());
        });
        // Whoever comes back in the middle of a list keeps their place.
        if (selection == null && grid.position() <= 1 && grid.pickedCount() == 0) {
            search();
        } else {
            grid.reload();
        }
    }

    void select(Selection chosen) {
        searches.forget();
        selection = chosen;
        say(chosen.title(), Parts.button(words.get("labels.backToAll"), this::search));
        grid.show(chosen.keys(), chosen.opinions());
        root.setCenter(chosen.keys().isEmpty() ? nothing() : gallery);
    }

    void selectSuspects() {
        filters.reset();
        filters.setQueue(Queue.SUSPECT);
        search();
    }

    private void search() {
        selection = null;
        var filter = filters.filter();
        var queue = filters.queue();
        searches.submit(() -> new Found(labels.search(filter, queue), labels.lastCheck()), found -> show(queue, found));
    }

    private void show(Queue queue, Found found) {
        grid.show(found.keys(), Map.of());
        root.setCenter(found.keys().isEmpty() ? nothing() : gallery);
        Parts.show(note, false);
        var check = Parts.named("check-labels", Parts.button(words.get("labels.check"), this::check));
        if (queue == Queue.DISPUTED) {
            say(words.get("labels.disputedText"));
        } else if (queue == Queue.SUSPECT && found.lastCheck().isPresent()) {
            say(words.get("labels.checked", words.time(found.lastCheck().get())), check);
        } else if (queue == Queue.SUSPECT) {
            root.setCenter(Parts.message(
                    Feather.SEARCH,
                    words.get("labels.unchecked"),
                    words.get("labels.uncheckedText"),
                    Parts.styled(check, "accent")));
        }
    }

    private Node nothing() {
        return Parts.message(Feather.GRID, words.get("labels.none"), words.get("labels.noneText"));
    }

    private void say(String text, Node... buttons) {
        note.getChildren().setAll(Parts.paragraph(text), Parts.spacer());
        for (var button : buttons) {
            note.getChildren().add(Parts.styled(button, "small"));
        }
        Parts.show(note, true);
    }

    private void gridChanged() {
        grid.current().ifPresent(detail::show);
        count.setText(words.get("labels.position", grid.position(), grid.size())
                + (grid.pickedCount() == 0 ? "" : " · " + words.get("labels.picked", grid.pickedCount())));
    }

    private void addEdits() {
        var edits = new Relabelling(station, grid);
        for (var decision : Decision.values()) {
            actions.addDecision(decision, () -> edits.judge(decision));
        }
        actions.addQuiet("action.type", Key.once("labels.type", KeyCode.T, () -> edits.chooseType(types)));
        actions.addQuiet("action.undo", Key.undo(edits::undo));
        actions.addQuiet("labels.pickPageShort", Key.once("labels.pickPage", KeyCode.A, grid::pickPage));
        actions.addQuiet("labels.similarShort", Key.once("labels.similar", KeyCode.S, this::showSimilar));
        actions.addQuiet("explain.action", Key.once("explain.key", KeyCode.E, this::explain));
    }

    private void addMoves() {
        var back = Key.repeating(
                "labels.previousPage", words.get("cap.pageUp"), () -> grid.move(-grid.pageSize()), KeyCode.PAGE_UP);
        var on = Key.repeating(
                "labels.nextPage", words.get("cap.pageDown"), () -> grid.move(grid.pageSize()), KeyCode.PAGE_DOWN);
        keys.addAll(List.of(
                Key.once("labels.pick", words.get("cap.space"), grid::togglePicked, KeyCode.SPACE),
                Key.withControl("labels.pickAll", KeyCode.A, grid::pickAll),
                Key.once("labels.pickNone", "Esc", grid::pickNone, KeyCode.ESCAPE),
                Key.repeating("gallery.move", "←", () -> grid.move(-1), KeyCode.LEFT),
                Key.repeating("gallery.move", "→", () -> grid.move(1), KeyCode.RIGHT),
                Key.repeating("gallery.move", "↑", () -> grid.move(-grid.columns()), KeyCode.UP),
                Key.repeating("gallery.move", "↓", () -> grid.move(grid.columns()), KeyCode.DOWN),
                back,
                on));
        actions.add(
                Parts.spacer(),
                count,
                Parts.iconButton(Feather.CHEVRON_LEFT, words.get(back.help()), back.action()),
                Parts.iconButton(Feather.CHEVRON_RIGHT, words.get(on.help()), on.action()));
    }

    private void showSimilar() {
        grid.current().map(LabelGrid.Item::listed).ifPresent(listed -> {
            var title = words.get(
                    "labels.similarTo",
                    listed.origin().cylinder(),
                    listed.finding().number());
            chores.start(
                    words.get("labels.searching"),
                    progress -> labels.similar(listed.key(), progress),
                    found -> select(new Selection(title, found, Map.of())));
        });
    }

    private void explain() {
        grid.current()
                .ifPresent(item -> ExplainSheet.show(station, item.pictures().candidate()));
    }

    private void check() {
        var workspace = station.workspace();
        var learning = workspace.learning();
        var by = station.operator();
        chores.start(
                words.get("sets.freezing"),
                progress -> workspace
                        .runQueue()
                        .submit(learning.training()
                                .planCheck(learning.dataSets().freeze(by, progress), 0)),
                tour::showRun);
    }
}
