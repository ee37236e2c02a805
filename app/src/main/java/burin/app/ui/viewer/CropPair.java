package burin.app.ui.viewer;

import burin.domain.Finding;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/** Two pictures of a finding side by side, as large as there is room. */
public final class CropPair extends Pane {
    private static final int GAP = 2;
    private static final int CLEAR = 9;
    /** Enough surroundings to judge a speck by, in crop pixels. */
    private static final int NARROWEST_VIEW = 64;

    private final List<ImageView> views;
    private final Rectangle frame = new Rectangle(0, 0, Color.TRANSPARENT);
    private final double extent;

    /**
     * The pictures, which can be prepared off the JavaFX thread.
     *
     * @param share of their side, around their centre
     * @param extent the finding's share of what is shown; 0 for no frame
     */
    public record Content(List<Image> pictures, double share, double extent) {
        public static Content of(Finding finding) {
            return of(finding, Layer.SCAN, Layer.ENGRAVING);
        }

        public static Content of(Finding finding, Layer left, Layer right) {
            var crops = finding.candidate().crops();
            double share = shownShare(finding);
            return new Content(
                    Stream.of(left, right)
                            .map(layer -> Pictures.of(finding, layer, false))
                            .toList(),
                    share,
                    crops.extent() / (share * crops.side()));
        }
    }

    public CropPair(Content content) {
        views = content.pictures().stream()
                .map(picture -> view(picture, content.share()))
                .toList();
        extent = content.extent();
        frame.setStroke(Marks.HIGHLIGHT.darker());
        frame.setManaged(false);
        frame.setVisible(extent > 0);
        getChildren().addAll(views);
        getChildren().add(frame);
    }

    /** How much of a crop's side is shown at first: little for a speck, and all for a large finding. */
    public static double shownShare(Finding finding) {
        var crops = finding.candidate().crops();
        return Math.min(1, Math.max(NARROWEST_VIEW, 2.0 * crops.extent()) / crops.side());
    }

    /** With pictures of this side. */
    public CropPair sized(double side) {
        setMinSize(2 * side + GAP, side);
        setPrefSize(2 * side + GAP, side);
        return this;
    }

    @Override
    protected void layoutChildren() {
        double side = Math.floor(Math.max(1, Math.min(getHeight(), (getWidth() - GAP) / 2)));
        for (int i = 0; i < views.size(); i++) {
            var view = views.get(i);
            view.setFitWidth(side);
            view.setFitHeight(side);
            view.relocate(
                    Math.rint((getWidth() - GAP) / 2 - side) + i * (side + GAP), Math.rint((getHeight() - side) / 2));
        }
        double framed = Math.min(side - 1, Math.rint(extent * side) + 2 * CLEAR);
        frame.setWidth(framed);
        frame.setHeight(framed);
        frame.relocate(
                Math.rint(views.get(0).getLayoutX() + (side - framed) / 2), Math.rint((getHeight() - framed) / 2));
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
