package burin.app.ui.lab;

import burin.app.studies.Studies;
import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.domain.Codes;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.BorderPane;

/** The lab's pages. Each is made when it is first opened, so that the lab costs an operator nothing. */
public final class LabScreen implements Screen {
    private final Station station;
    private final BorderPane root = Parts.named("lab", new BorderPane());
    private final Map<LabPage, Screen> pages = new EnumMap<>(LabPage.class);
    private final Map<LabPage, ToggleButton> tabs = new EnumMap<>(LabPage.class);
    private LabPage front = LabPage.RUNS;

    private enum LabPage {
        RUNS,
        RECORDINGS,
        DIAGNOSE
    }

    public LabScreen(Station station) {
        this.station = station;
        var group = new ToggleGroup();
        for (var page : LabPage.values()) {
            tabs.put(
                    page,
                    Parts.named(
                            "lab-" + Codes.of(page),
                            Parts.choice(station.words().of(page), group, () -> open(page))));
        }
        root.setTop(Parts.styled(Parts.row(2, tabs.values().toArray(Node[]::new)), "page-tabs"));
        // Runs that were waiting when the window last closed go on.
        station.jobs().run(Jobs.Lane.RUNS, station.workspace()::runQueue);
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public List<Key> keys() {
        return page(front).keys();
    }

    @Override
    public void shown() {
        open(front);
    }

    @Override
    public void close() {
        pages.values().forEach(Screen::close);
    }

    private Screen page(LabPage page) {
        return pages.computeIfAbsent(page, unused -> switch (page) {
            case RUNS -> new RunsPage(station, Studies.lab());
            case RECORDINGS -> new RecordingsPage(station, this::study);
            case DIAGNOSE -> new DiagnosePage(station, Studies.lab());
        });
    }

    private void open(LabPage page) {
        front = page;
        Objects.requireNonNull(tabs.get(page)).setSelected(true);
        root.setCenter(page(page).node());
        page(page).shown();
    }

    private void study(String name, Map<String, String> values) {
        open(LabPage.RUNS);
        ((RunsPage) page(LabPage.RUNS)).compose(name, values);
    }
}
