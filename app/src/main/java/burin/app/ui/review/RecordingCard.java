package burin.app.ui.review;

import burin.app.ui.Form;
import burin.app.ui.Parts;
import burin.app.ui.Words;
import burin.domain.Inspection;
import burin.domain.Shape;
import java.util.Collections;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Polygon;

/** How well one recording was aligned, with its histogram before and after the stretch. */
final class RecordingCard {
    private RecordingCard() {}

    static Node of(Words words, Inspection inspection, int recording) {
        var alignment = inspection.compared().alignments().get(recording);
        var stretch = alignment.stretch();
        var form = new Form()
                .add(
                        words.get("recording.lies"),
                        words.of(alignment.orientation()) + ", " + words.of(alignment.polarity()))
                .add(
                        words.get("recording.scale"),
                        words.number(alignment.scaleX(), 4) + " × " + words.number(alignment.scaleY(), 4));
        if (inspection.job().shape() == Shape.CYLINDER) {
            form.add(words.get("recording.start"), words.number(alignment.startDegrees(), 1) + "°");
        }
        form.add(
                        words.get("recording.residual"),
                        words.get("recording.pixels", words.number(alignment.residualPixels(), 2)))
                .add(words.get("checks.verified"), words.percent(alignment.verifiedShare()));
        var histograms = new HBox(
                12,
                histogram(
                        words.get("recording.before", words.number(stretch.low(), 0), words.number(stretch.high(), 0)),
                        stretch.before()),
                histogram(words.get("recording.after"), stretch.after()));
        var file = inspection.job().files().get(alignment.scan() + 1).getFileName();
        return Parts.card(words.get("recording.title", recording + 1, file), form.node(), histograms);
    }

    /** Heights follow the square root of the counts, or bare chrome would flatten everything else. */
    private static Node histogram(String caption, List<Integer> counts) {
        double highest = Math.sqrt(Math.max(1, Collections.max(counts)));
        var outline = new Polygon(0, 100.5);
        for (int grey = 0; grey < counts.size(); grey++) {
            double y = 100 - 100 * Math.sqrt(counts.get(grey)) / highest;
            outline.getPoints().addAll((double) grey, y, grey + 1.0, y);
        }
        outline.getPoints().addAll((double) counts.size(), 100.5);
        var bars = Parts.styled(new Region(), "histogram-bars");
        bars.setShape(outline);
        var plot = Parts.styled(new StackPane(bars), "histogram");
        var axis = Parts.row(0, Parts.label("0", "caption"), Parts.spacer(), Parts.label("255", "caption"));
        var box = Parts.growing(
                new VBox(3, Parts.label(caption, "caption"), plot, Parts.styled(new Region(), "grey-ramp"), axis));
        box.setPrefWidth(100);
        return box;
    }
}
