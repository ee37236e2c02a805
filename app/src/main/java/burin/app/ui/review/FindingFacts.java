package burin.app.ui.review;

import burin.app.ui.Parts;
import burin.app.ui.Standing;
import burin.app.ui.Words;
import burin.domain.Shape;
import burin.domain.StoredFinding;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.shape.SVGPath;

/** What an operator needs to know about the finding on the screen, and to find it on the metal. */
final class FindingFacts {
    private final Words words;
    private final ReviewModel model;
    private final HBox row = Parts.styled(new HBox(), "facts");
    private final Label number;
    private final Label probability;
    private final Label type;
    private final Label size;
    private final Label along;
    private final Label around;
    private final Label state;
    private final SVGPath symbol = Standing.OK.symbol();

    FindingFacts(Words words, ReviewModel model) {
        this.words = words;
        this.model = model;
        boolean flat = model.review().inspection().job().shape() == Shape.FLAT;
        number = fact("number", "facts.number", 62);
        probability = fact("probability", "facts.probability", 104);
        type = fact("type", "facts.type", 124);
        size = fact("size", "facts.size", 160);
        along = fact("along", "facts.along", 120);
        around = fact("around", flat ? "facts.down" : "facts.around", 210);
        state = fact("state", "facts.state", 150);
        state.setGraphic(symbol);
        model.shown().addListener(changed -> update());
        model.reviewProperty().addListener(changed -> update());
        update();
    }

    Node node() {
        return row;
    }

    /** Columns keep their widths from one finding to the next, so the eye need not search. */
    private Label fact(String id, String caption, int width) {
        var value = Parts.named("fact-" + id, Parts.label("", "fact"));
        var column = Parts.growing(Parts.captioned(words.get(caption), value));
        column.setPrefWidth(width);
        row.getChildren().add(column);
        return value;
    }

    private void update() {
        model.current().ifPresent(this::show);
    }

    private void show(StoredFinding finding) {
        var surface = model.review().inspection().compared().surface();

        number.setText(Integer.toString(finding.number()));
        probability.setText(finding.marked() ? words.get("facts.marked") : words.percent(finding.probability()));
        type.setText(words.type(finding.type()));
        size.setText(words.size(finding.region(), surface));
        along.setText(words.along(finding.region(), surface));
        around.setText(words.around(finding.region(), surface));
        state.setText(
                words.standing(finding, words.get(model.wasDefect(finding) ? "facts.wasDefect" : "facts.unjudged")));

        Standing.of(finding).applyTo(symbol);
    }
}
