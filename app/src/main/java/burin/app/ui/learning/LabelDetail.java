package burin.app.ui.learning;

import burin.app.ui.Form;
import burin.app.ui.Jobs;
import burin.app.ui.Parts;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.app.ui.viewer.CropPair;
import burin.app.ui.viewer.Layer;
import burin.domain.Finding;
import burin.domain.Judgement;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The finding under the cursor: its pictures, what models say of it, and every label that it has had. */
final class LabelDetail {
    private static final int SIDE = 140;

    private final Station station;
    private final Words words;
    private final VBox box = Parts.named("label-detail", Parts.styled(new VBox(10), "padded"));
    private LabelGrid.@Nullable Item shown;

    LabelDetail(Station station) {
        this.station = station;
        words = station.words();
    }

    Node node() {
        return Parts.styled(Parts.scrolling(box), "label-detail");
    }

    /** Two of a finding's pictures under their names. */
    static Node pictures(Words words, Finding finding, Layer left, Layer right, double side) {
        var first = Parts.label(words.of(left), "caption");
        first.setMinWidth(side + 2);
        return new VBox(
                2,
                Parts.row(0, first, Parts.label(words.of(right), "caption")),
                Parts.row(0, new CropPair(CropPair.Content.of(finding, left, right)).sized(side)));
    }

    void show(LabelGrid.Item item) {
        if (item.equals(shown)) {
            return;
        }
        shown = item;
        var finding = item.listed().finding();
        var facts = new Form().add(words.get("labels.inspected"), said(finding.probability(), finding.predictedType()));
        var opinion = item.opinion();
        if (opinion != null) {
            facts.add(words.get("labels.second"), said(opinion.probability(), opinion.type()));
        }
        var history = new VBox(6);
        box.getChildren()
                .setAll(
                        Parts.paragraph(
                                words.get(
                                        "labels.finding", item.listed().origin().cylinder(), finding.number()),
                                "card-title"),
                        pictures(words, item.pictures(), Layer.SCAN, Layer.ENGRAVING, SIDE),
                        pictures(words, item.pictures(), Layer.DIFFERENCE, Layer.HEATMAP, SIDE),
                        facts.node(),
                        Parts.captioned(words.get("labels.history"), history));
        var labels = station.workspace().learning().labels();
        station.jobs().submit(Jobs.Lane.READ, () -> labels.history(item.listed().key()), all -> list(all, history));
    }

    private String said(double probability, String type) {
        return words.percent(probability) + " · " + words.type(type);
    }

    private void list(List<Judgement> judgements, VBox history) {
        if (judgements.isEmpty()) {
            history.getChildren().add(Parts.label(words.get("facts.unjudged")));
        }
        for (var judgement : judgements) {
            var decision = judgement.decision();
            var type = judgement.type();
            var what = (decision == null ? words.get("facts.unjudged") : words.of(decision))
                    + (type == null ? "" : " · " + words.type(type));
            history.getChildren()
                    .add(
                            0,
                            new VBox(
                                    Parts.label(what), Parts.label(words.signature(judgement.signature()), "caption")));
        }
    }
}
