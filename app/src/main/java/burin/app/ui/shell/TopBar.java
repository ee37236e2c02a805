package burin.app.ui.shell;

import burin.app.ui.Jobs;
import burin.app.ui.Parts;
import burin.app.ui.Station;
import burin.app.ui.TaskBar;
import burin.app.ui.Words;
import burin.app.ui.queue.Intake;
import burin.domain.InputException;
import burin.inference.device.Device;
import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The strip above every screen: where one is, what runs in the background, and who is working. */
final class TopBar {
    private final Station station;
    private final Words words;
    private final ToggleGroup group = new ToggleGroup();
    private final HBox tabs = Parts.styled(Parts.row(2), "main-tabs");
    private final HBox running = Parts.row(10);
    private final HBox tools = Parts.row(2);
    private final Label simulated;
    private final Button operator;
    private final HBox bar;

    TopBar(Station station, Intake intake) {
        this.station = station;
        words = station.words();
        simulated = Parts.named("simulated", Parts.label(words.get("model.simulated"), "simulated"));
        simulated.setGraphic(Parts.icon(Feather.INFO));
        simulated.setTooltip(new Tooltip(words.get("model.simulatedLong")));
        showSimulated(false);
        operator = Parts.named(
                "operator",
                Parts.styled(Parts.button(station.operator(), Feather.USER, this::askOperator), "flat", "quiet"));
        operator.setFocusTraversable(false);
        var device = Parts.named("device", Parts.styled(Parts.button("", Feather.CPU, () -> {}), "flat", "quiet"));
        device.setFocusTraversable(false);
        station.jobs().submit(Jobs.Lane.DEVICE, Device::inUse, chosen -> showDevice(device, chosen));
        tools.getChildren().addAll(device, operator);
        bar = Parts.styled(
                Parts.row(
                        16,
                        Parts.whole(Parts.label("Burin", "brand")),
                        tabs,
                        Parts.spacer(),
                        running,
                        simulated,
                        tools),
                "top-bar");
        intake.pending().addListener((InvalidationListener) changed -> showRunning(intake.pending()));
        showRunning(intake.pending());
    }

    Node node() {
        return bar;
    }

    ToggleButton addTab(String text, Feather icon, Runnable chosen) {
        var tab = Parts.choice(text, group, chosen);
        tab.setGraphic(Parts.icon(icon));
        tab.setMnemonicParsing(false);
        tab.setMaxWidth(240);
        tabs.getChildren().add(tab);
        return tab;
    }

    void addTools(Node... buttons) {
        tools.getChildren().addAll(buttons);
    }

    /** Says that the probabilities on the screen come from a model that has seen no real cylinder. */
    void showSimulated(boolean shown) {
        Parts.show(simulated, shown);
    }

    void askOperator() {
        var name = Parts.named("operator-name", new TextField(station.operator()));
        station.sheets()
                .fillIn(
                        words,
                        "operator.title",
                        "operator.change",
                        new VBox(12, Parts.paragraph(words.get("operator.text")), name),
                        () -> {
                            if (name.getText().isBlank()) {
                                throw new InputException(words.get("records.incomplete"));
                            }
                            station.setOperator(name.getText());
                            operator.setText(station.operator());
                        });
        name.selectAll();
    }

    private void showDevice(Button button, Device device) {
        var sentence = device.sentence(words.locale());
        button.setText(device.name());
        button.setTooltip(new Tooltip(sentence));
        button.setOnAction(event -> station.notices().tell(sentence));
        if (device.fallback()) {
            button.setGraphic(Parts.icon(Feather.ALERT_TRIANGLE));
            button.fire();
        }
    }

    private void showRunning(List<Intake.Entry> entries) {
        running.getChildren().clear();
        if (!entries.isEmpty()) {
            var first = entries.get(0);
            var name = Parts.label(first.cylinder() + (entries.size() > 1 ? " +" + (entries.size() - 1) : ""));
            running.getChildren().addAll(name, TaskBar.bar(first.task(), 90));
        }
    }
}
