package burin.app.ui.review;

import burin.app.ui.Parts;
import burin.app.ui.Words;
import burin.app.ui.viewer.CropPair;
import burin.domain.Finding;
import burin.domain.StoredFinding;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** One finding in the gallery: scan and engraving side by side, as large as the card allows. */
final class GalleryCard {
    private static final PseudoClass CURSOR = PseudoClass.getPseudoClass("cursor");
    private static final PseudoClass KEPT = PseudoClass.getPseudoClass("kept");

    private final Words words;
    private final StoredFinding finding;
    private final Label fate = Parts.whole(Parts.label(""));
    private final VBox box;
    private boolean kept;

    /** What a card shows, prepared off the JavaFX thread. */
    record Content(StoredFinding finding, CropPair.Content pictures) {
        static Content of(StoredFinding finding, Finding stored) {
            return new Content(finding, CropPair.Content.of(stored));
        }
    }

    GalleryCard(Words words, Content content) {
        this.words = words;
        finding = content.finding();
        var pictures = Parts.growing(new CropPair(content.pictures()));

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
}
