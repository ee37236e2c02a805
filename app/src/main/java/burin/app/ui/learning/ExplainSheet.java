package burin.app.ui.learning;

import burin.app.ui.Jobs;
import burin.app.ui.Latest;
import burin.app.ui.Parts;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.app.ui.viewer.CropPair;
import burin.app.ui.viewer.Layer;
import burin.app.ui.viewer.Pictures;
import burin.domain.Candidate;
import burin.domain.Patch;
import burin.inspection.learning.Explanation;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ToggleGroup;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Shows how the active model sees a finding: its heatmap, each layer's maps, and what a filter looks for. */
public final class ExplainSheet {
    private static final PseudoClass CURSOR = PseudoClass.getPseudoClass("cursor");
    private static final int SIDE = 136;
    private static final int MAPS_WIDTH = 750;
    private static final int FEW_MAPS = 32;

    private final Words words;
    private final Explanation explanation;
    private final FlowPane maps = Parts.named("feature-maps", new FlowPane(2, 2));
    private final VBox favourite = Parts.named("favourite", new VBox(2));
    private final Latest requests;

    private ExplainSheet(Station station, Explanation explanation) {
        this.explanation = explanation;
        requests = new Latest(station, Jobs.Lane.LEARN);
        words = station.words();
    }

    public static void show(Station station, Candidate candidate) {
        var words = station.words();
        var models = station.workspace().learning().models();
        var content =
                Parts.named("explanation", new StackPane(Parts.message(Feather.CPU, words.get("explain.waiting"), "")));
        content.setPrefSize(1060, 540);
        station.sheets()
                .show(
                        words.get("explain.key"),
                        content,
                        List.of(),
                        Parts.button(words.get("close"), station.sheets()::close));
        station.jobs()
                .submit(
                        Jobs.Lane.LEARN,
                        () -> new Explanation(models, models.active().model(), candidate),
                        explanation -> content.getChildren().setAll(new ExplainSheet(station, explanation).build()),
                        problem -> content.getChildren().setAll(Parts.paragraph(problem, "text-danger")));
    }

    private Node build() {
        var finding = explanation.finding();
        var left = new VBox(
                10,
                Parts.label(words.percent(finding.probability()) + " · " + words.type(finding.type()), "fact"),
                LabelDetail.pictures(words, finding, Layer.SCAN, Layer.ENGRAVING, SIDE),
                LabelDetail.pictures(words, finding, Layer.DIFFERENCE, Layer.HEATMAP, SIDE),
                favourite);
        left.setMinWidth(2 * SIDE + 2);
        left.setMaxWidth(2 * SIDE + 2);
        var group = new ToggleGroup();
        var layers = Parts.styled(new HBox(), "choices");
        for (int layer = 1; layer <= explanation.layers().size(); layer++) {
            int chosen = layer;
            layers.getChildren().add(Parts.choice(words.get("explain.layer", layer), group, () -> showLayer(chosen)));
        }
        group.selectToggle(group.getToggles().get(0));
        maps.setPrefWrapLength(MAPS_WIDTH);
        showLayer(1);
        return new HBox(
                24,
                left,
                Parts.growing(new VBox(12, layers, Parts.paragraph(words.get("explain.text"), "text-muted"), maps)));
    }

    private void showLayer(int layer) {
        requests.forget();
        maps.getChildren().clear();
        favourite.getChildren().clear();
        var all = explanation.layers().get(layer - 1).maps();
        int side = all.size() > FEW_MAPS ? 60 : 84;
        for (var map : all) {
            int filter = maps.getChildren().size() + 1;
            var view = new ImageView(enlarged(map, side));
            view.setFitWidth(side);
            view.setFitHeight(side);
            var cell = Parts.styled(new StackPane(view), "feature-map");
            cell.setOnMouseClicked(event -> {
                maps.getChildren().forEach(other -> other.pseudoClassStateChanged(CURSOR, other.equals(cell)));
                showFavourite(layer, filter);
            });
            maps.getChildren().add(cell);
        }
    }

    private void showFavourite(int layer, int filter) {
        favourite.getChildren().setAll(Parts.label(words.get("explain.waiting"), "caption"));
        requests.submit(() -> explanation.favouriteInput(layer, filter), crops -> {
            var pictures = List.of(enlarged(crops.scan(), SIDE), enlarged(crops.engraving(), SIDE));
            favourite
                    .getChildren()
                    .setAll(
                            Parts.paragraph(words.get("explain.favourite", filter), "caption"),
                            new CropPair(new CropPair.Content(pictures, 1, 0)).sized(SIDE));
        });
    }

    /** By a whole factor, so that cells stay square and sharp. */
    private static Image enlarged(Patch patch, int atLeast) {
        int factor = (atLeast + patch.width() - 1) / patch.width();
        int side = factor * patch.width();
        var pixels = new byte[side * side];
        for (int index = 0; index < pixels.length; index++) {
            pixels[index] = (byte) patch.at(index % side / factor, index / side / factor);
        }
        return Pictures.grey(new Patch(side, side, pixels));
    }
}
