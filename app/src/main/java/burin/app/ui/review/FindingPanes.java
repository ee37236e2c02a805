package burin.app.ui.review;

import burin.app.ui.Parts;
import burin.app.ui.Words;
import burin.app.ui.viewer.Gestures;
import burin.app.ui.viewer.Layer;
import burin.app.ui.viewer.Pictures;
import burin.app.ui.viewer.Scale;
import burin.app.ui.viewer.Viewport;
import burin.domain.Codes;
import burin.domain.Region;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.util.Duration;

/** Scan, engraving, difference and heatmap of the current finding, side by side with one zoom. */
final class FindingPanes {
    /** Under three flashes a second. */
    private static final Duration BLINK = Duration.millis(400);

    private final Words words;
    private final ReviewModel model;
    private final Viewport viewport;
    private final Map<Layer, CropPane> panes = new EnumMap<>(Layer.class);
    private final HBox row = Parts.styled(new HBox(), "finding-panes");
    private final Label dust = Parts.label("", "text-accent");
    private final Timeline blink = new Timeline(new KeyFrame(BLINK, event -> swap()));
    private boolean swapped;
    private boolean otherRecording;
    private int tileRecording;

    FindingPanes(Words words, ReviewModel model, LiveImages images) {
        this.words = words;
        this.model = model;
        viewport = new Viewport(model.review().inspection().compared().surface());
        for (var layer : Layer.values()) {
            var pane = new CropPane(viewport, words.of(layer));
            switch (layer) {
                case SCAN -> {
                    Scale.addBar(pane.pane(), words);
                    pane.addToHead(dust);
                }
                case DIFFERENCE, HEATMAP -> addLegend(pane, layer);
                case ENGRAVING -> {}
            }
            images.feed(pane.pane());
            panes.put(layer, pane);
            row.getChildren().add(Parts.named("pane-" + Codes.of(layer), pane.node()));
        }
        blink.setCycleCount(Animation.INDEFINITE);
        model.shown().addListener(changed -> arrive());
        arrive();
    }

    HBox node() {
        return row;
    }

    Viewport viewport() {
        return viewport;
    }

    void onBox(BooleanSupplier active, Consumer<Region> action) {
        panes.values().forEach(pane -> new Gestures(pane.pane()).onBox(active, action));
    }

    /** Which recording fills the panes around the crop. */
    void setTileRecording(int recording) {
        tileRecording = recording;
        paintAll();
    }

    /** Returns false if the finding was seen only once. */
    boolean toggleRecording() {
        var shown = model.shown().get();
        if (shown == null || shown.pictures().candidate().crops().otherScan() == null) {
            return false;
        }
        otherRecording = !otherRecording;
        paintAll();
        return true;
    }

    void toggleBlink() {
        if (blink.getStatus() == Animation.Status.RUNNING) {
            stopBlink();
        } else {
            blink.playFromStart();
            swap();
        }
    }

    void stopBlink() {
        blink.stop();
        if (swapped) {
            swap();
        }
    }

    void refocus() {
        var shown = model.shown().get();
        if (shown != null) {
            CropPane.focus(viewport, shown.pictures());
        }
    }

    private void arrive() {
        otherRecording = false;
        swapped = false;
        refocus();
        paintAll();
    }

    private void swap() {
        swapped = !swapped;
        paint(Layer.SCAN, Objects.requireNonNull(panes.get(Layer.SCAN)));
    }

    private void paintAll() {
        panes.forEach(this::paint);
    }

    private void paint(Layer own, CropPane pane) {
        var shown = model.shown().get();
        if (shown == null) {
            return;
        }
        var layer = own == Layer.SCAN && swapped ? Layer.ENGRAVING : own;
        pane.pane().setLayer(layer, tileRecording);
        pane.show(shown.pictures(), layer, otherRecording);
        if (own == Layer.SCAN) {
            pane.setTitle(layer == Layer.SCAN && otherRecording ? words.get("panes.other") : words.of(layer));
            dust.setText(shown.pictures().candidate().dust() && !otherRecording ? words.get("panes.dust") : "");
        }
    }

    private void addLegend(CropPane pane, Layer layer) {
        var ramp = new ImageView(Pictures.legend(layer));
        ramp.setFitWidth(40);
        ramp.setFitHeight(8);
        pane.addToHead(
                Parts.label(words.of(layer, "low"), "caption"), ramp, Parts.label(words.of(layer, "high"), "caption"));
    }
}
