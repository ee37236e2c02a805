package burin.app.ui.quality;

import burin.app.ui.Chores;
import burin.app.ui.Jobs;
import burin.app.ui.Pages;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.charts.TracePage;
import burin.inspection.reports.Trace;
import java.util.function.LongConsumer;
import javafx.scene.input.KeyCode;

/** The quality lead's pages. */
public final class QualityScreen {
    private enum QualityPage {
        FIGURES,
        CHANGES,
        RECORDS
    }

    private QualityScreen() {}

    /** {@code open} shows the inspection with that id. */
    public static Screen of(Station station, LongConsumer open) {
        var chores = new Chores(station, Jobs.Lane.RECORDS);
        var pages = new Pages<>(station.words(), QualityPage.FIGURES);
        pages.add(QualityPage.FIGURES, KeyCode.F2, () -> new FiguresPage(station, open));
        pages.add(QualityPage.CHANGES, KeyCode.F3, () -> new TracePage(station, Trace::changes));
        pages.add(QualityPage.RECORDS, KeyCode.F4, () -> new RecordsPage(station, chores));
        pages.addBesideTabs(chores.node());
        return pages;
    }
}
