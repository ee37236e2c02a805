package burin.app.ui.shell;

import burin.app.ui.Key;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Hands key presses to the keys that work now, wherever the focus is, and makes a held key count once. */
final class Keyboard {
    /** A bar-code reader sends its next character sooner than this, and a person does not. */
    private static final Duration READER_GAP = Duration.millis(60);

    private final Scene scene;
    private final Supplier<List<Key>> keys;
    private final Predicate<String> beginsNumber;
    private final Consumer<String> search;
    private final PauseTransition hesitation = new PauseTransition(READER_GAP);

    /** Keys that have acted and are still down. The system repeats their press, but sends no release between. */
    private final Set<KeyCode> spent = EnumSet.noneOf(KeyCode.class);

    private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);
    private boolean lastPressUsed;
    private @Nullable Pending pending;

    /** A letter that is a key, but may as well begin a scanned number. */
    private record Pending(String letter, Key key) {}

    /**
     * Listens to the stage's scene.
     *
     * @param beginsNumber whether a character outside any field may be the first of a cylinder's number
     * @param search gets that character
     */
    Keyboard(Stage stage, Supplier<List<Key>> keys, Predicate<String> beginsNumber, Consumer<String> search) {
        this.keys = keys;
        this.beginsNumber = beginsNumber;
        this.search = search;
        hesitation.setOnFinished(event -> settle(false));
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
        if (!repeated && !code.isModifierKey()) {
            settle(writes(event));
        }
        if (!lastPressUsed && !belongsToFocus(event)) {
            for (var key : keys.get()) {
                if (key.matches(event)) {
                    lastPressUsed = true;
                    press(key, event, repeated);
                    break;
                }
            }
        }
        if (lastPressUsed) {
            event.consume();
        }
    }

    private void press(Key key, KeyEvent event, boolean repeated) {
        var code = event.getCode();
        if (!key.repeats()) {
            spent.add(code);
        }
        var letter = code.getChar().toLowerCase(Locale.ROOT);
        if (!repeated && code.isLetterKey() && writes(event) && beginsNumber.test(letter)) {
            pending = new Pending(letter, key);
            hesitation.playFromStart();
        } else if (key.repeats() || !repeated) {
            key.action().run();
        }
    }

    private static boolean writes(KeyEvent event) {
        var code = event.getCode();
        return !(event.isShortcutDown()
                || code.isWhitespaceKey()
                || code.isNavigationKey()
                || code.isFunctionKey()
                || code == KeyCode.ESCAPE);
    }

    private void settle(boolean scanned) {
        var waiting = pending;
        pending = null;
        if (waiting != null && scanned) {
            search.accept(waiting.letter());
        } else if (waiting != null) {
            waiting.key().action().run();
        }
    }

    /** Someone who has tabbed to a button means that button. */
    private boolean belongsToFocus(KeyEvent event) {
        return scene.getFocusOwner() instanceof Button button
                && button.isFocusVisible()
                && (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.SPACE);
    }

    private void typed(KeyEvent event) {
        if (lastPressUsed) {
            event.consume();
        } else if (!(scene.getFocusOwner() instanceof TextInputControl) && beginsNumber.test(event.getCharacter())) {
            search.accept(event.getCharacter());
            event.consume();
        }
    }
}
