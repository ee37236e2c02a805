package burin.app.ui;

import burin.domain.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Dialogs that lie over the window's content, one at a time. Work behind them goes on. */
public final class Sheets {
    private static final double FORM_WIDTH = 620;
    private static final PseudoClass LOW = PseudoClass.getPseudoClass("low");
    private final StackPane scrim = Parts.styled(new StackPane(), "scrim");
    private List<Key> keys = List.of();
    private Runnable closed = () -> {};

    public Sheets() {
        scrim.setVisible(false);
    }

    public Node node() {
        return scrim;
    }

    /** Keeps the focus from wandering into the content behind a sheet, and says when a sheet has closed. */
    public void cover(Node content, Runnable afterClosing) {
        scrim.getScene().focusOwnerProperty().addListener((property, before, now) -> {
            if (open() && within(content, now)) {
                Platform.runLater(() -> wrapFocus(before));
            }
        });
        closed = afterClosing;
    }

    private static boolean within(Node ancestor, @Nullable Node node) {
        return node != null && (node == ancestor || within(ancestor, node.getParent()));
    }

    /** The focus that left by the first field comes back at the last, and any other at the first. */
    private void wrapFocus(@Nullable Node left) {
        var stops = stops(scrim).toList();
        if (stops.isEmpty()) {
            scrim.requestFocus();
        } else {
            stops.get(stops.get(0) == left ? stops.size() - 1 : 0).requestFocus();
        }
    }

    private static Stream<Node> stops(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Stream.empty();
        }
        if (node.isFocusTraversable()) {
            return Stream.of(node);
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(Sheets::stops)
                : Stream.empty();
    }

    /** Moves the open sheet to the window's foot and leaves what is above it undimmed, for a question about that. */
    public void lower() {
        scrim.setAlignment(Pos.BOTTOM_CENTER);
        scrim.pseudoClassStateChanged(LOW, true);
    }

    public boolean open() {
        return scrim.isVisible();
    }

    /** Those of the open sheet. */
    public List<Key> keys() {
        return keys;
    }

    public void show(String title, Node content, List<Key> sheetKeys, Node... buttons) {
        var footer = Parts.styled(new HBox(buttons), "sheet-buttons");
        footer.setAlignment(Pos.CENTER_RIGHT);
        var sheet = Parts.styled(new VBox(Parts.label(title, "sheet-title"), content, footer), "sheet");
        sheet.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        keys = sheetKeys;
        scrim.setAlignment(Pos.CENTER);
        scrim.pseudoClassStateChanged(LOW, false);
        scrim.getChildren().setAll(sheet);
        scrim.setVisible(true);
        sheet.requestFocus();
    }

    /**
     * Shows a form with the focus in its first field. Enter or the button {@code yes} runs the action and closes the form,
     * unless the action throws an {@link InputException}, whose message then appears under the fields.
     */
    public void fillIn(Words words, String title, String yes, Node form, Runnable action, Node... otherButtons) {
        var problem = Parts.named("form-problem", Parts.paragraph("", "text-danger"));
        Parts.show(problem, false);
        var submit = Key.enter(yes, words, () -> {
            try {
                action.run();
                close();
            } catch (InputException e) {
                problem.setText(words.translate(String.valueOf(e.getMessage())));
                Parts.show(problem, true);
            }
        });
        var content = new VBox(10, form, problem);
        content.setPrefWidth(FORM_WIDTH);
        var buttons = new ArrayList<>(List.of(otherButtons));
        buttons.addAll(List.of(
                Parts.spacer(),
                Parts.button(words.get("cancel"), this::close),
                Parts.styled(Parts.button(words.get(yes), submit), "accent")));
        show(words.get(title), content, List.of(submit), buttons.toArray(Node[]::new));
        stops(form).findFirst().ifPresent(Node::requestFocus);
    }

    /** Stays until it has been read, and then brings back the sheet that was open. */
    public void inform(Words words, String title, String text) {
        var back = interrupt();
        var paragraph = Parts.paragraph(text);
        paragraph.setPrefWidth(FORM_WIDTH);
        show(
                words.get(title),
                paragraph,
                List.of(Key.once("close", "Esc", back, KeyCode.ESCAPE, KeyCode.ENTER)),
                Parts.button(words.get("close"), back));
    }

    /** Call it before showing a sheet that may come over another. Returns what closes it and brings the other back. */
    public Runnable interrupt() {
        var under = List.copyOf(scrim.getChildren());
        var underKeys = keys;
        var focused = scrim.getScene().getFocusOwner();
        return under.isEmpty()
                ? this::close
                : () -> {
                    keys = underKeys;
                    scrim.getChildren().setAll(under);
                    (within(under.get(0), focused) ? focused : under.get(0)).requestFocus();
                };
    }

    /** Asks before a step that is hard to take back. No key but Tab and Space says yes. */
    public void ask(Words words, String title, String question, String yes, Runnable action) {
        var text = Parts.paragraph(question);
        text.setPrefWidth(460);
        var cancel = Parts.button(words.get("cancel"), this::close);
        var proceed = Parts.styled(
                Parts.button(yes, () -> {
                    close();
                    action.run();
                }),
                "danger");
        show(title, text, List.of(), cancel, proceed);
        cancel.requestFocus();
    }

    public void close() {
        keys = List.of();
        scrim.setVisible(false);
        scrim.getChildren().clear();
        closed.run();
    }
}
