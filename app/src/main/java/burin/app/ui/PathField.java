package burin.app.ui;

import burin.domain.InputException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** A path that can be typed, pasted or browsed for. */
public final class PathField {
    private final TextField field = Parts.growing(new TextField());
    private final HBox row = Parts.row(6, field);
    private Consumer<Path> listener = path -> {};

    private PathField(String id) {
        field.setId(id);
    }

    private PathField browsing(String text, Function<Node, Optional<Path>> chooser) {
        row.getChildren()
                .add(Parts.button(
                        text,
                        () -> chooser.apply(field).ifPresent(chosen -> {
                            set(chosen);
                            listener.accept(chosen);
                        })));
        return this;
    }

    public static PathField forFile(String id, Words words) {
        return new PathField(id).browsing(words.get("browse"), Choosers::file);
    }

    public static PathField forFolder(String id, Words words) {
        return new PathField(id).browsing(words.get("browse"), Choosers::folder);
    }

    /** No system has one dialog for both. */
    public static PathField forEither(String id, Words words) {
        return new PathField(id)
                .browsing(words.get("browse.folder"), Choosers::folder)
                .browsing(words.get("browse.file"), Choosers::file);
    }

    /** Hears of a path that was browsed for, or typed and entered. */
    public PathField onChoice(Consumer<Path> chosen) {
        listener = chosen;
        field.setOnAction(event -> path().ifPresent(chosen));
        return this;
    }

    public Node node() {
        return row;
    }

    public TextField field() {
        return field;
    }

    public void set(Path path) {
        field.setText(path.toString());
        field.end();
    }

    /** Windows puts quotes around a copied path. */
    public Optional<Path> path() {
        var text = field.getText().strip().replaceAll("^\"(.*)\"$", "$1");
        try {
            return text.isEmpty() ? Optional.empty() : Optional.of(Path.of(text));
        } catch (InvalidPathException e) {
            throw new InputException(text + " is no valid path. Browse for it instead.", e);
        }
    }
}
