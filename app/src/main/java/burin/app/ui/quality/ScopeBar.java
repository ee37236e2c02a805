package burin.app.ui.quality;

import burin.app.ui.Fields;
import burin.app.ui.Parts;
import burin.app.ui.Words;
import burin.domain.Codes;
import burin.domain.quality.Scope;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.DatePicker;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Chooses the period, customer, engraver and design of the quality view. */
final class ScopeBar {
    private final Words words;
    private final Runnable changed;
    private final ToggleGroup periods = new ToggleGroup();
    private final DatePicker from;
    private final DatePicker to;
    private final ComboBox<String> customer;
    private final ComboBox<String> engraver;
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
        from = Fields.day("quality-from", words.get("quality.from"), words);
        to = Fields.day("quality-to", words.get("quality.to"), words);
        customer = Fields.names("quality-customer", words.get("quality.anyCustomer"), name -> name);
        engraver = Fields.names("quality-engraver", words.get("quality.anyEngraver"), name -> name);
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
        for (var day : List.of(from, to)) {
            day.valueProperty().addListener((property, before, now) -> {
                if (!quiet) {
                    periods.selectToggle(null);
                    changed.run();
                }
            });
        }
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
        return new Scope(from.getValue(), to.getValue(), customer.getValue(), engraver.getValue(), design.getText());
    }

    void offer(List<String> customers, List<String> engravers) {
        quiet = true;
        Fields.offerNames(customer, customers);
        Fields.offerNames(engraver, engravers);
        quiet = false;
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
