package burin.app.ui;

import burin.lab.Exports;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** The system's dialogs for files and folders, over the window that a node is in. */
public final class Choosers {
    private static final String LAST_FOLDER = "export folder";

    private Choosers() {}

    public static Optional<Path> file(Node node) {
        return Optional.ofNullable(new FileChooser().showOpenDialog(window(node)))
                .map(File::toPath);
    }

    public static Optional<Path> folder(Node node) {
        return Optional.ofNullable(new DirectoryChooser().showDialog(window(node)))
                .map(File::toPath);
    }

    /** A file to write, with one of these extensions. The dialog starts where the last file was saved. */
    public static Optional<Path> target(Station station, String title, String... formats) {
        var chooser = new FileChooser();
        chooser.setTitle(title);
        var folder = new File(station.settings().get(LAST_FOLDER, ""));
        chooser.setInitialDirectory(folder.isDirectory() ? folder : new File(System.getProperty("user.home")));
        // With a choice of formats, an extension in the name would overrule the choice.
        chooser.setInitialFileName(Exports.fileName(title) + (formats.length == 1 ? "." + formats[0] : ""));
        var filters = chooser.getExtensionFilters();
        for (var format : formats) {
            filters.add(new FileChooser.ExtensionFilter(format.toUpperCase(Locale.ROOT), "*." + format));
        }
        return ask(station, chooser, List.of(formats));
    }

    private static Optional<Path> ask(Station station, FileChooser chooser, List<String> formats) {
        var chosen = chooser.showSaveDialog(window(station.sheets().node()));
        if (chosen == null) {
            return Optional.empty();
        }
        station.remember(LAST_FOLDER, chosen.getParent());
        var name = chosen.getName().toLowerCase(Locale.ROOT);
        if (formats.stream().anyMatch(format -> name.endsWith("." + format))) {
            return Optional.of(chosen.toPath());
        }
        int filter = Math.max(0, chooser.getExtensionFilters().indexOf(chooser.getSelectedExtensionFilter()));
        var completed = new File(chosen + "." + formats.get(filter));
        if (!completed.exists()) {
            return Optional.of(completed.toPath());
        }
        // The dialog asks before replacing a file only if it has seen the whole name.
        chooser.setInitialDirectory(completed.getParentFile());
        chooser.setInitialFileName(completed.getName());
        return ask(station, chooser, formats);
    }

    private static Window window(Node node) {
        return node.getScene().getWindow();
    }
}
