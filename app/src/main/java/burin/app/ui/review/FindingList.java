package burin.app.ui.review;

import burin.app.ui.Parts;
import burin.app.ui.Standing;
import burin.app.ui.Words;
import burin.domain.StoredFinding;
import java.util.Objects;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.SVGPath;
import org.jspecify.annotations.Nullable;

/** The findings, most probable first, with the one on the screen selected. */
final class FindingList {
    private static final int ROW_HEIGHT = 30;

    private final ListView<StoredFinding> list = Parts.styled(new ListView<>(), "finding-list", "edge-to-edge");
    private final Button hidden;
    private final Words words;
    private final ReviewModel model;

    FindingList(Words words, ReviewModel model) {
        this.words = words;
        this.model = model;
        hidden = Parts.named(
                "hidden", Parts.styled(Parts.withCap(Parts.button("", model::toggleHidden), "H"), "flat", "quiet"));
        hidden.setMaxWidth(Double.MAX_VALUE);
        model.listsHidden().addListener((property, before, now) -> update());
        list.setFixedCellSize(ROW_HEIGHT);
        list.setFocusTraversable(false);
        list.setCellFactory(view -> new Cell());
        if (model.review().findings().isEmpty()) {
            list.setPlaceholder(Parts.label(words.get("findings.none"), "text-muted"));
        }
        model.reviewProperty().addListener(changed -> update());
        model.shown().addListener(changed -> select());
        list.heightProperty().addListener(changed -> Platform.runLater(this::select));
    }

    Node node() {
        return new VBox(Parts.growing(list), hidden);
    }

    /** Replacing only what changed keeps the scroll position, and spares the other rows a repaint. */
    void update() {
        long count =
                model.review().findings().stream().filter(StoredFinding::hidden).count();
        Parts.show(hidden, count > 0);
        hidden.setText(
                model.listsHidden().get() ? words.get("findings.hideHidden") : words.get("findings.showHidden", count));
        var findings = model.listed();
        var items = list.getItems();
        if (items.size() != findings.size()) {
            items.setAll(findings);
        }
        for (int i = 0; i < findings.size(); i++) {
            if (!Objects.equals(items.get(i).judgement(), findings.get(i).judgement())
                    || items.get(i).number() != findings.get(i).number()) {
                items.set(i, findings.get(i));
            }
        }
        select();
    }

    /** Turns a whole page at a time, so that rows hold still under the eye. */
    private void select() {
        int index = model.current().map(list.getItems()::indexOf).orElse(-1);
        list.getSelectionModel().select(index);
        if (index >= 0 && list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            var first = flow.getFirstVisibleCell();
            var last = flow.getLastVisibleCell();
            if (first == null || last == null || index < first.getIndex() || index >= last.getIndex()) {
                list.scrollTo(Math.max(0, index - 2));
            }
        }
    }

    private final class Cell extends ListCell<StoredFinding> {
        private final SVGPath symbol = Standing.OK.symbol();
        private final Label number = Parts.label("", "finding-number");
        private final Label type = Parts.label("");
        private final Label state = Parts.whole(Parts.label(""));
        private final HBox row =
                Parts.row(8, Parts.styled(new StackPane(symbol), "symbol"), number, type, Parts.spacer(), state);

        Cell() {
            setPrefWidth(0);
            setOnMousePressed(event -> {
                if (!isEmpty()) {
                    model.goTo(getItem().number());
                }
            });
        }

        @Override
        protected void updateItem(@Nullable StoredFinding finding, boolean empty) {
            super.updateItem(finding, empty);
            setGraphic(finding == null ? null : row);
            if (finding != null) {

                Standing.of(finding).applyTo(symbol);
                number.setText(Integer.toString(finding.number()));
                type.setText(words.type(finding.type()));
                state.setText(words.standing(finding, words.percent(finding.probability())));
            }
        }
    }
}
