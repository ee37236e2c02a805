package burin.app.ui.review;

import burin.app.ui.Form;
import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Parts;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.domain.Review;
import burin.domain.SignOff.Outcome;
import burin.domain.Verdict;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;

/** Releases a cylinder or sends it back, and says what stands in the way of a release. */
final class SignOffSheet {
    private final Station station;
    private final Words words;
    private final Review review;
    private final Runnable signed;
    private final ToggleGroup outcomes = new ToggleGroup();
    private final TextField name;
    private final TextField note = Parts.named("sign-off-note", new TextField());
    private final Label problem = Parts.named("sign-off-problem", Parts.paragraph("", "text-danger"));
    private final Button submit;

    SignOffSheet(Station station, Review review, Runnable signed) {
        this.station = station;
        this.review = review;
        this.signed = signed;
        words = station.words();
        name = Parts.named("sign-off-name", new TextField(station.operator()));
        submit = Parts.styled(Parts.withCap(Parts.button("", this::submit), words.get("cap.enter")), "accent");
    }

    void show() {
        var choices = new VBox(8);
        for (var outcome : Outcome.values()) {
            var choice = new RadioButton(words.of(outcome, "long"));
            choice.setUserData(outcome);
            choice.setToggleGroup(outcomes);
            choice.setFocusTraversable(false);
            choices.getChildren().add(choice);
        }
        outcomes.selectedToggleProperty().addListener(changed -> chosen());
        outcomes.selectToggle(outcomes.getToggles().get(review.verdict() == Verdict.NOT_OK ? 1 : 0));
        var form = new Form()
                .add(words.get("signOff.verdict"), Parts.verdict(review.verdict(), words))
                .add(words.get("signOff.outcome"), Parts.row(16, choices, Parts.cap("↑ ↓")))
                .add(words.get("signOff.name"), name)
                .add(words.get("signOff.note"), note);
        var content = new VBox(14, form.node(), problem);
        content.setPrefWidth(600);
        if (review.verdict() != Verdict.OK) {
            content.getChildren().add(0, refusal());
        }
        var keys = List.of(
                Key.once("signOff", "Enter", this::submit, KeyCode.ENTER),
                Key.once("signOff.outcome", "↓", () -> move(1), KeyCode.DOWN),
                Key.once("signOff.outcome", "↑", () -> move(-1), KeyCode.UP));
        station.sheets()
                .show(
                        words.get("signOff.title", review.cylinder()),
                        content,
                        keys,
                        Parts.button(words.get("cancel"), station.sheets()::close),
                        submit);
        note.requestFocus();
    }

    private VBox refusal() {
        var tally = review.tally();
        var box = Parts.named(
                "refusal",
                Parts.styled(new VBox(Parts.paragraph(words.get("signOff.refused"), "text-bold")), "callout"));
        var lines = new ArrayList<String>();
        if (!tally.inspected()) {
            lines.add(words.get("failure.title"));
        }
        if (tally.notOk() > 0) {
            lines.add(words.get("signOff.notOk", tally.notOk()));
        }
        if (tally.open() > 0) {
            lines.add(words.get("signOff.open", tally.open()));
        }
        review.openDoubts().forEach(doubt -> lines.add(words.of(doubt) + " (F4)"));
        lines.forEach(line -> box.getChildren().add(Parts.paragraph("•  " + line)));
        return box;
    }

    private Outcome outcome() {
        return (Outcome) outcomes.getSelectedToggle().getUserData();
    }

    private void move(int places) {
        var toggles = outcomes.getToggles();
        outcomes.selectToggle(
                toggles.get(Math.floorMod(toggles.indexOf(outcomes.getSelectedToggle()) + places, toggles.size())));
    }

    private void chosen() {
        submit.setText(words.of(outcome()));
        submit.setDisable(outcome() == Outcome.RELEASE && review.verdict() != Verdict.OK);
        Parts.show(problem, false);
    }

    private void submit() {
        if (submit.isDisabled()) {
            return;
        }
        var outcome = outcome();
        var text = note.getText();
        var by = name.getText();
        submit.setDisable(true);
        station.jobs()
                .submit(
                        Jobs.Lane.WRITE,
                        () -> station.workspace().reviews().signOff(review, outcome, text, by, words),
                        stored -> {
                            station.sheets().close();
                            station.notices().tell(review.cylinder() + ": " + words.of(outcome, "done"));
                            signed.run();
                        },
                        cause -> {
                            chosen();
                            problem.setText(cause);
                            Parts.show(problem, true);
                        });
    }
}
