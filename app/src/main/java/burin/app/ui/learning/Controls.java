package burin.app.ui.learning;

import burin.app.ui.Parts;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.domain.ModelCard;
import burin.domain.learning.KnownModel;
import burin.domain.learning.Rate;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** Small controls and texts that several of the pages use. */
final class Controls {
    private Controls() {}

    /** With the first item chosen. */
    static <T> ComboBox<T> choice(String id, List<T> items, Function<T, String> text) {
        var box = Parts.named(id, new ComboBox<T>());
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : text.apply(item);
            }

            @Override
            public T fromString(String typed) {
                return box.getValue();
            }
        });
        offer(box, items);
        return box;
    }

    /** Keeps the chosen item if it is still there. */
    static <T> void offer(ComboBox<T> box, List<T> items) {
        if (!box.getItems().equals(items)) {
            var chosen = box.getValue();
            box.getItems().setAll(items);
            box.getSelectionModel().select(chosen == null ? 0 : Math.max(0, items.indexOf(chosen)));
        }
    }

    static TextField field(String id, String text, String prompt, double width) {
        var field = Parts.named(id, new TextField(text));
        field.setPromptText(prompt);
        field.setPrefWidth(width);
        field.setMaxWidth(width);
        return field;
    }

    /** NaN for anything but a plain number. Three decimals are refused, since their mark may stand for thousands. */
    static double number(TextField field) {
        var text = field.getText().strip();
        return text.matches("\\d{1,12}([.,]\\d{1,2})?") ? Double.parseDouble(text.replace(',', '.')) : Double.NaN;
    }

    /** Two columns of equal width. */
    static GridPane pairs(Node... nodes) {
        var grid = new GridPane(12, 12);
        var half = new ColumnConstraints();
        half.setPercentWidth(50);
        grid.getColumnConstraints().addAll(half, half);
        for (int index = 0; index < nodes.length; index++) {
            grid.add(nodes[index], index % 2, index / 2);
        }
        return grid;
    }

    static Optional<Path> path(@Nullable File chosen) {
        return Optional.ofNullable(chosen).map(File::toPath);
    }

    static String label(Words words, String label) {
        return label.equals(ModelCard.OK) ? words.get("Decision.ok") : words.type(label);
    }

    static String model(Words words, String name) {
        return name.equals(KnownModel.BUNDLED) ? words.get("models.bundled") : name;
    }

    static String network(Words words, String id) {
        return words.get("network." + id);
    }

    static String rate(Words words, Rate rate) {
        return rate.cases() == 0
                ? "–"
                : words.get(
                        "learn.rate",
                        100 * rate.share(),
                        100 * rate.low(),
                        100 * rate.high(),
                        rate.count(),
                        rate.cases());
    }

    static String duration(Station station, double seconds) {
        long whole = Math.round(seconds);
        return Double.isNaN(seconds) ? "–" : station.words().get("learn.duration", whole / 60, whole % 60);
    }
}
