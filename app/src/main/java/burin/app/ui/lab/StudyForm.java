package burin.app.ui.lab;

import burin.app.ui.Form;
import burin.app.ui.Key;
import burin.app.ui.Parts;
import burin.app.ui.PathField;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.domain.InputException;
import burin.inference.runs.RunRecord;
import burin.lab.Arguments;
import burin.lab.Lab;
import burin.lab.Parameter;
import burin.lab.Study;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The one form: a field for each parameter of the chosen study. */
final class StudyForm {
    private static final double FIELD_WIDTH = 390;

    private final Station station;
    private final Words words;
    private final Lab lab;
    private final Consumer<RunRecord> submit;
    private final Map<String, ToggleButton> studies = new LinkedHashMap<>();
    private final Map<String, Supplier<String>> fields = new HashMap<>();
    private final VBox settings = new VBox(14);
    private final Label problem = Parts.named("lab-problem", Parts.paragraph("", "text-danger"));
    private final Key queue = Key.withControl("lab.queue", KeyCode.ENTER, this::queue);
    private final BorderPane root = new BorderPane();
    private Study study;

    StudyForm(Station station, Lab lab, Consumer<RunRecord> submit) {
        this.station = station;
        this.lab = lab;
        this.submit = submit;
        words = station.words();
        var group = new ToggleGroup();
        for (var one : lab.studies()) {
            var name = one.name();
            studies.put(
                    name,
                    Parts.named(
                            "study-" + name,
                            Parts.choice(words.or("study." + name, name), group, () -> fill(name, Map.of()))));
        }
        var choices = Parts.styled(new FlowPane(studies.values().toArray(Node[]::new)), "choices");
        var page = new VBox(14, Parts.label(words.get("lab.new"), "cylinder-title"), choices, settings);
        root.setCenter(Parts.scrolling(Parts.styled(page, "padded")));
        var button = Parts.named(
                "lab-queue",
                Parts.styled(Parts.button(words.get(queue.help()), Feather.PLAY, queue.action()), "accent"));
        root.setBottom(Parts.styled(Parts.row(12, button, problem), "action-bar"));
        study = lab.studies().get(0);
        fill(study.name(), Map.of());
    }

    Node node() {
        return root;
    }

    Key queueKey() {
        return queue;
    }

    void fill(String name, Map<String, String> values) {
        study = lab.study(name);
        Objects.requireNonNull(studies.get(name)).setSelected(true);
        fields.clear();
        problem.setText("");
        var form = new Form();
        for (var parameter : Arguments.parametersOf(study)) {
            var field = field(parameter, values.getOrDefault(parameter.name(), parameter.fallback()));
            field.setMinWidth(FIELD_WIDTH);
            field.setPrefWidth(FIELD_WIDTH);
            var help = Parts.paragraph(text(parameter, ".help", parameter.help()), "text-muted");
            form.add(text(parameter, "", parameter.name()), Parts.row(16, field, help));
        }
        settings.getChildren()
                .setAll(Parts.paragraph(words.or("study." + name + ".text", study.purpose())), form.node());
    }

    /** The study's own text for a parameter, or else the common one. */
    private String text(Parameter parameter, String aspect, String otherwise) {
        var key = "option." + parameter.name() + aspect;
        return words.or("study." + study.name() + "." + key, words.or(key, otherwise));
    }

    private Region field(Parameter parameter, String value) {
        var id = "option-" + parameter.name();
        return switch (parameter.kind()) {
            case FILE, FOLDER, PATH -> {
                var path = switch (parameter.kind()) {
                    case FILE -> PathField.forFile(id, words);
                    case FOLDER -> PathField.forFolder(id, words);
                    default -> PathField.forEither(id, words);
                };
                path.field().setText(value);
                path.field().setPromptText(parameter.name().equals(Parameter.DATA) ? words.get("lab.sampleData") : "");
                fields.put(
                        parameter.name(), () -> path.path().map(Path::toString).orElse(""));
                yield new VBox(path.node());
            }
            case CHOICE -> {
                var box = Parts.named(id, new ComboBox<>(FXCollections.observableArrayList(parameter.choices())));
                box.setValue(value);
                fields.put(parameter.name(), box::getValue);
                yield box;
            }
            case CHOICES -> several(parameter, value);
            case INTEGER, NUMBER, TEXT -> {
                var text = Parts.named(id, new TextField(value));
                boolean automatic =
                        parameter.fallback().isEmpty() && !parameter.name().equals(Parameter.DATA_SET);
                text.setPromptText(automatic ? words.get("lab.automatic") : parameter.fallback());
                fields.put(
                        parameter.name(),
                        () -> parameter.kind() == Parameter.Kind.NUMBER
                                ? Typed.withPoint(text.getText(), words)
                                : text.getText());
                yield text;
            }
        };
    }

    /** Keeps the order in which they were chosen, since the first may give the headline. */
    private Region several(Parameter parameter, String value) {
        var chosen = new LinkedHashSet<>(List.of(value.split(",", -1)));
        chosen.retainAll(parameter.choices());
        var boxes = new FlowPane(14, 8);
        boxes.setPadding(new Insets(6, 0, 6, 0));
        boxes.setPrefWrapLength(FIELD_WIDTH);
        for (var choice : parameter.choices()) {
            var box = Parts.named("option-" + parameter.name() + "-" + choice, new CheckBox(choice));
            box.setMnemonicParsing(false);
            box.setSelected(chosen.contains(choice));
            box.setOnAction(event -> {
                // The last one stays chosen.
                if (!chosen.remove(choice) || chosen.isEmpty()) {
                    chosen.add(choice);
                    box.setSelected(true);
                }
            });
            boxes.getChildren().add(box);
        }
        fields.put(parameter.name(), () -> String.join(",", chosen));
        return boxes;
    }

    private void queue() {
        try {
            var given = new HashMap<String, String>();
            fields.forEach((name, value) -> given.put(name, value.get()));
            submit.accept(lab.record(study, Arguments.of(study, given)));
            problem.setText("");
        } catch (InputException e) {
            problem.setText(station.explain(e));
        }
    }
}
