package burin.app.ui.review;

import burin.app.ui.Key;
import burin.app.ui.Parts;
import burin.app.ui.Words;
import burin.domain.Doubt;
import burin.domain.Review;
import burin.domain.Verdict;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Names the cylinder and keeps its verdict, its counts and the next step in view on every page. */
final class CylinderHeader {
    private final Words words;
    private final StackPane verdict = Parts.named("verdict", Parts.whole(new StackPane()));
    private final Label counts = Parts.named("counts", Parts.whole(Parts.label("")));
    private final Label nextStep = Parts.named("next-step", Parts.label("", "next-step"));
    private final HBox row;
    private @Nullable Verdict shownVerdict;

    CylinderHeader(Words words, ReviewModel model, Key report, Key signOff, Runnable toChecks) {
        this.words = words;
        var review = model.review();
        var details = review.inspection().job().details();
        var about = Stream.of(details.order(), details.customer(), details.colour(), details.engraver())
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" · "));
        var title = Parts.label(review.cylinder(), "cylinder-title");
        title.setMinWidth(80);
        row = Parts.styled(
                Parts.row(
                        14,
                        title,
                        verdict,
                        Parts.label(about, "text-muted"),
                        Parts.spacer(),
                        counts,
                        Parts.button(words.get("reportSheet.button"), report),
                        Parts.styled(Parts.button(words.get("signOff"), signOff), "accent")),
                "cylinder-header");
        nextStep.setGraphic(Parts.icon(Feather.ALERT_TRIANGLE));
        nextStep.setOnMouseClicked(event -> {
            if (!model.review().openDoubts().isEmpty()) {
                toChecks.run();
            }
        });
        model.reviewProperty().addListener(changed -> update(model.review()));
        update(review);
    }

    Node node() {
        return row;
    }

    /** One line that names an open doubt, or else says what to do now. */
    Node nextStep() {
        return nextStep;
    }

    private void update(Review review) {
        var tally = review.tally();
        if (tally.verdict() != shownVerdict) {
            shownVerdict = tally.verdict();
            verdict.getChildren().setAll(Parts.verdict(tally.verdict(), words));
        }
        counts.setText(
                tally.inspected()
                        ? words.get("review.counts", tally.findings() - tally.open(), tally.findings(), tally.notOk())
                        : "");
        var doubts = review.openDoubts();
        var signOff = review.signOff();
        String text = "";
        if (!doubts.isEmpty()) {
            text = words.get(
                    doubts.size() == 1 ? "review.doubt" : "review.doubts",
                    words.of(gravest(doubts)),
                    doubts.size() - 1);
        } else if (signOff != null) {
            text = words.outcome(signOff.outcome(), tally.verdict()) + ": " + words.signature(signOff.signature());
        } else if (tally.inspected() && tally.open() == 0) {
            text = words.get("review.done");
        }
        if (!text.equals(nextStep.getText())) {
            nextStep.setText(text);
            nextStep.setGraphic(Parts.icon(doubts.isEmpty() ? Feather.CHECK_CIRCLE : Feather.ALERT_TRIANGLE));
            nextStep.pseudoClassStateChanged(PseudoClass.getPseudoClass("doubtful"), !doubts.isEmpty());
        }
        nextStep.setVisible(!text.isEmpty());
    }

    private static Doubt gravest(List<Doubt> doubts) {
        return doubts.stream()
                .filter(doubt -> doubt != Doubt.UNCONFIRMED_ORIENTATION)
                .findFirst()
                .orElse(doubts.get(0));
    }
}
