package burin.app.ui;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;

/** Pages under a row of tabs. Each is named by a constant that {@link Words} knows, and made when it is first needed. */
public final class Pages<P extends Enum<P>> implements Screen {
    private final Words words;
    private final BorderPane root = new BorderPane();
    private final HBox bar = Parts.styled(Parts.row(2), "page-tabs");
    private final ToggleGroup group = new ToggleGroup();
    private final Map<P, ToggleButton> tabs = new HashMap<>();
    private final Map<P, Supplier<Screen>> makers = new HashMap<>();
    private final Map<P, Screen> made = new HashMap<>();
    private final List<Key> tabKeys = new ArrayList<>();
    private P front;

    public Pages(Words words, P first) {
        this.words = words;
        front = first;
        root.setTop(bar);
    }

    public ToggleButton add(P page, KeyCode code, Supplier<Screen> maker) {
        var tab = Parts.withCap(Parts.choice(words.of(page), group, () -> show(page)), code.getName());
        tabs.put(page, tab);
        bar.getChildren().add(tab);
        tabKeys.add(Key.once(Words.key(page), code, () -> show(page)));
        addWithoutTab(page, maker);
        return tab;
    }

    public void addWithoutTab(P page, Supplier<Screen> maker) {
        makers.put(page, maker);
    }

    /** At the far end of the row of tabs. */
    public void addBesideTabs(Node node) {
        bar.getChildren().addAll(Parts.spacer(), node);
    }

    /** Shows on the page's tab, if it has one, how much is waiting there. */
    public void count(P page, int waiting) {
        var tab = tabs.get(page);
        if (tab != null) {
            tab.setText(words.of(page) + (waiting > 0 ? " (" + waiting + ")" : ""));
        }
    }

    public Screen get(P page) {
        return made.computeIfAbsent(
                page, wanted -> Objects.requireNonNull(makers.get(wanted)).get());
    }

    public P front() {
        return front;
    }

    public void show(P page) {
        front = page;
        group.selectToggle(tabs.get(page));
        root.setCenter(get(page).node());
        get(page).shown();
        focus();
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public List<Key> keys() {
        var keys = new ArrayList<>(get(front).keys());
        keys.addAll(tabKeys);
        return keys;
    }

    @Override
    public void shown() {
        show(front);
    }

    @Override
    public void focus() {
        if (root.getCenter() == null) {
            root.requestFocus();
        } else {
            get(front).focus();
        }
    }

    @Override
    public void close() {
        made.values().forEach(Screen::close);
    }
}
