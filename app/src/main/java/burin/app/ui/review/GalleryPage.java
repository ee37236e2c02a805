package burin.app.ui.review;

import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Latest;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.domain.Review;
import burin.domain.StoredFinding;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.RowConstraints;
import org.kordamp.ikonli.feather.Feather;

/** Improbable findings a page at a time. One key clears the page, except for those that the operator keeps back. */
final class GalleryPage implements Screen {
    private static final int COLUMNS = 5;
    private static final int ROWS = 4;

    private final Station station;
    private final Words words;
    private final ReviewModel model;
    private final Latest loads;
    private final BorderPane root = new BorderPane();
    private final GridPane grid = Parts.styled(new GridPane(), "gallery");
    private final Label left = Parts.whole(Parts.label("", "text-muted"));
    private final Button clear;
    private final List<Key> keys;
    private final List<GalleryCard> cards = new ArrayList<>();

    /** Kept back on an earlier page of this visit, and left to the findings page. */
    private final Set<Integer> kept = new HashSet<>();

    private int cursor;

    private boolean loading;

    GalleryPage(Station station, ReviewModel model) {
        this.station = station;
        this.model = model;
        words = station.words();
        loads = new Latest(station, Jobs.Lane.READ);
        var clearKey = Key.enter("gallery.clear", words, this::clearPage);
        var keepKey = Key.once("gallery.keep", words.get("cap.space"), this::toggleKept, KeyCode.SPACE);
        var undoKey = Key.undo(model::undo);
        keys = List.of(
                clearKey,
                keepKey,
                undoKey,
                Key.repeating("gallery.move", "←", () -> moveTo(cursor - 1), KeyCode.LEFT),
                Key.repeating("gallery.move", "→", () -> moveTo(cursor + 1), KeyCode.RIGHT),
                Key.repeating("gallery.move", "↑", () -> moveTo(cursor - COLUMNS), KeyCode.UP),
                Key.repeating("gallery.move", "↓", () -> moveTo(cursor + COLUMNS), KeyCode.DOWN));
        clear = Parts.named("gallery-clear", Parts.styled(Parts.button("", clearKey), "accent"));
        root.setBottom(Parts.styled(
                Parts.row(
                        8,
                        clear,
                        Parts.quietButton(words.get("gallery.keepShort"), keepKey),
                        Parts.quietButton(words.get("action.undo"), undoKey),
                        Parts.spacer(),
                        Parts.label(words.get("gallery.legend"), "text-muted"),
                        left),
                "action-bar"));
        for (int i = 0; i < COLUMNS; i++) {
            var column = new ColumnConstraints();
            column.setPercentWidth(100.0 / COLUMNS);
            grid.getColumnConstraints().add(column);
        }
        for (int i = 0; i < ROWS; i++) {
            var row = new RowConstraints();
            row.setPercentHeight(100.0 / ROWS);
            grid.getRowConstraints().add(row);
        }
        grid.setMinSize(0, 0);
        model.reviewProperty().addListener(changed -> {
            if (root.getScene() != null) {
                load();
            }
        });
    }

    /** The unjudged findings that the model takes for harmless. */
    static List<StoredFinding> waiting(Review review) {
        return review.findings().stream()
                .filter(finding -> finding.standing() == null && !finding.probable())
                .toList();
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
        kept.clear();
        load();
    }

    private void load() {
        var review = model.review();
        var waiting = waiting(review).stream()
                .filter(finding -> !kept.contains(finding.number()))
                .toList();
        var page = waiting.stream().limit(COLUMNS * ROWS).toList();
        var reviews = station.workspace().reviews();
        loading = true;
        loads.submit(
                () -> page.stream()
                        .map(finding -> GalleryCard.Content.of(finding, reviews.pictures(review, finding.number())))
                        .toList(),
                contents -> {
                    loading = false;
                    left.setText(words.get("gallery.left", waiting.size() - page.size()));
                    show(contents);
                });
    }

    private void show(List<GalleryCard.Content> contents) {
        cards.clear();
        grid.getChildren().clear();
        for (var content : contents) {
            int index = cards.size();
            var card = new GalleryCard(words, content);
            card.node().setOnMouseClicked(event -> {
                moveTo(index);
                toggleKept();
            });
            grid.add(card.node(), index % COLUMNS, index / COLUMNS);
            if (model.wasDefect(card.finding())) {
                card.toggleKept();
            }
            cards.add(card);
        }
        root.setCenter(
                cards.isEmpty()
                        ? Parts.message(Feather.GRID, words.get("gallery.empty"), words.get("gallery.emptyText"))
                        : grid);
        moveTo(0);
        countOnButton();
    }

    private void moveTo(int index) {
        if (index >= 0 && index < cards.size()) {
            cursor = index;
            for (int i = 0; i < cards.size(); i++) {
                cards.get(i).setCursor(i == index);
            }
        }
    }

    private void toggleKept() {
        if (!cards.isEmpty()) {
            cards.get(cursor).toggleKept();
            countOnButton();
        }
    }

    private List<StoredFinding> clearable() {
        return cards.stream()
                .filter(card -> !card.kept())
                .map(GalleryCard::finding)
                .toList();
    }

    private void countOnButton() {
        clear.setText(words.get("gallery.clearCount", clearable().size()));
        clear.setDisable(cards.isEmpty());
    }

    private void clearPage() {
        if (loading) {
            return;
        }
        cards.stream()
                .filter(GalleryCard::kept)
                .forEach(card -> kept.add(card.finding().number()));
        if (clearable().isEmpty()) {
            load();
        } else {
            model.clear(clearable());
        }
    }
}
