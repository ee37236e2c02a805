package burin.app.ui.review;

import burin.app.ui.Parts;
import burin.app.ui.viewer.CropPair;
import burin.app.ui.viewer.ImagePane;
import burin.app.ui.viewer.Layer;
import burin.app.ui.viewer.Marks;
import burin.app.ui.viewer.Pictures;
import burin.app.ui.viewer.Viewport;
import burin.domain.Finding;
import burin.domain.Region;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A titled pane with one picture of a finding, and a frame that leaves the finding itself uncovered. */
final class CropPane {
    private static final int CLEAR_SCREEN_PIXELS = 9;

    private final ImagePane pane;
    private final Label title = Parts.whole(Parts.label("", "pane-title"));
    private final HBox head = Parts.styled(Parts.row(6, title, Parts.spacer()), "pane-head");
    private final VBox box;
    private @Nullable Region framed;

    CropPane(Viewport viewport, String name) {
        pane = Parts.growing(new ImagePane(viewport));
        pane.continueAcrossSeam();
        pane.addOverlay((graphics, projection) -> {
            if (framed != null) {
                Marks.frame(graphics, projection, framed, Marks.HIGHLIGHT, CLEAR_SCREEN_PIXELS);
            }
        });
        title.setText(name);
        box = Parts.growing(new VBox(head, pane));
        box.setMinWidth(0);
        box.setPrefWidth(0);
    }

    static void focus(Viewport viewport, Finding finding) {
        var area = finding.candidate().crops().area();
        double share = CropPair.shownShare(finding);
        viewport.show(area.centreX(), area.centreY(), share * area.width(), share * area.height());
    }

    VBox node() {
        return box;
    }

    ImagePane pane() {
        return pane;
    }

    void setTitle(String name) {
        title.setText(name);
    }

    void addToHead(Node... nodes) {
        head.getChildren().addAll(nodes);
    }

    void show(Finding finding, Layer layer, boolean otherRecording) {
        var area = finding.candidate().crops().area();
        pane.setCrop(Pictures.of(finding, layer, otherRecording), area);
        // At the seam, the box and the crop may be given a turn apart.
        int turn = pane.viewport().surface().height();
        int turns = finding.region().intersects(area)
                ? 0
                : (int) Math.round((area.centreY() - finding.region().centreY()) / turn);
        framed = finding.region().movedBy(0, turns * turn);
    }

    /** Shows only what the tiles hold at a place. */
    void showPlace(Region region) {
        pane.clearCrop();
        framed = region;
    }
}
