package burin.app.ui.shell;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Notices;
import burin.app.ui.Parts;
import burin.app.ui.PasswordSheet;
import burin.app.ui.Screen;
import burin.app.ui.Sheets;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.app.ui.lab.LabScreen;
import burin.app.ui.learning.LearningScreen;
import burin.app.ui.quality.QualityScreen;
import burin.app.ui.queue.Intake;
import burin.app.ui.queue.JobSheet;
import burin.app.ui.queue.QueueScreen;
import burin.app.ui.queue.WatchSheet;
import burin.app.ui.recipes.RecipesScreen;
import burin.app.ui.review.CylinderScreen;
import burin.app.ui.review.Navigation;
import burin.domain.Job;
import burin.domain.Review;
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
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The workstation's one window. It holds the screens, and opens where the last run ended. */
public final class Shell {
    private static final String LANGUAGE = "language";
    private static final String THEME = "theme";
    private static final String OPEN_INSPECTION = "open inspection";

    private final Stage stage;
    private final BorderPane frame = new BorderPane();
    private final Intake intake;
    private Station station;
    private TopBar topBar;
    private Place queuePlace;
    private Place recipesPlace;
    private Place learningPlace;
    private Place qualityPlace;
    private Place labPlace;
    private ToggleButton cylinderTab;
    private QueueScreen queue;
    private List<Key> ownKeys = List.of();
    private Screen screen;
    private @Nullable CylinderScreen cylinder;

    private record Place(Screen screen, ToggleButton tab) {}

    /** Fills the stage, which the caller then sizes and shows. */
    public Shell(Workspace workspace, Settings settings, Stage stage) {
        this.stage = stage;
        var notices = new Notices();
        var sheets = new Sheets();
        var jobs = new Jobs(workspace.faultLog(), notices::problem, this::askPassword);
        var words = new Words(settings.get(LANGUAGE, Locale.getDefault().getLanguage()));
        station = new Station(workspace, settings, jobs, words, sheets, notices);
        intake = new Intake(workspace, jobs, notices::problem, this::inspected);
        frame.setMinSize(0, 0);
        StackPane.setAlignment(notices.node(), Pos.BOTTOM_RIGHT);
        var scene = new Scene(new StackPane(frame, sheets.node(), notices.node()));
        scene.getStylesheets()
                .add(Objects.requireNonNull(Station.class.getResource("burin.css"))
                        .toExternalForm());
        stage.setScene(scene);
        stage.setTitle("Burin");
        stage.setOnCloseRequest(this::closing);
        applyTheme();
        WatchSheet.resume(station, intake);
        build();
        new Keyboard(stage, this::keys, this::beginsNumber, this::searchFor);
        sheets.cover(frame, () -> screen.focus());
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
        station.notices().problem(station.workspace().faultLog().explain(failure));
    }

    /** Returns once every decision is stored and the background has stopped. */
    public void close() {
        closeScreens();
        intake.close();
        station.jobs().close();
    }

