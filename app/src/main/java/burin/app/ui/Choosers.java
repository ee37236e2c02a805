package burin.app.ui;

import burin.lab.Exports;
import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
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
        var folder = new File(station.settings().get(LAST_FOLDER, ""));
        chooser.setInitialDirectory(folder.isDirectory() ? folder : new File(System.getProperty("user.home")));
        // With a choice of formats, an extension in the name would overrule the choice.
        chooser.setInitialFileName(Exports.fileName(title) + (formats.length == 1 ? "." + formats[0] : ""));
        var filters = chooser.getExtensionFilters();
        for (var format : formats) {
            filters.add(new FileChooser.ExtensionFilter(format.toUpperCase(Locale.ROOT), "*." + format));
        }
        var chosen = chooser.showSaveDialog(window(station.sheets().node()));
        if (chosen == null) {
            return Optional.empty();
        }
        station.remember(LAST_FOLDER, chosen.getParent());
        var name = chosen.getName().toLowerCase(Locale.ROOT);
        if (Stream.of(formats).anyMatch(format -> name.endsWith("." + format))) {
            return Optional.of(chosen.toPath());
        }
        return Optional.of(
                Path.of(chosen + "." + formats[Math.max(0, filters.indexOf(chooser.getSelectedExtensionFilter()))]));
    }

    private static Window window(Node node) {
        return node.getScene().getWindow();
    }
}
