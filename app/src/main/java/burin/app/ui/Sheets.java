package burin.app.ui;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Dialogs that lie over the window's content, one at a time. Work behind them goes on. */
public final class Sheets {
    private final StackPane scrim = Parts.styled(new StackPane(), "scrim");
    private List<Key> keys = List.of();
    private Runnable closed = () -> {};

    public Sheets() {
        scrim.setVisible(false);
    }

    public Node node() {
        return scrim;
    }

    /** Keeps the Tab key from wandering into the content behind a sheet, and says when a sheet has closed. */
    public void cover(Node content, Runnable afterClosing) {
        content.disableProperty().bind(scrim.visibleProperty());
        closed = afterClosing;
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
        scrim.getChildren().setAll(sheet);
        scrim.setVisible(true);
        sheet.requestFocus();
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
