package burin.app.ui.learning;

import atlantafx.base.theme.Styles;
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
    private final TextField least = Controls.field("filter-least", "", "0", 52);
    private final TextField most = Controls.field("filter-most", "", "100", 52);
    private final DatePicker from = new DatePicker();
    private final DatePicker to = new DatePicker();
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
        label = Controls.choice("filter-label", List.of(FindingFilter.Label.values()), words::of);
        type = Controls.choice(
                "filter-type", List.of(""), name -> name.isEmpty() ? words.get("filter.anyType") : words.type(name));
        person = Controls.choice(
                "filter-person", List.of(""), name -> name.isEmpty() ? words.get("filter.anyone") : name);
        cylinder = Controls.field("filter-cylinder", "", words.get("filter.cylinder"), 120);
        from.setPromptText(words.get("filter.from"));
        to.setPromptText(words.get("filter.to"));
        // Digits typed anywhere but in a plain field start the search for a cylinder.
        Stream.of(from, to).forEach(day -> day.setEditable(false));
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
        Controls.offer(type, Stream.concat(Stream.of(""), types.stream()).toList());
        Controls.offer(person, Stream.concat(Stream.of(""), people.stream()).toList());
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
        double percent = Controls.number(field);
        field.pseudoClassStateChanged(
                Styles.STATE_DANGER, !(percent <= 100) && !field.getText().isBlank());
        return percent <= 100 ? percent / 100 : otherwise;
    }
}
