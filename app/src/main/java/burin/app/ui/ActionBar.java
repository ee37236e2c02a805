package burin.app.ui;

import burin.domain.Codes;
import burin.domain.Decision;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;

/** The strip under a page in which findings are judged. Each button shows its key. */
public final class ActionBar {
    private final Words words;
    private final Consumer<Key> keys;
    private final HBox row = Parts.styled(Parts.row(6), "action-bar");

    /** {@code keys} gets the key of each button. */
    public ActionBar(Words words, Consumer<Key> keys) {
        this.words = words;
        this.keys = keys;
    }

    public Node node() {
        return row;
    }

    public Button addDecision(Decision decision, Runnable action) {
        var code = switch (decision) {
            case OK -> KeyCode.O;
            case NOT_OK -> KeyCode.N;
            case DUST -> KeyCode.D;
            case UNSURE -> KeyCode.U;
        };
        var key = Key.once("key." + Codes.of(decision), code, action);
        var button = Parts.styled(Parts.button("", key), "decision");
        button.setGraphic(Parts.row(
                8, Standing.of(decision).symbol(), Parts.label(words.of(decision), "text-bold"), Parts.cap(key.cap())));
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        button.setAccessibleText(words.of(decision));
        keys.accept(key);
        add(button);
        return button;
    }

    public void addQuiet(String text, Key key) {
        keys.accept(key);
        add(Parts.quietButton(words.get(text), key));
    }

    public void add(Node... nodes) {
        row.getChildren().addAll(nodes);
    }
}
