package burin.app.ui.learning;

import atlantafx.base.theme.Styles;
import burin.app.ui.Fields;
import burin.app.ui.Parts;
import burin.app.ui.Words;
import burin.domain.Codes;
import burin.domain.learning.FindingFilter;
import burin.domain.learning.FindingFilter.Queue;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.DatePicker;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Chooses the queue and narrows it down. */
final class FilterBar {
    private final ToggleGroup queues = new ToggleGroup();
    private final ComboBox<FindingFilter.Label> label;
    private final ComboBox<String> type;
    private final ComboBox<String> person;
    private final TextField cylinder;
    private final TextField least = Fields.text("filter-least", "", "0", 52);
    private final TextField most = Fields.text("filter-most", "", "100", 52);
    private final DatePicker from;
    private final DatePicker to;
    private final FlowPane bar = Parts.styled(new FlowPane(8, 6), "filter-bar");
    private boolean quiet;

    /** {@code chosen} follows a choice from a list, after which the keyboard is no longer needed here. */
    FilterBar(Words words, Runnable changed, Runnable chosen) {
        Runnable typed = () -> {
            if (!quiet) {
                changed.run();
            }
        };
        var choices = Parts.styled(new HBox(), "choices");
        for (var queue : Queue.values()) {
            var button = Parts.named("queue-" + Codes.of(queue), Parts.choice(words.of(queue), queues, typed));
            button.setUserData(queue);
            choices.getChildren().add(button);
        }
        setQueue(Queue.ALL);
        label = Fields.choice("filter-label", List.of(FindingFilter.Label.values()), words::of);
        type = Fields.names("filter-type", words.get("filter.anyType"), words::type);
        person = Fields.names("filter-person", words.get("filter.anyone"), name -> name);
        cylinder = Fields.text("filter-cylinder", "", words.get("filter.cylinder"), 120);
        from = Fields.day("filter-from", words.get("filter.from"), words);
        to = Fields.day("filter-to", words.get("filter.to"), words);
        Stream.of(label, type, person, from, to).forEach(box -> {
            box.setPrefWidth(132);
            box.valueProperty().addListener((property, before, now) -> typed.run());
            box.setOnHidden(event -> chosen.run());
        });
        Stream.of(cylinder, least, most)
                .forEach(field -> field.textProperty().addListener((property, before, now) -> typed.run()));
        var reset = Parts.iconButton(Feather.X_CIRCLE, words.get("filter.reset"), () -> {
            reset();
            changed.run();
        });
        var range = Parts.row(
                4,
                Parts.label(words.get("filter.probability"), "text-muted"),
                least,
                Parts.label("–"),
                most,
                Parts.label("%"));
        bar.getChildren().addAll(choices, label, type, person, cylinder, range, from, to, reset);
    }

    Node node() {
        return bar;
    }

    /** Whether the keyboard is in one of its fields. */
    boolean busy() {
        return bar.isFocusWithin();
    }

    Queue queue() {
        return (Queue) queues.getSelectedToggle().getUserData();
    }

    void setQueue(Queue queue) {
        queues.getToggles().stream()
                .filter(toggle -> toggle.getUserData() == queue)
                .forEach(queues::selectToggle);
    }

    void offer(List<String> types, List<String> people) {
        quiet = true;
        Fields.offerNames(type, types);
        Fields.offerNames(person, people);
        quiet = false;
    }

    void reset() {
        quiet = true;
        Stream.of(label, type, person).forEach(box -> box.getSelectionModel().selectFirst());
        Stream.of(cylinder, least, most).forEach(TextField::clear);
        Stream.of(from, to).forEach(day -> day.setValue(null));
        quiet = false;
    }

    FindingFilter filter() {
        return new FindingFilter(
                label.getValue(),
                type.getValue(),
                share(least, 0),
                share(most, 1),
                cylinder.getText(),
                person.getValue(),
                from.getValue(),
                to.getValue());
    }

    /** A field that holds no percentage turns red and narrows nothing. */
    private static double share(TextField field, double otherwise) {
        double percent = Fields.amount(field);
        field.pseudoClassStateChanged(
                Styles.STATE_DANGER, !(percent <= 100) && !field.getText().isBlank());
        return percent <= 100 ? percent / 100 : otherwise;
    }
}
