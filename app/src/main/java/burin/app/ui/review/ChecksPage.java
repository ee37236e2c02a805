package burin.app.ui.review;

import burin.app.ui.Form;
import burin.app.ui.Key;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.domain.Comparison;
import burin.domain.Doubt;
import burin.domain.Review;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.OverrunStyle;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The doubts that hold the verdict, and how the inspection came about: alignment, histograms, recipe, model, files. */
final class ChecksPage implements Screen {
    private final Station station;
    private final Words words;
    private final ReviewModel model;
    private final Comparison comparison;
    private final VBox doubts = new VBox(12);
    private final Key settle = Key.once("checks.settle", KeyCode.A, this::settleFirst);
    private final List<Key> keys;
    private final Node node;

    ChecksPage(Station station, ReviewModel model, Navigation navigation, Runnable toMatching) {
        this.station = station;
        this.model = model;
        words = station.words();
        var inspection = model.review().inspection();
        comparison = inspection.compared();
        var again =
                Key.once("inspectAgain", KeyCode.I, () -> navigation.inspect().accept(inspection.job()));
        var matching = Key.once("matching.give", KeyCode.P, toMatching);
        keys = List.of(settle, again, matching);
        var record = recordCard(model.review());
        record.getChildren()
                .add(Parts.row(
                        8,
                        Parts.button(words.get(again.help()), again),
                        Parts.button(words.get(matching.help()), matching)));
        var left = Parts.growing(new VBox(12, doubts, record));
        var right = Parts.growing(new VBox(12));
        for (int i = 0; i < comparison.alignments().size(); i++) {
            right.getChildren().add(RecordingCard.of(words, inspection, i));
        }
        left.setMinWidth(0);
        left.setPrefWidth(100);
        right.setPrefWidth(100);
        node = Parts.scrolling(Parts.styled(new HBox(12, left, right), "padded"));
        model.reviewProperty().addListener(changed -> {
            if (node.getScene() != null) {
                shown();
            }
        });
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public List<Key> keys() {
        return keys;
    }

    @Override
    public void shown() {
        var review = model.review();
        doubts.getChildren()
                .setAll(review.doubts().stream()
                        .map(doubt -> doubtCard(review, doubt))
                        .toList());
        if (review.doubts().isEmpty()) {
            doubts.getChildren()
                    .add(Parts.card(
                            words.get("checks.none"), Parts.paragraph(words.get("checks.noneText"), "text-muted")));
        }
    }

    private Node doubtCard(Review review, Doubt doubt) {
        var card = Parts.card(words.of(doubt), Parts.paragraph(explanation(review, doubt)));
        var signature = review.acknowledged().get(doubt);
        if (signature != null) {
            card.getChildren()
                    .add(Parts.row(
                            6,
                            Parts.icon(Feather.CHECK),
                            Parts.label(words.get("checks.acknowledged", words.signature(signature)))));
            return card;
        }
        boolean unconfirmed = doubt == Doubt.UNCONFIRMED_ORIENTATION;
        var main = Parts.styled(
                Parts.button(words.get(unconfirmed ? "checks.confirm" : "checks.acknowledge"), () -> settle(doubt)),
                "accent");
        if (review.openDoubts().get(0) == doubt) {
            Parts.withCap(main, settle.cap());
        }
        var buttons = Parts.row(8, main);
        if (unconfirmed) {
            buttons.getChildren().add(Parts.button(words.get("checks.onlyThis"), () -> model.acknowledge(doubt)));
        }
        card.getChildren().add(buttons);
        return Parts.styled(card, "doubtful");
    }

    private String explanation(Review review, Doubt doubt) {
        var recipe = review.inspection().recipe();
        var seen = comparison.presentations().stream().map(words::presentation).collect(Collectors.joining(" / "));
        return switch (doubt) {
            case UNCONFIRMED_ORIENTATION, DIFFERENT_ORIENTATION ->
                words.of(doubt, "text", seen, recipe.name(), words.presentation(recipe.presentation()));
            case UNVERIFIED_AREA ->
                words.of(doubt, "text", words.percent(1 - comparison.coverage().share()));
            case REJECTED_SCAN ->
                words.of(
                        doubt,
                        "text",
                        comparison.rejectedScans().stream()
                                .map(words::translate)
                                .collect(Collectors.joining("\n")));
            case FLOOD, AMBIGUOUS_POSITION, EARLIER_DEFECT -> words.of(doubt, "text");
        };
    }

    private void settleFirst() {
        model.review().openDoubts().stream().findFirst().ifPresent(this::settle);
    }

    private void settle(Doubt doubt) {
        switch (doubt) {
            case UNCONFIRMED_ORIENTATION -> model.confirmOrientation();
            case DIFFERENT_ORIENTATION ->
                station.sheets()
                        .ask(
                                words,
                                words.of(doubt),
                                words.get("checks.scrap"),
                                words.get("checks.acknowledge"),
                                () -> model.acknowledge(doubt));
            default -> model.acknowledge(doubt);
        }
    }

    private VBox recordCard(Review review) {
        var inspection = review.inspection();
        var stamp = comparison.model();
        var recipe = inspection.recipe();
        var form = new Form()
                .add(words.get("queue.inspected"), words.time(inspection.at()))
                .add(
                        words.get("checks.verified"),
                        words.percent(comparison.coverage().share()))
                .add(words.get("job.recipe"), words.get("recipe.version", recipe.name(), recipe.version()))
                .add(
                        words.get("checks.model"),
                        stamp.id() + (stamp.simulated() ? "\n" + words.get("model.simulatedLong") : ""));
        var files = inspection.job().files();
        for (int i = 0; i < files.size(); i++) {
            var path = Parts.label(files.get(i).toString());
            path.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            var file =
                    new VBox(path, Parts.label("SHA-256 " + inspection.hashes().get(i), "caption"));
            if (inspection.pagesOf(i) > 1) {
                file.getChildren().add(1, Parts.label(words.get("checks.page", inspection.pagesOf(i)), "text-bold"));
            }
            form.add(i == 0 ? words.get("job.engraving") : words.get("job.scan", i), file);
        }
        return Parts.card(words.get("checks.record"), form.node());
    }
}
