package burin.app.ui.review;

import burin.app.ui.ActionBar;
import burin.app.ui.Frames;
import burin.app.ui.Key;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.app.ui.learning.ExplainSheet;
import burin.app.ui.viewer.Viewport;
import burin.domain.Decision;
import burin.domain.Region;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Where the shift is spent: one finding at a time, judged with one key. */
final class FindingsPage implements Screen {
    private static final int PAGE_OF_FINDINGS = 10;
    private static final double PAN_SHARE = 0.25;

    private final Station station;
    private final Words words;
    private final ReviewModel model;
    private final LiveImages images;
    private final FindingPanes panes;
    private final CylinderMap map;
    private final List<Key> keys = new ArrayList<>();
    private final BorderPane root = new BorderPane();
    private final ActionBar actions;
    private final VBox detail;
    private final Label markingHint;
    private boolean mapEnlarged;

    FindingsPage(Station station, ReviewModel model, LiveImages images, FindingViews views) {
        this.station = station;
        this.model = model;
        this.images = images;
        words = station.words();
        actions = new ActionBar(words, keys::add);
        panes = views.panes();
        map = views.map();
        markingHint = Parts.label(words.get("mark.hint"), "banner");
        markingHint.setMaxWidth(Double.MAX_VALUE);
        Parts.show(markingHint, false);
        panes.onBox(markingHint::isVisible, this::mark);
        map.onBox(markingHint::isVisible, this::mark);
        map.recording()
                .addListener(changed -> panes.setTileRecording(map.recording().get()));
        map.addToToolbar(Parts.iconButton(Feather.MAXIMIZE_2, words.get("key.enlarge"), this::enlargeMap));
        detail = new VBox(new FindingFacts(words, model).node(), panes.node());
        var centre = new VBox(markingHint, detail);
        centre.setMinSize(0, 0);
        centre.layoutBoundsProperty().addListener((property, before, bounds) -> {
            double height = Math.rint(Math.min(bounds.getWidth() / 4 + 24, 0.46 * bounds.getHeight()));
            panes.node().setMinHeight(height);
            panes.node().setPrefHeight(height);
        });
        map.overview().prefHeightProperty().bind(root.heightProperty().multiply(0.2));
        map.overview().minHeightProperty().bind(map.overview().prefHeightProperty());
        var side = Parts.styled(new VBox(), "side-list");
        root.setLeft(side);
        var list = new FindingList(words, model);
        Frames.inTurn(
                () -> root.setBottom(actions.node()),
                () -> root.setCenter(centre),
                () -> side.getChildren().addAll(Parts.growing(list.node()), map.overview()),
                list::update,
                () -> centre.getChildren().add(Parts.growing(map.node())),
                map::addMarkers);
        addDecisions();
        addMoves();
        addViewing();
        model.shown().addListener(changed -> arrange());
        arrange();
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public List<Key> keys() {
        // Escape leaves the marking before it leaves the page.
        return markingHint.isVisible()
                ? List.of(Key.once("mark.stop", "Esc", this::toggleMarking, KeyCode.ESCAPE, KeyCode.M))
                : keys;
    }

    @Override
    public void close() {
        panes.stopBlink();
    }

    private void addDecisions() {
        for (var decision : Decision.values()) {
            actions.addDecision(decision, () -> ifVisible(() -> model.judge(decision)))
                    .disableProperty()
                    .bind(detail.visibleProperty().not());
        }
        actions.add(Parts.spacer());
        actions.addQuiet("action.type", Key.once("key.type", KeyCode.T, this::chooseType));
        actions.addQuiet("action.undo", Key.undo(model::undo));
        actions.addQuiet("action.blink", Key.once("key.blink", KeyCode.B, panes::toggleBlink));
        actions.addQuiet("action.other", Key.once("key.other", KeyCode.R, this::otherRecording));
        actions.addQuiet("action.mark", Key.once("key.mark", KeyCode.M, this::toggleMarking));
    }

    private void addMoves() {
        keys.add(Key.repeating("key.next", "↓ →", () -> model.step(1), KeyCode.DOWN, KeyCode.RIGHT));
        keys.add(Key.repeating("key.previous", "↑ ←", () -> model.step(-1), KeyCode.UP, KeyCode.LEFT));
        keys.add(Key.repeating(
                "key.pageDown", words.get("cap.pageDown"), () -> model.step(PAGE_OF_FINDINGS), KeyCode.PAGE_DOWN));
        keys.add(Key.repeating(
                "key.pageUp", words.get("cap.pageUp"), () -> model.step(-PAGE_OF_FINDINGS), KeyCode.PAGE_UP));
        keys.add(Key.once("key.nextOpen", words.get("cap.space"), model::nextOpen, KeyCode.SPACE));
    }

    private void addViewing() {
        keys.add(Key.repeating("key.zoomIn", "+", () -> zoomed().zoom(1.5), KeyCode.PLUS, KeyCode.ADD, KeyCode.EQUALS)
                .or(KeyCode.EQUALS, KeyCombination.SHIFT_DOWN));
        keys.add(Key.repeating("key.zoomOut", "−", () -> zoomed().zoom(1 / 1.5), KeyCode.MINUS, KeyCode.SUBTRACT));
        keys.add(Key.once(
                "key.reset",
                words.get("cap.home"),
                () -> {
                    panes.refocus();
                    map.viewport().showAll();
                },
                KeyCode.HOME));
        keys.add(
                Key.shifted("key.pan", words.get("cap.shift") + " ←", () -> zoomed().pan(-PAN_SHARE, 0), KeyCode.LEFT));
        keys.add(Key.shifted("key.pan", "→", () -> zoomed().pan(PAN_SHARE, 0), KeyCode.RIGHT));
        keys.add(Key.shifted("key.pan", "↑", () -> zoomed().pan(0, -PAN_SHARE), KeyCode.UP));
        keys.add(Key.shifted("key.pan", "↓", () -> zoomed().pan(0, PAN_SHARE), KeyCode.DOWN));
        keys.add(Key.once("explain.key", KeyCode.E, this::explain));
        keys.add(Key.once("key.hidden", KeyCode.H, model::toggleHidden));
        keys.add(Key.once("key.locate", KeyCode.L, map::locate));
        keys.add(Key.once("key.enlarge", KeyCode.F, this::enlargeMap));
        keys.add(Key.once("key.layer", KeyCode.V, map::nextLayer));
    }

    /** Nobody judges a finding whose pictures are hidden. */
    private void ifVisible(Runnable action) {
        if (detail.isVisible() && root.getCenter() != null) {
            action.run();
        }
    }

    private Viewport zoomed() {
        return detail.isVisible() ? panes.viewport() : map.viewport();
    }

    private void enlargeMap() {
        mapEnlarged = !mapEnlarged;
        arrange();
    }

    private void arrange() {
        Parts.show(detail, !mapEnlarged && model.shown().get() != null);
    }

    private void otherRecording() {
        if (!detail.isVisible()) {
            map.nextRecording();
        } else if (!panes.toggleRecording()) {
            station.notices().tell(words.get("panes.once"));
        }
    }

    private void explain() {
        var shown = model.shown().get();
        if (shown != null) {
            ExplainSheet.show(station, shown.pictures().candidate());
        }
    }

    private void chooseType() {
        ifVisible(() -> model.current()
                .ifPresent(finding -> TypeSheet.show(
                        station,
                        model.review().inspection().compared().model().types(),
                        finding.type(),
                        model::setType)));
    }

    private void toggleMarking() {
        if (images.ready() || markingHint.isVisible()) {
            Parts.show(markingHint, !markingHint.isVisible());
        } else {
            station.notices().tell(words.get("mark.needsImages"));
        }
    }

    private void mark(Region region) {
        toggleMarking();
        mapEnlarged = false;
        images.crop(region, map.recording().get(), model::mark);
    }
}
