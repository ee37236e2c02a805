package burin.app.ui.lab;

import burin.app.ui.Words;
import burin.domain.InputException;
import java.text.DecimalFormatSymbols;
import javafx.scene.control.TextField;

/** Numbers as people type them into the lab's fields. */
final class Typed {
    private Typed() {}

    /** Takes the language's decimal mark as well as a point. */
    static String withPoint(String text, Words words) {
        return text.strip()
                .replace(DecimalFormatSymbols.getInstance(words.locale()).getDecimalSeparator(), '.');
    }

    /** Zero for an empty field. */
    static double number(TextField field, Words words) {
        var text = withPoint(field.getText(), words);
        if (!text.matches("\\d{0,9}(\\.\\d+)?")) {
            throw new InputException(words.get("lab.noNumber", text));
        }
        return text.isEmpty() ? 0 : Double.parseDouble(text);
    }
}
