package burin.app.ui;

import burin.domain.Codes;
import burin.domain.Verdict;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The small controls that screens are put together from. Their looks are in {@code burin.css}. */
public final class Parts {
    private Parts() {}

    public static <T extends Node> T styled(T node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    public static <T extends Node> T named(String id, T node) {
        node.setId(id);
        return node;
    }

    /** Takes the room that is left in its row or column. */
    public static <T extends Node> T growing(T node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        return node;
    }

    /** Is never cut short to make room for its neighbours. */
    public static <T extends Region> T whole(T node) {
        node.setMinWidth(Region.USE_PREF_SIZE);
        return node;
    }

    /** A hidden node takes no room. */
    public static void show(Node node, boolean visible) {
        node.setVisible(visible);
        node.setManaged(visible);
    }

    public static Region spacer() {
        return growing(new Region());
    }

    public static HBox row(double spacing, Node... children) {
        var row = new HBox(spacing, children);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    public static Label label(String text, String... styles) {
        return styled(new Label(text), styles);
    }

    public static Label paragraph(String text, String... styles) {
        var label = label(text, styles);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static FontIcon icon(Feather icon) {
        return new FontIcon(icon);
    }

    public static Label cap(String key) {
        return whole(label(key, "cap"));
    }

    public static Button button(String text, Runnable action) {
        var button = whole(new Button(text));
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static Button button(String text, Feather icon, Runnable action) {
        var button = button(text, action);
        button.setGraphic(icon(icon));
        return button;
    }

    /** Labelled with the text of that name, which with hyphens is its id too. */
    public static Button button(Words words, String name, Feather icon, Runnable action) {
        return named(name.replace('.', '-'), button(words.get(name), icon, action));
    }

    /** A button that shows the key which does the same, and leaves the keyboard's focus alone. */
    public static Button button(String text, Key key) {
        return withCap(button(text, key.action()), key.cap());
    }

    /** One of the lesser actions in a bar. */
    public static Button quietButton(String text, Key key) {
        return styled(button(text, key), "flat", "quiet");
    }

    public static <T extends ButtonBase> T withCap(T button, String key) {
        button.setGraphic(cap(key));
        button.setContentDisplay(ContentDisplay.RIGHT);
        button.setFocusTraversable(false);
        return button;
    }

    public static Button iconButton(Feather icon, String meaning, Runnable action) {
        var button = styled(button("", icon, action), "flat", "button-icon");
        button.setTooltip(new Tooltip(meaning));
        button.setAccessibleText(meaning);
        button.setFocusTraversable(false);
        return button;
    }

    /** One of several, of which one is always chosen. */
    public static ToggleButton choice(String text, ToggleGroup group, Runnable chosen) {
        var button = whole(new ToggleButton(text));
        button.setToggleGroup(group);
        button.setFocusTraversable(false);
        button.setOnAction(event -> {
            button.setSelected(true);
            chosen.run();
        });
        return button;
    }

    /** A value under its caption. */
    public static VBox captioned(String caption, Node value) {
        return new VBox(3, label(caption, "caption"), value);
    }

    public static VBox card(String title, Node... content) {
        var card = styled(new VBox(paragraph(title, "card-title")), "panel");
        card.getChildren().addAll(content);
        return card;
    }

    /** Fills an empty page with what is going on and what to do. */
    public static VBox message(Feather icon, String title, String text, Node... actions) {
        var buttons = new HBox(10, actions);
        buttons.setAlignment(Pos.CENTER);
        return styled(
                new VBox(icon(icon), label(title, "message-title"), paragraph(text, "message-text"), buttons),
                "page-message");
    }

    public static ScrollPane scrolling(Node content) {
        var scroll = new ScrollPane(content);
        scroll.setFitToWidth(true);
        return scroll;
    }

    public static Label verdict(Verdict verdict, Words words) {
        var chip = whole(label(words.of(verdict), "chip", Codes.of(verdict)));
        chip.setGraphic(icon(
                switch (verdict) {
                    case OK -> Feather.CHECK;
                    case NOT_OK -> Feather.X;
                    case REVIEW -> Feather.EYE;
                    case NOT_INSPECTED -> Feather.SLASH;
                }));
        return chip;
    }

    /** Moves a table's selection without taking the keyboard's focus from a field. */
    public static void moveSelection(TableView<?> table, int rows) {
        int index = Math.min(
                table.getItems().size() - 1,
                Math.max(0, table.getSelectionModel().getSelectedIndex() + rows));
        table.getSelectionModel().clearAndSelect(index);
        table.scrollTo(Math.max(0, index - 4));
    }

    /** A column that shows what the function makes of a row: a node as it is, anything else as text. */
    public static <T> TableColumn<T, T> column(String title, double width, Function<T, Object> content) {
        var column = new TableColumn<T, T>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(owner -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable T row, boolean empty) {
                super.updateItem(row, empty);
                var shown = row == null ? "" : content.apply(row);
                setGraphic(shown instanceof Node node ? node : null);
                setText(shown instanceof Node ? null : shown.toString());
            }
        });
        return column;
    }
}
