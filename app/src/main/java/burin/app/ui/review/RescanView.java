package burin.app.ui.review;

import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Parts;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.app.ui.viewer.Gestures;
import burin.app.ui.viewer.Layer;
import burin.app.ui.viewer.Scale;
import burin.app.ui.viewer.Viewport;
import burin.domain.Codes;
import burin.domain.Finding;
import burin.domain.Rescan;
import burin.domain.Rescan.Change;
import burin.domain.Review;
import burin.domain.StoredFinding;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What is gone, still there or new after wiping or repair, with the spot as it was and as it is. */
final class RescanView {
    private final Station station;
    private final Words words;
    private final Review review;
    private final Rescan rescan;
    private final TableView<Change> table = Parts.named("changes", Parts.styled(new TableView<>(), "dense"));
    private final Viewport viewport;
    private final CropPane before;
    private final CropPane now;
    private final CropPane engraving;
    private final VBox box;

    RescanView(Station station, Review review, Rescan rescan, LiveImages images) {
        this.station = station;
        this.review = review;
        this.rescan = rescan;
        words = station.words();
        viewport = new Viewport(review.inspection().compared().surface());
        before = new CropPane(viewport, words.get("rescan.before"));
        now = new CropPane(viewport, words.get("rescan.now"));
        engraving = new CropPane(viewport, words.of(Layer.ENGRAVING));
        engraving.pane().setLayer(Layer.ENGRAVING, 0);
        images.feed(now.pane());
        images.feed(engraving.pane());
        Scale.addBar(now.pane(), words);
        var panes = Parts.growing(Parts.styled(new HBox(), "finding-panes"));
        for (var pane : List.of(before, now, engraving)) {
            new Gestures(pane.pane());
            panes.getChildren().add(pane.node());
        }
        var counts = Parts.styled(Parts.row(0), "rescan-counts");
        for (var fate : Rescan.Fate.values()) {
            var count = Parts.named("rescan-" + Codes.of(fate), Parts.label(Long.toString(rescan.count(fate)), "fact"));
            count.setGraphic(Parts.icon(icon(fate)));
            counts.getChildren().add(Parts.captioned(words.of(fate), count));
        }
        counts.getChildren()
                .addAll(
                        Parts.spacer(),
                        Parts.label(
                                words.get(
                                        "rescan.since",
                                        words.time(rescan.earlier().inspection().at())),
                                "text-muted"));
        fillTable();
        panes.setPrefHeight(100);
        table.setPrefHeight(100);
        box = new VBox(counts, panes, Parts.growing(table));
        table.getSelectionModel().selectedItemProperty().addListener((property, earlier, change) -> load(change));
        table.getSelectionModel().selectFirst();
    }

    Node node() {
        return box;
    }

    List<Key> keys() {
        return List.of(
                Key.repeating("key.next", "↓", () -> Parts.moveSelection(table, 1), KeyCode.DOWN),
                Key.repeating("key.previous", "↑", () -> Parts.moveSelection(table, -1), KeyCode.UP));
    }

    private void fillTable() {
        var surface = viewport.surface();
        var columns = table.getColumns();
        columns.add(Parts.column(
                words.get("rescan.change"),
                150,
                change -> Parts.row(8, Parts.icon(icon(change.fate())), Parts.label(words.of(change.fate())))));
        columns.add(Parts.column(words.get("rescan.before"), 230, change -> describe(change.before())));
        columns.add(Parts.column(words.get("rescan.now"), 230, change -> describe(change.now())));
        columns.add(Parts.column(words.get("facts.size"), 140, change -> words.size(change.region(), surface)));
        columns.add(Parts.column(words.get("facts.along"), 120, change -> words.along(change.region(), surface)));
        columns.add(Parts.column(words.get("facts.around"), 170, change -> words.around(change.region(), surface)));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.setPlaceholder(Parts.label(words.get("findings.none"), "text-muted"));
        table.getItems().setAll(rescan.changes());
    }

    private String describe(@Nullable StoredFinding finding) {
        if (finding == null) {
            return "–";
        }
        var decision = finding.decision();
        return finding.number() + " · " + words.type(finding.type()) + " · "
                + (decision == null ? words.percent(finding.probability()) : words.of(decision));
    }

    private void load(@Nullable Change change) {
        if (change != null) {
            station.jobs()
                    .submit(
                            Jobs.Lane.READ,
                            () -> List.of(pictures(rescan.earlier(), change.before()), pictures(review, change.now())),
                            pair -> show(change, pair.get(0), pair.get(1)));
        }
    }

    private Optional<Finding> pictures(Review of, @Nullable StoredFinding finding) {
        return Optional.ofNullable(finding)
                .map(stored -> station.workspace().reviews().pictures(of, stored.number()));
    }

    private void show(Change change, Optional<Finding> earlier, Optional<Finding> later) {
        var either = later.or(() -> earlier).orElseThrow();
        CropPane.focus(viewport, either);
        engraving.show(either, Layer.ENGRAVING, false);
        before.setTitle(words.get(earlier.isPresent() ? "rescan.before" : "rescan.nothingBefore"));
        earlier.ifPresentOrElse(
                finding -> before.show(finding, Layer.SCAN, false), () -> before.showPlace(change.region()));
        later.ifPresentOrElse(finding -> now.show(finding, Layer.SCAN, false), () -> now.showPlace(change.region()));
    }

    private static Feather icon(Rescan.Fate fate) {
        return switch (fate) {
            case STILL_THERE -> Feather.REPEAT;
            case NEW -> Feather.PLUS_CIRCLE;
            case UNKNOWN -> Feather.HELP_CIRCLE;
            case GONE -> Feather.CHECK_CIRCLE;
        };
    }
}
