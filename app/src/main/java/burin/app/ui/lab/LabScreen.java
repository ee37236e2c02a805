package burin.app.ui.lab;

import burin.app.studies.Studies;
import burin.app.ui.Pages;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import java.util.Map;
import java.util.function.BiConsumer;
import javafx.scene.input.KeyCode;

/** The researcher's pages. */
public final class LabScreen {
    private enum LabPage {
        RUNS,
        RECORDINGS,
        DIAGNOSE
    }

    private LabScreen() {}

    public static Screen of(Station station) {
        var pages = new Pages<>(station.words(), LabPage.RUNS);
        BiConsumer<String, Map<String, String>> study = (name, values) -> {
            pages.show(LabPage.RUNS);
            ((RunsPage) pages.get(LabPage.RUNS)).compose(name, values);
        };
        pages.add(LabPage.RUNS, KeyCode.F2, () -> new RunsPage(station, Studies.lab()))
                .setId("lab-runs");
        pages.add(LabPage.RECORDINGS, KeyCode.F3, () -> new RecordingsPage(station, study))
                .setId("lab-recordings");
        pages.add(LabPage.DIAGNOSE, KeyCode.F4, () -> new DiagnosePage(station, Studies.lab()))
                .setId("lab-diagnose");
        pages.node().setId("lab");
        return pages;
    }
}
