package burin.app.ui.learning;

import burin.app.ui.Jobs;
import burin.app.ui.Latest;
import burin.app.ui.Parts;
import burin.app.ui.Standing;
import burin.app.ui.Station;
import burin.app.ui.viewer.CropPair;
import burin.domain.Finding;
import burin.domain.learning.FindingKey;
import burin.domain.learning.ListedFinding;
import burin.domain.learning.Opinion;
import burin.inspection.learning.Labels;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * Any number of findings, a page at a time, with a cursor and a selection. The list stays as it was searched, so that a
 * finding keeps its place when its label changes.
 */
final class LabelGrid {
    private static final PseudoClass CURSOR = PseudoClass.getPseudoClass("cursor");
    private static final PseudoClass PICKED = PseudoClass.getPseudoClass("picked");
    private static final double CARD_WIDTH = 200;
    private static final double CARD_HEIGHT = 134;
    private static final double GAP = 8;

    private final Station station;
    private final Labels labels;
    private final Runnable changed;
    private final Pane pane = Parts.named("label-grid", new Cards());
    private final Set<FindingKey> picked = new LinkedHashSet<>();
    private List<FindingKey> keys = List.of();
    private Map<FindingKey, Opinion> opinions = Map.of();
    private List<Item> page = List.of();
    private int pageStart;
    private int cursor;
    private int columns = 1;
    private int rows = 1;
    private final Latest loads;
    private boolean loading;

    /** A finding on the screen. */
    record Item(ListedFinding listed, @Nullable Opinion opinion, Finding pictures, CropPair.Content pair) {}

    LabelGrid(Station station, Runnable changed) {
        this.station = station;
        this.changed = changed;
        loads = new Latest(station, Jobs.Lane.READ);
        labels = station.workspace().learning().labels();
        pane.setMinSize(0, 0);
        pane.layoutBoundsProperty().addListener((property, before, bounds) -> {
            int across = Math.max(1, (int) ((bounds.getWidth() + GAP) / CARD_WIDTH));
            int down = Math.max(1, (int) ((bounds.getHeight() + GAP) / CARD_HEIGHT));
            if (across != columns || down != rows) {
                columns = across;
                rows = down;
                reload();
            }
        });
        pane.setOnScroll(event -> {
            if (!loading && event.getDeltaY() != 0) {
                move(event.getDeltaY() < 0 ? pageSize() : -pageSize());
            }
        });
    }

    Node node() {
        return pane;
    }

    void show(List<FindingKey> found, Map<FindingKey, Opinion> theirOpinions) {
        keys = found;
        opinions = theirOpinions;
        cursor = 0;
        picked.clear();
        reload();
    }

    int size() {
        return keys.size();
    }

    int columns() {
        return columns;
    }

    int pageSize() {
        return columns * rows;
    }

    /** Counted from 1; 0 without findings. */
    int position() {
        return Math.min(keys.size(), cursor + 1);
    }

    int pickedCount() {
        return picked.size();
    }

    /** Empty while its page is on the way. */
    Optional<Item> current() {
        return loading || page.isEmpty() ? Optional.empty() : Optional.of(page.get(cursor - pageStart));
    }

    /** What an edit applies to: the selection, or else the finding under the cursor. */
    List<FindingKey> targets() {
        return picked.isEmpty()
                ? current().map(item -> item.listed().key()).stream().toList()
                : List.copyOf(picked);
    }

    void move(int places) {
        cursor = Math.max(0, Math.min(keys.size() - 1, cursor + places));
        if (cursor / pageSize() * pageSize() == pageStart && !loading) {
            mark();
        } else {
            reload();
        }
    }

    void togglePicked() {
        current().map(item -> item.listed().key()).ifPresent(key -> {
            if (!picked.remove(key)) {
                picked.add(key);
            }
        });
        mark();
    }

    void pickPage() {
        page.forEach(item -> picked.add(item.listed().key()));
        mark();
    }

    void pickAll() {
        picked.addAll(keys);
        mark();
    }

    void pickNone() {
        picked.clear();
        mark();
    }

    void reload() {
        int start = cursor / pageSize() * pageSize();
        var wanted = keys.subList(start, Math.min(keys.size(), start + pageSize()));
        var given = opinions;
        loading = true;
        loads.submit(() -> items(wanted, given), items -> {
            loading = false;
            pageStart = start;
            page = items;
            pane.getChildren().setAll(cards());
            mark();
        });
    }

    private List<Item> items(List<FindingKey> wanted, Map<FindingKey, Opinion> given) {
        return labels.describe(wanted).stream()
                .map(listed -> {
                    var pictures = labels.pictures(listed.key());
                    var opinion = given.isEmpty() ? listed.secondOpinion() : given.get(listed.key());
                    return new Item(listed, opinion, pictures, CropPair.Content.of(pictures));
                })
                .toList();
    }

    private List<Node> cards() {
        var words = station.words();
        var cards = new ArrayList<Node>();
        for (var item : page) {
            var finding = item.listed().finding();
            var decision = finding.decision();
            var opinion = item.opinion();
            var name = decision == null
                    ? words.get("facts.unjudged")
                    : item.listed().defect() ? words.type(finding.type()) : words.of(decision);
            var caption = Parts.row(
                    4,
                    Parts.styled(new StackPane(Standing.of(finding).symbol()), "symbol"),
                    Parts.label(name),
                    Parts.spacer(),
                    Parts.whole(Parts.label(
                            words.percent(opinion == null ? finding.probability() : opinion.probability()),
                            "text-muted")));
            var card = Parts.styled(new VBox(Parts.growing(new CropPair(item.pair())), caption), "gallery-card");
            int index = pageStart + cards.size();
            card.setOnMouseClicked(event -> clicked(index, event));
            cards.add(card);
        }
        return cards;
    }

    private void clicked(int index, MouseEvent event) {
        if (loading) {
            return;
        }
        pane.requestFocus();
        if (event.isShiftDown()) {
            picked.addAll(keys.subList(Math.min(cursor, index), Math.max(cursor, index) + 1));
        } else if (!event.isShortcutDown()) {
            picked.clear();
        }
        cursor = index;
        if (event.isShortcutDown()) {
            togglePicked();
        }
        mark();
    }

    private void mark() {
        for (int index = 0; index < page.size(); index++) {
            var card = pane.getChildren().get(index);
            card.pseudoClassStateChanged(CURSOR, pageStart + index == cursor);
            card.pseudoClassStateChanged(
                    PICKED, picked.contains(page.get(index).listed().key()));
        }
        changed.run();
    }

    private final class Cards extends Pane {
        @Override
        protected void layoutChildren() {
            double width = Math.floor((getWidth() + GAP) / columns);
            double height = Math.floor((getHeight() + GAP) / rows);
            for (int index = 0; index < getChildren().size(); index++) {
                int row = index / columns;
                getChildren()
                        .get(index)
                        .resizeRelocate(index % columns * width, row * height, width - GAP, height - GAP);
            }
        }
    }
}
