package burin.app.ui.charts;

import burin.app.ui.Choosers;
import burin.app.ui.Jobs;
import burin.app.ui.Parts;
import burin.app.ui.Station;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import org.kordamp.ikonli.feather.Feather;

/** Asks where to save, and saves in the background. */
public final class ExportButton {

    private ExportButton() {}

    /** {@code writer} is asked at the click, so that it can capture what is shown then. */
    static MenuButton of(Station station, Supplier<String> title, Supplier<Consumer<Path>> writer, String... formats) {
        var button = Parts.styled(
                new MenuButton("", Parts.icon(Feather.DOWNLOAD)), "flat", "button-icon", "no-arrow", "export");
        button.setTooltip(new Tooltip(station.words().get("chart.export")));
        button.setAccessibleText(station.words().get("chart.export"));
        for (var format : formats) {
            var item = new MenuItem(station.words().get("chart.exportAs", format.toUpperCase(Locale.ROOT)));
            item.setOnAction(event -> save(station, title.get(), format, writer.get()));
            button.getItems().add(item);
        }
        return button;
    }

    /** With its name on it, for a whole page as PDF, XLSX or CSV. */
    public static MenuButton labelled(Station station, Supplier<String> title, Supplier<Consumer<Path>> writer) {
        var button = Parts.whole(of(station, title, writer, "pdf", "xlsx", "csv"));
        button.getStyleClass().removeAll("flat", "button-icon", "no-arrow", "export");
        button.setText(station.words().get("chart.export"));
        return button;
    }

    public static void save(Station station, String title, String format, Consumer<Path> writer) {
        Choosers.target(station, title, format)
                .ifPresent(file -> station.jobs()
                        .submit(
                                Jobs.Lane.SEARCH,
                                () -> {
                                    writer.accept(file);
                                    return file;
                                },
                                station::tellSaved));
    }
}
