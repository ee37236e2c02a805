package burin.app.ui.review;

import burin.app.ui.Parts;
import burin.app.ui.Words;
import burin.app.ui.viewer.Gestures;
import burin.app.ui.viewer.ImagePane;
import burin.app.ui.viewer.Layer;
import burin.app.ui.viewer.Marks;
import burin.app.ui.viewer.RuledPane;
import burin.app.ui.viewer.Viewport;
import burin.domain.Alignment;
import burin.domain.Region;
import burin.domain.Surface;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;

/** The whole unrolled cylinder with its findings, zones and unverified areas, and the small overview that steers it. */
final class CylinderMap {
    /** The next finding gets a frame to itself before the map moves to it. */
    private static final Duration FOLLOW_AFTER = Duration.millis(40);

    private final Words words;
    private final ReviewModel model;
    private final Surface surface;
    private final Viewport viewport;
    private final ImagePane pane;
    private final ImagePane overview;
    private final Gestures gestures;
    private final ToggleGroup layers = new ToggleGroup();
    private final ToggleGroup recordings = new ToggleGroup();
    private final SimpleIntegerProperty recording = new SimpleIntegerProperty();
    private final HBox toolbar = Parts.styled(Parts.row(12), "map-toolbar");
    private final VBox box;
    private Layer layer = Layer.SCAN;

    CylinderMap(Words words, ReviewModel model, LiveImages images) {
        this.words = words;
        this.model = model;
        surface = model.review().inspection().compared().surface();
        viewport = new Viewport(surface);
        pane = Parts.named("map", new ImagePane(viewport));
        overview = new ImagePane(new Viewport(surface));
        images.feed(pane);
        images.feed(overview);
        addAreas();
        gestures = new Gestures(pane);
        steerByOverview();
        fillToolbar();
        var stack = Parts.growing(new StackPane(new RuledPane(pane, words), images.status()));
        stack.setAlignment(Pos.BOTTOM_RIGHT);
        StackPane.setMargin(stack.getChildren().get(1), new Insets(0, 80, 8, 0));
        stack.setMinHeight(0);
        box = new VBox(toolbar, stack);
        var follow = new PauseTransition(FOLLOW_AFTER);
        follow.setOnFinished(event -> keepInView());
        model.shown().addListener(changed -> follow.playFromStart());
    }

    VBox node() {
        return box;
    }

    ImagePane overview() {
        return overview;
    }

    Viewport viewport() {
        return viewport;
    }

    ReadOnlyIntegerProperty recording() {
        return recording;
    }

    void addMarkers() {
        var markers = new MapMarkers(pane, model);
        gestures.onClick(point -> markers.near(point).ifPresent(finding -> model.goTo(finding.number())));
        pane.repaint();
    }

    void addToToolbar(Node... nodes) {
        toolbar.getChildren().addAll(nodes);
    }

    void onBox(BooleanSupplier active, Consumer<Region> action) {
        gestures.onBox(active, action);
    }

    void nextLayer() {
        pressNext(layers);
    }

    void nextRecording() {
        pressNext(recordings);
    }

    /** Zooms to the surroundings of the current finding. */
    void locate() {
        model.current().ifPresent(finding -> {
            var centre = MapMarkers.centre(finding.region(), surface);
            double span = Math.max(400, 1.5 * finding.region().longerSide());
            viewport.show(centre.getX(), centre.getY(), span, span);
        });
    }

    private void keepInView() {
        model.current()
                .map(finding -> MapMarkers.centre(finding.region(), surface))
                .filter(centre ->
                        pane.getWidth() > 0 && !pane.projection().visible().contains(centre))
                .ifPresent(centre -> viewport.centreOn(centre.getX(), centre.getY()));
    }

    private void addAreas() {
        var inspection = model.review().inspection();
        var unverified = inspection.compared().coverage().unverified();
        for (var shown : List.of(pane, overview)) {
            shown.addOverlay(
                    (graphics, projection) -> unverified.forEach(area -> Marks.unverified(graphics, projection, area)));
        }
        pane.addOverlay((graphics, projection) -> inspection
                .recipe()
                .tolerances()
                .zones()
                .forEach(zone -> Marks.zone(graphics, projection, zone, words.of(zone.kind()))));
    }

    private void steerByOverview() {
        overview.setLayer(Layer.ENGRAVING, 0);
        overview.addOverlay((graphics, projection) -> {
            var visible = pane.projection().visible();
            int left = (int) Math.max(0, Math.min(surface.width() - 1, visible.getMinX()));
            int top = (int) Math.max(0, Math.min(surface.height() - 1, visible.getMinY()));
            int width = (int) Math.max(1, Math.min(surface.width(), visible.getMaxX()) - left);
            int height = (int) Math.max(1, Math.min(surface.height(), visible.getMaxY()) - top);
            Marks.frame(graphics, projection, new Region(left, top, width, height), Marks.HIGHLIGHT, 1);
        });
        pane.addFollower(projection -> overview.repaint());
        overview.setOnMousePressed(this::steer);
        overview.setOnMouseDragged(this::steer);
    }

    private void steer(MouseEvent event) {
        var projection = overview.projection();
        viewport.centreOn(
                projection.surfaceX(event.getX()),
                Math.max(0, Math.min(surface.height(), projection.surfaceY(event.getY()))));
    }

    private void fillToolbar() {
        var layerChoice = Parts.styled(new HBox(), "choices");
        for (var each : List.of(Layer.SCAN, Layer.ENGRAVING, Layer.DIFFERENCE)) {
            layerChoice.getChildren().add(Parts.choice(words.of(each), layers, () -> show(each, recording.get())));
        }
        layers.selectToggle(layers.getToggles().get(0));
        toolbar.getChildren().add(layerChoice);
        var comparison = model.review().inspection().compared();
        if (comparison.alignments().size() > 1) {
            var recordingChoice = Parts.styled(new HBox(), "choices");
            for (int i = 0; i < comparison.alignments().size(); i++) {
                int index = i;
                recordingChoice
                        .getChildren()
                        .add(Parts.choice(Integer.toString(i + 1), recordings, () -> show(layer, index)));
            }
            recordings.selectToggle(recordings.getToggles().get(0));
            toolbar.getChildren()
                    .add(Parts.row(
                            6, Parts.whole(Parts.label(words.get("map.recording"), "text-muted")), recordingChoice));
        }
        double residual = comparison.alignments().stream()
                .mapToDouble(Alignment::residualPixels)
                .max()
                .orElse(0);
        var quality =
                words.get("map.quality", words.percent(comparison.coverage().share()), words.number(residual, 2));
        toolbar.getChildren()
                .addAll(
                        Parts.label(quality, "text-muted"),
                        Parts.spacer(),
                        Parts.row(
                                0,
                                Parts.iconButton(Feather.CROSSHAIR, words.get("key.locate"), this::locate),
                                Parts.iconButton(Feather.HOME, words.get("map.whole"), viewport::showAll)));
    }

    private void show(Layer newLayer, int newRecording) {
        layer = newLayer;
        recording.set(newRecording);
        pane.setLayer(newLayer, newRecording);
    }

    private static void pressNext(ToggleGroup group) {
        var toggles = group.getToggles();
        if (!toggles.isEmpty()) {
            ((ToggleButton) toggles.get((toggles.indexOf(group.getSelectedToggle()) + 1) % toggles.size())).fire();
        }
    }
}
