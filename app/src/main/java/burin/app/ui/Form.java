package burin.app.ui;

import javafx.scene.Node;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** Rows of a name and a field or a value. */
public final class Form {
    private final GridPane grid = Parts.styled(new GridPane(), "form");

    public Form() {
        var names = new ColumnConstraints();
        names.setMinWidth(Region.USE_PREF_SIZE);
        var values = new ColumnConstraints();
        values.setHgrow(Priority.ALWAYS);
        grid.getColumnConstraints().addAll(names, values);
    }

    public Form add(String name, Node field) {
        var label = Parts.label(name, "text-muted");
        label.setLabelFor(field);
        grid.addRow(grid.getRowCount(), label, field);
        return this;
    }

    public Form add(String name, String value) {
        return add(name, Parts.paragraph(value));
    }

    public GridPane node() {
        return grid;
    }
}
