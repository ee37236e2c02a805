package burin.app.ui.review;

import burin.app.ui.Parts;
import burin.app.ui.Words;
import burin.app.ui.viewer.Layer;
import burin.app.ui.viewer.Marks;
import burin.app.ui.viewer.Pictures;
import burin.domain.Finding;
import burin.domain.StoredFinding;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.feather.Feather;

/** One finding in the gallery: scan and engraving side by side, as large as the card allows. */
final class GalleryCard {
    private static final PseudoClass CURSOR = PseudoClass.getPseudoClass("cursor");
    private static final PseudoClass KEPT = PseudoClass.getPseudoClass("kept");
    private static final int GAP = 2;
    private static final int CLEAR = 9;

    private final Words words;
    private final StoredFinding finding;
    private final Label fate = Parts.whole(Parts.label(""));
    private final VBox box;
    private boolean kept;

    /**
     * What a card shows, prepared off the JavaFX thread.
     *
     * @param share of the pictures' side, around their centre
     * @param extent the finding's share of what is shown
     */
    record Content(StoredFinding finding, List<Image> pictures, double share, double extent) {
        static Content of(StoredFinding finding, Finding stored) {
            var pictures = List.of(Pictures.of(stored, Layer.SCAN, false), Pictures.of(stored, Layer.ENGRAVING, false));
            var crops = stored.candidate().crops();
            double share = CropPane.shownShare(stored);
            return new Content(finding, pictures, share, crops.extent() / (share * crops.side()));
        }
    }

    GalleryCard(Words words, Content content) {
        this.words = words;
        finding = content.finding();
        var views = content.pictures().stream()
                .map(picture -> view(picture, content.share()))
                .toList();
        var frame = new Rectangle(0, 0, Color.TRANSPARENT);
        frame.setStroke(Marks.HIGHLIGHT.darker());
        frame.setManaged(false);
        var pictures = Parts.growing(new Pane() {
            @Override
            protected void layoutChildren() {
                double side = Math.floor(Math.max(1, Math.min(getHeight(), (getWidth() - GAP) / 2)));
                for (int i = 0; i < views.size(); i++) {
                    views.get(i).setFitWidth(side);
                    views.get(i).setFitHeight(side);
                    views.get(i)
                            .relocate(
                                    Math.rint((getWidth() - GAP) / 2 - side) + i * (side + GAP),
                                    Math.rint((getHeight() - side) / 2));
                }
                double framed = Math.min(side - 1, Math.rint(content.extent() * side) + 2 * CLEAR);
                frame.setWidth(framed);
                frame.setHeight(framed);
                frame.relocate(
                        Math.floor(views.get(0).getLayoutX() + (side - framed) / 2),
                        Math.floor(views.get(0).getLayoutY() + (side - framed) / 2));
            }
        });
        pictures.getChildren().addAll(views);
        pictures.getChildren().add(frame);
        var about = Parts.label(finding.number() + " · " + words.percent(finding.probability()), "text-muted");
        box = Parts.styled(new VBox(pictures, Parts.row(6, about, Parts.spacer(), fate)), "gallery-card");
        showFate();
    }

    Node node() {
        return box;
    }

    StoredFinding finding() {
        return finding;
    }

    boolean kept() {
        return kept;
    }

    void toggleKept() {
        kept = !kept;
        showFate();
    }

    void setCursor(boolean here) {
        box.pseudoClassStateChanged(CURSOR, here);
    }

    private void showFate() {
        box.pseudoClassStateChanged(KEPT, kept);
        fate.setText(kept ? words.get("gallery.kept") : "→ " + words.of(ReviewModel.cleared(finding)));
        fate.setGraphic(kept ? Parts.icon(Feather.FLAG) : null);
    }

    private static ImageView view(Image picture, double share) {
        double side = Math.rint(share * picture.getWidth());
        double corner = Math.rint((picture.getWidth() - side) / 2);
        var view = new ImageView(picture);
        view.setViewport(new Rectangle2D(corner, corner, side, side));
        view.setManaged(false);
        return view;
    }
}
