package burin.app.ui.charts;

import burin.app.ui.Parts;
import burin.app.ui.Station;
import burin.domain.plots.Table;
import burin.lab.Exports;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Shows a table of results whole, under its title, and exports it. */
public final class TablePanel {
    /** Longer tables are for a spreadsheet. */
    private static final int MOST_ROWS = 200;

    private static final int LONGEST_LINE = 50;
    private static final double WRAPPED_WIDTH = 360;

    private TablePanel() {}

    public static Node of(Station station, Table table) {
        var grid = Parts.styled(new GridPane(), "figures");
        int rows = Math.min(MOST_ROWS, table.rows().size());
        for (int column = 0; column < table.header().size(); column++) {
            var cells = table.shown(column, station.words().locale());
            for (int row = -1; row < rows; row++) {
                var label = Parts.whole(Parts.label(
                        row < 0 ? table.header().get(column) : cells.get(row),
                        row < 0 ? "figures-head" : "figures-cell"));
                label.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
                if (label.getText().length() > LONGEST_LINE) {
                    label.setWrapText(true);
                    label.setPrefWidth(WRAPPED_WIDTH);
                    label.setMinHeight(Region.USE_PREF_SIZE);
                }
                label.setAlignment(table.numeric(column) ? Pos.CENTER_RIGHT : Pos.CENTER_LEFT);
                GridPane.setHgrow(label, Priority.ALWAYS);
                grid.add(label, column, row + 1);
            }
        }
        var scroll = Parts.scrolling(grid);
        scroll.setFitToHeight(true);
        scroll.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.minHeightProperty().bind(grid.heightProperty());
        var export = ExportButton.of(station, table::title, () -> file -> Exports.write(table, file), "csv");
        var panel = Parts.styled(
                new VBox(Parts.row(8, Parts.label(table.title(), "pane-title"), Parts.spacer(), export), scroll),
                "plot",
                "figures-panel");
        if (rows < table.rows().size()) {
            panel.getChildren()
                    .add(Parts.label(
                            station.words().get("chart.moreRows", table.rows().size() - rows), "caption"));
        }
        if (!table.note().isEmpty()) {
            panel.getChildren().add(Parts.paragraph(table.note(), "caption"));
        }
        return panel;
    }
}
