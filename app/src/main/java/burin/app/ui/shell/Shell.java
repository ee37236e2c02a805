package burin.app.ui.shell;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Notices;
import burin.app.ui.Parts;
import burin.app.ui.PasswordSheet;
import burin.app.ui.Sheets;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.app.ui.queue.Intake;
import burin.app.ui.queue.JobSheet;
import burin.app.ui.queue.WatchSheet;
import burin.inspection.JobFolder;
import burin.inspection.Settings;
import burin.inspection.Workspace;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.application.Application;
import javafx.geometry.Pos;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.kordamp.ikonli.feather.Feather;

/** The workstation's one window: what outlasts a change of screen or of language. */
public final class Shell {
    private static final String LANGUAGE = "language";
    private static final String THEME = "theme";

    private final Stage stage;
    private final StackPane frame = new StackPane();
    private final Intake intake;
    private volatile Station station;
    private Screens screens;
    private List<Key> ownKeys = List.of();

    /** Fills the stage, which the caller then sizes and shows. */
    public Shell(Workspace workspace, Settings settings, Stage stage) {
        this.stage = stage;
        var notices = new Notices();
        var sheets = new Sheets();
        var jobs = new Jobs(this::explain, notices::problem, this::askPassword);
        var words = new Words(settings.get(LANGUAGE, Locale.getDefault().getLanguage()));
        station = new Station(workspace, settings, jobs, words, sheets, notices);
        intake = new Intake(workspace, jobs, notices::problem, (review, byHand) -> screens.inspected(review, byHand));
        frame.setMinSize(0, 0);
        StackPane.setAlignment(notices.node(), Pos.BOTTOM_RIGHT);
        var scene = new Scene(new StackPane(frame, sheets.node(), notices.node()));
        scene.getStylesheets().add(resource("burin.css"));
        stage.setScene(scene);
        stage.setTitle("Burin");
        stage.getIcons().add(new Image(resource("icon.png")));
        stage.setOnCloseRequest(this::closing);
        applyTheme();
        WatchSheet.resume(station, intake);
        // Runs that were waiting when the window last closed go on.
        jobs.run(Jobs.Lane.RUNS, workspace::runQueue);
        build();
        new Keyboard(stage, this::keys, this::beginsNumber, text -> screens.searchFor(text));
        sheets.cover(frame, () -> screens.focus());
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            accept(event.getDragboard().getFiles().stream().map(File::toPath).toList());
            event.setDropCompleted(true);
        });
    }

    /** Takes what was dropped on the window: each folder is a job, and loose files start the form for one. */
    public void accept(List<Path> paths) {
        station.jobs()
                .submit(
                        Jobs.Lane.SEARCH,
                        () -> paths.stream().filter(Files::isDirectory).toList(),
                        folders -> {
                            folders.forEach(folder -> intake.add(new JobFolder(folder)));
                            var files = paths.stream()
                                    .filter(path -> !folders.contains(path))
                                    .toList();
                            if (!files.isEmpty()) {
                                new JobSheet(station, intake::add).show(files);
                            }
                        });
    }

    /** The last resort for a failure on the JavaFX thread. */
    public void report(Throwable failure) {
        station.notices().problem(explain(failure));
    }

    /** Returns once every decision is stored and the background has stopped. */
    public void close() {
        screens.close();
        intake.close();
        station.jobs().close();
    }

    /** Makes every screen anew in the station's language. */
    private void build() {
        var words = station.words();
        var topBar = new TopBar(station, intake);
        screens = new Screens(station, intake, topBar);
        var language = Key.withControl("key.language", KeyCode.L, this::switchLanguage);
        var theme = Key.withControl("key.theme", KeyCode.T, this::switchTheme);
        var help = Key.once("key.help", KeyCode.F1, () -> HelpSheet.show(station, keys()));
        ownKeys = List.of(Key.withControl("operator.title", KeyCode.U, topBar::askOperator), language, theme, help);

        topBar.addTools(
                Parts.iconButton(Feather.GLOBE, words.get(language.help()), language.action()),
                Parts.iconButton(Feather.SUN, words.get(theme.help()), theme.action()),
                Parts.quietButton(words.get("help.title"), help));
        frame.getChildren().setAll(screens.node());
        screens.shown();
    }

    private void askPassword(boolean wasWrong, Consumer<String> retry, Consumer<String> giveUp) {
        PasswordSheet.ask(station, wasWrong, retry, giveUp);
    }

    private List<Key> keys() {
        var keys = new ArrayList<Key>();
        var sheets = station.sheets();
        if (station.notices().hasProblems()) {
            keys.add(Key.once("close", "Esc", station.notices()::dismissProblems, KeyCode.ESCAPE));
        }
        if (sheets.open()) {
            keys.addAll(sheets.keys());
            keys.add(Key.once("close", "Esc", sheets::close, KeyCode.ESCAPE));
        } else {
            keys.addAll(screens.keys());
            keys.addAll(ownKeys);
        }
        return keys;
    }

    private boolean beginsNumber(String character) {
        return !station.sheets().open() && screens.beginsNumber(character);
    }

    private String explain(Throwable failure) {
        return station.explain(failure);
    }

    private static String resource(String name) {
        return Objects.requireNonNull(Station.class.getResource(name)).toExternalForm();
    }

    private void switchLanguage() {
        int next = (Words.LANGUAGES.indexOf(station.words().locale()) + 1) % Words.LANGUAGES.size();
        var language = Words.LANGUAGES.get(next).getLanguage();
        station.remember(LANGUAGE, language);
        screens.close();
        station = station.speaking(new Words(language));
        build();
    }

    private void switchTheme() {
        station.remember(THEME, dark() ? "light" : "dark");
        applyTheme();
    }

    private boolean dark() {
        return station.settings().get(THEME, "dark").equals("dark");
    }

    private void applyTheme() {
        Application.setUserAgentStylesheet((dark() ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet());
    }

    private void closing(WindowEvent request) {
        if (!intake.pending().isEmpty()) {
            request.consume();
            var words = station.words();
            station.sheets()
                    .ask(
                            words,
                            words.get("quit.title"),
                            words.get("quit.text", intake.pending().size()),
                            words.get("quit.yes"),
                            stage::hide);
        }
    }
}
