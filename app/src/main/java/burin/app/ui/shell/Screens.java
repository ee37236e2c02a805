package burin.app.ui.shell;

import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.lab.LabScreen;
import burin.app.ui.learning.LearningScreen;
import burin.app.ui.quality.QualityScreen;
import burin.app.ui.queue.Intake;
import burin.app.ui.queue.QueueScreen;
import burin.app.ui.recipes.RecipesScreen;
import burin.app.ui.review.CylinderScreen;
import burin.app.ui.review.Navigation;
import burin.domain.Job;
import burin.domain.Review;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/**
 * The screens in one language, and the ways between them. It opens where the last run ended, and makes the other
 * screens when they are first chosen.
 */
final class Screens implements Screen {
    private static final String OPEN_INSPECTION = "open inspection";

    private final Station station;
    private final Intake intake;
    private final TopBar topBar;
    private final BorderPane root = new BorderPane();
    private final QueueScreen queue;
    private final ToggleButton queueTab;
    private final ToggleButton cylinderTab;
    private final Map<String, Screen> made = new HashMap<>();
    private final List<Key> tabKeys = new ArrayList<>();
    private Screen front;
    private @Nullable CylinderScreen cylinder;

    Screens(Station station, Intake intake, TopBar topBar) {
        this.station = station;
        this.intake = intake;
        this.topBar = topBar;
        queue = new QueueScreen(station, intake, this::open);
        front = queue;
        queueTab = topBar.addTab(station.words().get("tab.queue"), Feather.LIST, this::toQueue);
        cylinderTab = topBar.addTab("", Feather.DISC, this::toCylinder);
        Parts.show(cylinderTab, false);
        tabKeys.add(Key.withControl("tab.queue", KeyCode.DIGIT1, this::toQueue));
        tabKeys.add(Key.withControl("key.cylinder", KeyCode.DIGIT2, this::toCylinder));
        add("recipes", Feather.SLIDERS, KeyCode.DIGIT3, () -> new RecipesScreen(station));
        add("learning", Feather.TRENDING_UP, KeyCode.DIGIT4, () -> new LearningScreen(station));
        add("quality", Feather.BAR_CHART_2, KeyCode.DIGIT5, () -> QualityScreen.of(station, this::open));
        add("lab", Feather.ACTIVITY, KeyCode.DIGIT6, () -> LabScreen.of(station));
        root.setMinSize(0, 0);
        root.setTop(topBar.node());
    }

    private void add(String name, Feather icon, KeyCode code, Supplier<Screen> maker) {
        var tab = Parts.named(name + "-tab", topBar.addTab(station.words().get("tab." + name), icon, () -> {}));
        Runnable chosen = () -> show(made.computeIfAbsent(name, unused -> maker.get()), tab);
        tab.setOnAction(event -> chosen.run());
        tabKeys.add(Key.withControl("tab." + name, code, chosen));
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public List<Key> keys() {
        var keys = new ArrayList<>(front.keys());
        keys.addAll(tabKeys);
        return keys;
    }

    @Override
    public void shown() {
        show(queue, queueTab);
        long resumed = Long.parseLong(station.settings().get(OPEN_INSPECTION, "0"));
        if (resumed > 0) {
            open(resumed);
        }
    }

    @Override
    public void focus() {
        front.focus();
    }

    @Override
    public void close() {
        queue.close();
        made.values().forEach(Screen::close);
        if (cylinder != null) {
            cylinder.close();
        }
    }

    /** Small letters are keys, so they count only in a plant whose numbers begin with them. */
    boolean beginsNumber(String character) {
        return character.matches("[0-9A-Z]") || queue.hasSeenInitial(character);
    }

    void searchFor(String text) {
        toQueue();
        queue.type(text);
    }

    /** Opens the result only for someone who is waiting for it, and never from under another task. */
    void inspected(Review review, boolean byHand) {
        if (cylinder != null) {
            cylinder.lookForNewer();
        }
        if (byHand
                && front == queue
                && queue.idle()
                && !station.sheets().open()
                && intake.pending().isEmpty()) {
            open(review);
        } else {
            var words = station.words();
            station.notices().tell(words.get("queue.finished", review.cylinder(), words.of(review.verdict())));
        }
    }

    private void show(Screen screen, ToggleButton tab) {
        front = screen;
        tab.setSelected(true);
        root.setCenter(screen.node());
        screen.shown();
        screen.focus();
        topBar.showSimulated(cylinder != null && screen == cylinder && cylinder.simulatedModel());
    }

    private void toQueue() {
        station.remember(OPEN_INSPECTION, "0");
        show(queue, queueTab);
    }

    private void toCylinder() {
        if (cylinder != null) {
            station.remember(OPEN_INSPECTION, Long.toString(cylinder.inspection()));
            cylinderTab.setText(cylinder.cylinder());
            Parts.show(cylinderTab, true);
            show(cylinder, cylinderTab);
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
}
