package burin.app.ui;

import java.util.List;
import javafx.scene.Node;

/** A page of the window. */
public interface Screen {
    Node node();

    /** The keys that work now; the first that matches wins. */
    default List<Key> keys() {
        return List.of();
    }

    /** Called each time the page comes to the front. */
    default void shown() {}

    /** Takes the keyboard's focus, when the page comes to the front and when a sheet over it closes. */
    default void focus() {
        node().requestFocus();
    }

    /** Called when the page is thrown away. */
    default void close() {}
}
