package burin.app.ui.quality;

import burin.app.ui.Chores;
import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.charts.TracePage;
import burin.inspection.reports.Trace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The quality lead's pages. */
public final class QualityScreen implements Screen {
    private final BorderPane root = new BorderPane();
    private final HBox bar = Parts.styled(Parts.row(2), "page-tabs", "learning-tabs");
    private final ToggleGroup group = new ToggleGroup();
    private final List<Key> ownKeys = new ArrayList<>();
    private final Station station;
    private @Nullable Screen page;

    /** {@code open} shows the inspection with that id. */
    public QualityScreen(Station station, LongConsumer open) {
        this.station = station;
        var chores = new Chores(station, Jobs.Lane.RECORDS);
        add("quality.figures", KeyCode.F2, () -> new FiguresPage(station, open));
        add("trace.changes", KeyCode.F3, () -> new TracePage(station, Trace::changes));
        add("records.title", KeyCode.F4, () -> new RecordsPage(station, chores));
        bar.getChildren().addAll(Parts.spacer(), chores.node());
        root.setTop(bar);
    }

    /** The page is made when it is first shown. */
    private void add(String name, KeyCode code, Supplier<Screen> maker) {
        var tab = Parts.withCap(Parts.choice(station.words().get(name), group, () -> {}), code.getName());
        tab.selectedProperty().addListener((property, before, chosen) -> {
            if (chosen) {
                var screen = tab.getUserData() instanceof Screen made ? made : maker.get();
                tab.setUserData(screen);
                page = screen;
                root.setCenter(screen.node());
                screen.shown();
                focus();
            }
        });
        bar.getChildren().add(tab);
        ownKeys.add(Key.once(name, code, () -> tab.setSelected(true)));
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public List<Key> keys() {
        return ownKeys;
    }

    @Override
    public void shown() {
        if (page == null) {
            group.selectToggle(group.getToggles().get(0));
        } else {
            page.shown();
        }
    }
}