    /** Makes every screen anew in the station's language. */
    private void build() {
        var words = station.words();
        long resumed = Long.parseLong(station.settings().get(OPEN_INSPECTION, "0"));
        topBar = new TopBar(station, intake);
        queue = new QueueScreen(station, intake, this::open);
        queuePlace = new Place(queue, topBar.addTab(words.get("tab.queue"), Feather.LIST, this::toQueue));
        cylinderTab = topBar.addTab("", Feather.DISC, this::toCylinder);
        recipesPlace = new Place(
                new RecipesScreen(station),
                topBar.addTab(words.get("tab.recipes"), Feather.SLIDERS, () -> show(recipesPlace)));
        learningPlace = new Place(
                new LearningScreen(station),
                topBar.addTab(words.get("tab.learning"), Feather.TRENDING_UP, () -> show(learningPlace)));
        qualityPlace = new Place(
                new QualityScreen(station, this::open),
                topBar.addTab(words.get("tab.quality"), Feather.BAR_CHART_2, () -> show(qualityPlace)));
        labPlace = new Place(
                new LabScreen(station),
                Parts.named("lab-tab", topBar.addTab(words.get("tab.lab"), Feather.ACTIVITY, () -> show(labPlace))));
        Parts.show(cylinderTab, false);
        var language = Key.withControl("key.language", KeyCode.L, this::switchLanguage);
        var theme = Key.withControl("key.theme", KeyCode.T, this::switchTheme);
        var help = Key.once("key.help", KeyCode.F1, () -> HelpSheet.show(station, keys()));
        ownKeys = List.of(
                Key.withControl("tab.queue", KeyCode.DIGIT1, this::toQueue),
                Key.withControl("key.cylinder", KeyCode.DIGIT2, this::toCylinder),
                Key.withControl("tab.recipes", KeyCode.DIGIT3, () -> show(recipesPlace)),
                Key.withControl("tab.learning", KeyCode.DIGIT4, () -> show(learningPlace)),
                Key.withControl("tab.quality", KeyCode.DIGIT5, () -> show(qualityPlace)),
                Key.withControl("tab.lab", KeyCode.DIGIT6, () -> show(labPlace)),
                Key.withControl("operator.title", KeyCode.U, topBar::askOperator),
                language,
                theme,
                help);
        topBar.addTools(
                Parts.iconButton(Feather.GLOBE, words.get(language.help()), language.action()),
                Parts.iconButton(Feather.SUN, words.get(theme.help()), theme.action()),
                Parts.styled(Parts.button(words.get("help.title"), help), "flat", "quiet"));
        frame.setTop(topBar.node());
        screen = queue;
        show(queuePlace);
        if (resumed > 0) {
            open(resumed);
        }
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
            keys.addAll(screen.keys());
            keys.addAll(ownKeys);
        }
        return keys;
    }

    /** Small letters are keys, so they count only in a plant whose numbers begin with them. */
    private boolean beginsNumber(String character) {
        return !station.sheets().open() && (character.matches("[0-9A-Z]") || queue.hasSeenInitial(character));
    }

    private void searchFor(String text) {
        toQueue();
        queue.type(text);
    }

    private void show(Place place) {
        screen = place.screen();
        place.tab().setSelected(true);
        frame.setCenter(screen.node());
        screen.shown();
        screen.focus();
        topBar.showSimulated(cylinder != null && screen == cylinder && cylinder.simulatedModel());
    }

    private void toQueue() {
        station.remember(OPEN_INSPECTION, "0");
        show(queuePlace);
    }

    private void toCylinder() {
        if (cylinder != null) {
            station.remember(OPEN_INSPECTION, Long.toString(cylinder.inspection()));
            cylinderTab.setText(cylinder.cylinder());
            Parts.show(cylinderTab, true);
            show(new Place(cylinder, cylinderTab));
        }
    }

    private void open(long inspection) {
        var reviews = station.workspace().reviews();
        station.jobs().submit(Jobs.Lane.READ, () -> reviews.load(inspection), this::open);
    }

    private void open(Review review) {
        if (cylinder != null && cylinder.inspection() == review.id()) {
            cylinder.refresh();
        } else {
            if (cylinder != null) {
                cylinder.close();
            }
            cylinder =
                    new CylinderScreen(station, review, new Navigation(this::toQueue, this::open, this::inspectAgain));
        }
        toCylinder();
    }

    private void inspectAgain(Job job) {
        intake.add(job);
        toQueue();
    }

    /** Opens the result only for someone who is waiting for it, and never from under another task. */
    private void inspected(Review review, boolean byHand) {
        if (cylinder != null) {
            cylinder.lookForNewer();
        }
        if (byHand
                && screen == queue
                && queue.idle()
                && !station.sheets().open()
                && intake.pending().isEmpty()) {
            open(review);
        } else {
            var words = station.words();
            station.notices().tell(words.get("queue.finished", review.cylinder(), words.of(review.verdict())));
        }
    }

    private void switchLanguage() {
        int next = (Words.LANGUAGES.indexOf(station.words().locale()) + 1) % Words.LANGUAGES.size();
        var language = Words.LANGUAGES.get(next).getLanguage();
        station.remember(LANGUAGE, language);
        closeScreens();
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

    private void closeScreens() {
        queue.close();
        learningPlace.screen().close();
        labPlace.screen().close();
        if (cylinder != null) {
            cylinder.close();
            cylinder = null;
        }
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
