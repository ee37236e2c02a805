package burin.app.ui;

import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.DatePicker;
import javafx.scene.control.TextField;
import javafx.util.StringConverter;
import javafx.util.converter.LocalDateStringConverter;
import org.jspecify.annotations.Nullable;

/** The controls that forms and filters take their input from. */
public final class Fields {
    private Fields() {}

    public static TextField text(String id, String text, String prompt, double width) {
        var field = Parts.named(id, new TextField(text));
        field.setPromptText(prompt);
        field.setPrefWidth(width);
        field.setMaxWidth(width);
        return field;
    }

    /** With the first item chosen. */
    public static <T> ComboBox<T> choice(String id, List<T> items, Function<T, String> text) {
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

    /** A choice of names, whose first item is the empty one and reads {@code none}. */
    public static ComboBox<String> names(String id, String none, Function<String, String> text) {
        return choice(id, List.of(""), name -> name.isEmpty() ? none : text.apply(name));
    }

    /** Keeps the chosen name if it is still there. */
    public static void offerNames(ComboBox<String> box, List<String> names) {
        offer(box, Stream.concat(Stream.of(""), names.stream()).distinct().toList());
    }

    private static <T> void offer(ComboBox<T> box, List<T> items) {
        if (!box.getItems().equals(items)) {
            var chosen = box.getValue();
            box.getItems().setAll(items);
            box.getSelectionModel().select(chosen == null ? 0 : Math.max(0, items.indexOf(chosen)));
        }
    }

    /** A day is picked and never typed, so that no spelling of it can be misread. */
    public static DatePicker day(String id, String prompt, Words words) {
        var picker = Parts.named(id, new DatePicker());
        var format = DateTimeFormatter.ofPattern(words.get("format.day"), words.locale());
        picker.setConverter(new LocalDateStringConverter(format, format));
        picker.setEditable(false);
        picker.setPromptText(prompt);
        picker.setPrefWidth(140);
        return picker;
    }

    /** NaN for anything but a plain number. Three decimals are refused, since their mark may stand for thousands. */
    public static double amount(TextField field) {
        var text = field.getText().strip();
        return text.matches("\\d{1,12}([.,]\\d{1,2})?") ? Double.parseDouble(text.replace(',', '.')) : Double.NaN;
    }
}
