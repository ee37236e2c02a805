package burin.app.ui.learning;

import burin.app.ui.Chores;
import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.domain.Codes;
import burin.domain.learning.DataSet;
import burin.inference.runs.Run;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;

/** The way from judgements to a better model, one page for each step. A page is made when it is first shown. */
public final class LearningScreen implements Screen {
    private static final List<KeyCode> CODES = List.of(KeyCode.F2, KeyCode.F3, KeyCode.F4, KeyCode.F5, KeyCode.F6);

    enum Lesson {
        LABELS,
        DATA_SETS,
        TRAINING,
        MODELS,
        TRUST
    }

    private final Station station;
    private final Chores chores;
    private final Tour tour = new Steps();
    private final BorderPane root = new BorderPane();
    private final Label active = Parts.named("active-model", Parts.label("", "text-muted"));
    private final Map<Lesson, ToggleButton> tabs = new EnumMap<>(Lesson.class);
    private final Map<Lesson, Screen> pages = new EnumMap<>(Lesson.class);
    private final List<Key> ownKeys = new ArrayList<>();
    private Lesson page = Lesson.LABELS;

    public LearningScreen(Station station) {
        this.station = station;
        chores = new Chores(station, Jobs.Lane.LEARN);
        var group = new ToggleGroup();
        var bar = Parts.styled(Parts.row(2), "page-tabs", "learning-tabs");
        var codes = CODES.iterator();
        for (var lesson : Lesson.values()) {
            var code = codes.next();
            var tab =
                    Parts.withCap(Parts.choice(station.words().of(lesson), group, () -> show(lesson)), code.getName());
            tabs.put(lesson, tab);
            bar.getChildren().add(tab);
            ownKeys.add(Key.once("Lesson." + Codes.of(lesson), code, () -> show(lesson)));
        }
        bar.getChildren().addAll(Parts.spacer(), Parts.row(16, chores.node(), active));
        root.setTop(bar);
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public List<Key> keys() {
        var keys = new ArrayList<>(screen(page).keys());
        keys.addAll(ownKeys);
        return keys;
    }

    @Override
    public void shown() {
        tour.activeChanged();
        show(page);
    }

    @Override
    public void focus() {
        screen(page).focus();
    }

    @Override
    public void close() {
        pages.values().forEach(Screen::close);
    }

    private void show(Lesson next) {
        page = next;
        Objects.requireNonNull(tabs.get(next)).setSelected(true);
        root.setCenter(screen(next).node());
        screen(next).shown();
        focus();
    }

    private Screen screen(Lesson lesson) {
        return pages.computeIfAbsent(lesson, wanted -> switch (wanted) {
            case LABELS -> new LabelsPage(station, chores, tour);
            case DATA_SETS -> new DataSetsPage(station, chores, tour);
            case TRAINING -> new TrainingPage(station, chores, tour);
            case MODELS -> new ModelsPage(station, chores, tour);
            case TRUST -> new TrustPage(station, chores, tour);
        });
    }

    private final class Steps implements Tour {
        @Override
        public void showFindings(Selection selection) {
            ((LabelsPage) screen(Lesson.LABELS)).select(selection);
            show(Lesson.LABELS);
        }

        @Override
        public void showSuspects() {
            ((LabelsPage) screen(Lesson.LABELS)).selectSuspects();
            show(Lesson.LABELS);
        }

        @Override
        public void trainOn(DataSet set) {
            ((TrainingPage) screen(Lesson.TRAINING)).select(set);
            show(Lesson.TRAINING);
        }

        @Override
        public void showRun(Run run) {
            ((TrainingPage) screen(Lesson.TRAINING)).select(run);
            show(Lesson.TRAINING);
        }

        @Override
        public void showModel(String name) {
            ((ModelsPage) screen(Lesson.MODELS)).select(name);
            show(Lesson.MODELS);
        }

        @Override
        public void activeChanged() {
            var words = station.words();
            station.jobs()
                    .submit(
                            Jobs.Lane.READ,
                            station.workspace().learning().models()::active,
                            now -> active.setText(words.get(
                                    now.thresholds() == null ? "learn.active" : "learn.activeTrusted",
                                    Controls.model(words, now.model()))));
        }
    }
}
