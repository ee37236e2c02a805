package burin.app.ui.shell;

import burin.app.ui.Key;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;

/** Hands key presses to the keys that work now, wherever the focus is, and makes a held key count once. */
final class Keyboard {
    private final Scene scene;
    private final Supplier<List<Key>> keys;
    private final Predicate<String> strayText;

    /** Keys that have acted and are still down. The system repeats their press, but sends no release between. */
    private final Set<KeyCode> spent = EnumSet.noneOf(KeyCode.class);

    private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);
    private boolean lastPressUsed;

    /**
     * Listens to the stage's scene.
     *
     * @param strayText gets characters that no key and no field took, and says whether it used them
     */
    Keyboard(Stage stage, Supplier<List<Key>> keys, Predicate<String> strayText) {
        this.keys = keys;
        this.strayText = strayText;
        scene = stage.getScene();
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        scene.addEventFilter(KeyEvent.KEY_TYPED, this::typed);
        scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            down.remove(event.getCode());
            spent.remove(event.getCode());
        });
        // A key that is let go in another window is never heard of again.
        stage.focusedProperty().addListener(changed -> {
            down.clear();
            spent.clear();
        });
    }

    private void pressed(KeyEvent event) {
        var code = event.getCode();
        boolean repeated = !down.add(code);
        lastPressUsed = spent.contains(code);
        if (!lastPressUsed && !belongsToFocus(event)) {
            for (var key : keys.get()) {
                if (key.matches(event)) {
                    lastPressUsed = true;
                    press(key, code, repeated);
                    break;
                }
            }
        }
        if (lastPressUsed) {
            event.consume();
        }
    }

    private void press(Key key, KeyCode code, boolean repeated) {
        if (!key.repeats()) {
            spent.add(code);
        }
        if (key.repeats() || !repeated) {
            key.action().run();
        }
    }

    /** Someone who has tabbed to a button means that button. */
    private boolean belongsToFocus(KeyEvent event) {
        return scene.getFocusOwner() instanceof Button button
                && button.isFocusVisible()
                && (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE);
    }

    private void typed(KeyEvent event) {
        if (lastPressUsed
                || (!(scene.getFocusOwner() instanceof TextInputControl) && strayText.test(event.getCharacter()))) {
            event.consume();
        }
    }
}
