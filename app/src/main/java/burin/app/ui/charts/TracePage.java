package burin.app.ui.charts;

import atlantafx.base.controls.CustomTextField;
import burin.app.ui.Jobs;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.domain.plots.Table;
import burin.inspection.reports.Trace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import org.kordamp.ikonli.feather.Feather;

/** A trace, newest first, that can be searched and exported. */
public final class TracePage implements Screen {
    private final Station station;
    private final Trace trace;
    private final Function<Trace, Table> read;
    private final CustomTextField search = Parts.named("trace-search", new CustomTextField());
    private final TableView<List<Object>> table =
            Parts.named("trace", Parts.styled(new TableView<>(), "edge-to-edge", "dense"));
    private final BorderPane root = new BorderPane();
    private Table events = Table.of("", List.of(), List.of());

    public TracePage(Station station, Function<Trace, Table> read) {
        this.station = station;
        this.read = read;
        var words = station.words();
        trace = station.workspace().trace(words);
        var header = words.list("trace.header");
        table.getColumns().add(Parts.column(header.get(0), 170, row -> Table.text(row.get(0))));
        table.getColumns().add(Parts.column(header.get(1), 150, row -> row.get(1)));
        table.getColumns().add(Parts.column(header.get(2), 190, row -> row.get(2)));
        table.getColumns()
                .add(Parts.column(header.get(3), 600, row -> details(row.get(3).toString())));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.setPlaceholder(Parts.label(""));
        search.setLeft(Parts.icon(Feather.SEARCH));
        search.setPromptText(words.get("trace.search"));
        search.setPrefWidth(360);
        search.textProperty().addListener(changed -> list());
        var export = ExportButton.labelled(station, () -> events.title(), () -> {
            var shown = events;
            return file -> trace.save(shown, file);
        });
        root.setTop(Parts.styled(Parts.row(8, search, Parts.spacer(), export), "queue-toolbar"));
        root.setCenter(table);
    }

    /** A note or a hash may be longer than its column. */
    private static Node details(String text) {
        var label = Parts.label(text);
        label.setTooltip(new Tooltip(text));
        return label;
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void shown() {
        station.jobs().submit(Jobs.Lane.SEARCH, () -> read.apply(trace), loaded -> {
            events = loaded;
            list();
        });
    }

    private void list() {
        var wanted = search.getText().strip().toLowerCase(Locale.ROOT);
        var rows = events.rows().stream()
                .filter(row -> row.stream()
                        .anyMatch(cell ->
                                Table.text(cell).toLowerCase(Locale.ROOT).contains(wanted)))
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.reverse(rows);
        table.getItems().setAll(rows);
    }
}
