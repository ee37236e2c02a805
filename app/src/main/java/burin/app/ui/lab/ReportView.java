package burin.app.ui.lab;

import burin.app.ui.Station;
import burin.app.ui.charts.PlotGrid;
import burin.app.ui.charts.TablePanel;
import burin.lab.Report;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** A report's tables, and its plots below them. */
final class ReportView {
    private ReportView() {}

    static Node of(Station station, Report report) {
        var view = new VBox(12);
        var wording = new Wording(station.words());
        report.tables().forEach(table -> view.getChildren().add(TablePanel.of(station, wording.of(table))));
        view.getChildren().add(new PlotGrid(station).show(wording.of(report.plots())));
        return view;
    }
}
