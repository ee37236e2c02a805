package burin.app.ui.quality;

import burin.app.ui.Parts;
import burin.app.ui.Words;
import burin.domain.Codes;
import burin.domain.quality.Scope;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.DatePicker;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.util.converter.LocalDateStringConverter;
import org.jspecify.annotations.Nullable;

/** Chooses the period, customer, engraver and design of the quality view. */
final class ScopeBar {
    private final Words words;
    private final Runnable changed;
    private final ToggleGroup periods = new ToggleGroup();
    private final DatePicker from = Parts.named("quality-from", new DatePicker());
    private final DatePicker to = Parts.named("quality-to", new DatePicker());
    private final ComboBox<String> customer = Parts.named("quality-customer", new ComboBox<>());
    private final ComboBox<String> engraver = Parts.named("quality-engraver", new ComboBox<>());
    private final TextField design = Parts.named("quality-design", new TextField());
    private final FlowPane bar = Parts.styled(new FlowPane(8, 6), "filter-bar", "scope-bar");
    private boolean quiet;

    /** The periods that one click chooses. */
    enum Period {
        THIS_WEEK,
        LAST_WEEK,
        THIRTY_DAYS,
        ALL;

        @Nullable
        LocalDate first(LocalDate today) {
            return switch (this) {
                case THIS_WEEK -> today.with(DayOfWeek.MONDAY);
                case LAST_WEEK -> today.with(DayOfWeek.MONDAY).minusWeeks(1);
                case THIRTY_DAYS -> today.minusDays(29);
                case ALL -> null;
            };
        }

        @Nullable
        LocalDate last(LocalDate today) {
            return this == LAST_WEEK ? today.with(DayOfWeek.SUNDAY).minusWeeks(1) : null;
        }
    }

    ScopeBar(Words words, Runnable changed) {
        this.words = words;
        this.changed = changed;
        var choices = Parts.styled(new HBox(), "choices");
        for (var period : Period.values()) {
            var choice = Parts.named("period-" + Codes.of(period), Parts.choice(words.of(period), periods, () -> {
                choose(period);
                changed.run();
            }));
            choice.setSelected(period == Period.THIRTY_DAYS);
            choices.getChildren().add(choice);
        }
        choose(Period.THIRTY_DAYS);
        day(from, "quality.from");
        day(to, "quality.to");
        offer(List.of(), List.of());
        for (var names : List.of(customer, engraver)) {
            names.setPrefWidth(160);
            names.valueProperty().addListener((property, before, now) -> tell());
        }
        design.setPromptText(words.get("quality.designPrompt"));
        design.setTooltip(new Tooltip(words.get("quality.designText")));
        design.setPrefWidth(170);
        design.setOnAction(event -> tell());
        design.focusedProperty().addListener((property, before, focused) -> {
            if (!focused) {
                tell();
            }
        });
        bar.getChildren().addAll(choices, from, to, customer, engraver, design);
    }

    Node node() {
        return bar;
    }

    /** Throws if the period ends before it starts. */
    Scope scope() {
        return new Scope(from.getValue(), to.getValue(), chosen(customer), chosen(engraver), design.getText());
    }

    void offer(List<String> customers, List<String> engravers) {
        quiet = true;
        offer(customer, words.get("quality.anyCustomer"), customers);
        offer(engraver, words.get("quality.anyEngraver"), engravers);
        quiet = false;
    }

    private static void offer(ComboBox<String> box, String any, List<String> names) {
        var items = Stream.concat(Stream.of(any), names.stream()).toList();
        if (!items.equals(box.getItems())) {
            int kept = items.indexOf(chosen(box));
            box.getItems().setAll(items);
            box.getSelectionModel().select(Math.max(0, kept));
        }
    }

    private static String chosen(ComboBox<String> box) {
        return box.getItems().isEmpty()
                        || box.getValue() == null
                        || box.getValue().equals(box.getItems().get(0))
                ? ""
                : box.getValue();
    }

    /** A day is picked and never typed, so that no spelling of it can be misread. */
    private void day(DatePicker picker, String prompt) {
        var format = DateTimeFormatter.ofPattern(words.get("format.day"), words.locale());
        picker.setConverter(new LocalDateStringConverter(format, format));
        picker.setEditable(false);
        picker.setPromptText(words.get(prompt));
        picker.setPrefWidth(140);
        picker.valueProperty().addListener((property, before, now) -> {
            if (!quiet) {
                periods.selectToggle(null);
                changed.run();
            }
        });
    }

    private void choose(Period period) {
        var today = LocalDate.now(words.zone());
        quiet = true;
        from.setValue(period.first(today));
        to.setValue(period.last(today));
        quiet = false;
    }

    private void tell() {
        if (!quiet) {
            changed.run();
        }
    }
}
