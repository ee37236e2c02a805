package burin.app.ui;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/**
 * What a key does. The help overlay is made from these, so it cannot differ from what the keys do.
 *
 * @param help the key of its description among the {@link Words}
 * @param cap what is printed on the key
 * @param repeats whether holding the key repeats the action
 */
public record Key(String help, String cap, List<KeyCombination> combinations, boolean repeats, Runnable action) {
    /** Acts once, however long the key is held. */
    public static Key once(String help, String cap, Runnable action, KeyCode... codes) {
        var combinations = Arrays.stream(codes)
                .<KeyCombination>map(KeyCodeCombination::new)
                .toList();
        return new Key(help, cap, combinations, false, action);
    }

    public static Key once(String help, KeyCode code, Runnable action) {
        return once(help, code.getName(), action, code);
    }

    public static Key enter(String help, Words words, Runnable action) {
        return once(help, words.get("cap.enter"), action, KeyCode.ENTER);
    }

    public static Key undo(Runnable action) {
        return once("key.undo", KeyCode.Z, action).or(KeyCode.Z, KeyCombination.SHORTCUT_DOWN);
    }

    public static Key repeating(String help, String cap, Runnable action, KeyCode... codes) {
        return new Key(help, cap, once(help, cap, action, codes).combinations(), true, action);
    }

    public static Key withControl(String help, KeyCode code, Runnable action) {
        var combination = new KeyCodeCombination(code, KeyCombination.SHORTCUT_DOWN);
        return new Key(help, combination.getDisplayText(), List.of(combination), false, action);
    }

    /** Repeats, with Shift held. */
    public static Key shifted(String help, String cap, Runnable action, KeyCode code) {
        return new Key(help, cap, List.of(new KeyCodeCombination(code, KeyCombination.SHIFT_DOWN)), true, action);
    }

    /** The same with one more way to press it. */
    public Key or(KeyCode code, KeyCombination.Modifier modifier) {
        var more = new ArrayList<>(combinations);
        more.add(new KeyCodeCombination(code, modifier));
        return new Key(help, cap, more, repeats, action);
    }

    public boolean matches(KeyEvent event) {
        return combinations.stream().anyMatch(combination -> combination.match(event));
    }
}
