package burin.app.ui.shell;

import burin.app.ui.Words;
import burin.domain.InputException;
import burin.inspection.Settings;
import burin.inspection.Workspace;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.scene.control.Alert;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Starts JavaFX and keeps the window open. */
public final class Workstation {
    /** JavaFX warns whenever it is on the class path. Logging holds its loggers only weakly. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private static final String PULSE_RATE = "javafx.animation.pulse";

    private Workstation() {}

    /** Returns when the window is closed. */
    public static void show(Path workspaceFolder) {
        JAVAFX_LOG.setLevel(Level.SEVERE);
        try {
            quickenPulse();
            Platform.startup(() -> Platform.setImplicitExit(false));
        } catch (UnsupportedOperationException e) {
            throw new InputException(
                    "The window cannot open (" + e.getMessage()
                            + "). Use a desktop with GTK 3, or one of the commands in \"burin --help\".",
                    e);
        }
        try (var workspace = openOrExplain(workspaceFolder)) {
            var settings = workspace.loadSettings();
            var closed = new CompletableFuture<Void>();
            CompletableFuture.runAsync(() -> open(workspace, settings, () -> closed.complete(null)), Platform::runLater)
                    .join();
            closed.join();
        } finally {
            Platform.exit();
        }
    }

    /**
     * A key waits for the next pulse before anything is drawn. The toolkit reads the rate as it loads, and its timer would
     * announce it on standard error if it were still set afterwards.
     */
    private static void quickenPulse() {
        System.setProperty(PULSE_RATE, "120");
        Platform.isFxApplicationThread();
        System.clearProperty(PULSE_RATE);
    }

    /** Someone who clicked an icon sees no standard error. */
    private static Workspace openOrExplain(Path folder) {
        try {
            return Workspace.open(folder);
        } catch (InputException e) {
            CompletableFuture.runAsync(
                            () -> {
                                var alert = new Alert(
                                        Alert.AlertType.ERROR,
                                        new Words(Locale.getDefault().getLanguage())
                                                .translate(String.valueOf(e.getMessage())));
                                alert.setTitle("Burin");
                                alert.setHeaderText(null);
                                alert.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
                                alert.showAndWait();
                            },
                            Platform::runLater)
                    .join();
            throw e;
        }
    }

    private static void open(Workspace workspace, Settings settings, Runnable closed) {
        var stage = new Stage();
        var shell = new Shell(workspace, settings, stage);
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> shell.report(failure));
        var screen = Screen.getPrimary().getVisualBounds();
        stage.setX(screen.getMinX());
        stage.setY(screen.getMinY());
        stage.setWidth(screen.getWidth());
        stage.setHeight(screen.getHeight());
        stage.setMinWidth(Math.min(1200, screen.getWidth()));
        stage.setMinHeight(Math.min(680, screen.getHeight()));
        stage.setMaximized(true);
        stage.setOnHidden(event -> {
            shell.close();
            closed.run();
        });
        stage.show();
    }
}
