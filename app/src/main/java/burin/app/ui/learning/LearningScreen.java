package burin.app.ui.learning;

import burin.app.ui.Chores;
import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Pages;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.domain.learning.DataSet;
import burin.inference.runs.Run;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;

/** The way from judgements to a better model, one page for each step. */
public final class LearningScreen implements Screen {
    private enum Lesson {
        LABELS,
        DATA_SETS,
        TRAINING,
        MODELS,
        TRUST
    }

    private final Station station;
    private final Tour tour = new Steps();
    private final Label active = Parts.named("active-model", Parts.label("", "text-muted"));
    private final Pages<Lesson> pages;

    public LearningScreen(Station station) {
        this.station = station;
        var chores = new Chores(station, Jobs.Lane.LEARN);
        pages = new Pages<>(station.words(), Lesson.LABELS);
        pages.add(Lesson.LABELS, KeyCode.F2, () -> new LabelsPage(station, chores, tour));
        pages.add(Lesson.DATA_SETS, KeyCode.F3, () -> new DataSetsPage(station, chores, tour));
        pages.add(Lesson.TRAINING, KeyCode.F4, () -> new TrainingPage(station, chores, tour));
        pages.add(Lesson.MODELS, KeyCode.F5, () -> new ModelsPage(station, chores, tour));
        pages.add(Lesson.TRUST, KeyCode.F6, () -> new TrustPage(station, chores, tour));
        pages.addBesideTabs(Parts.row(16, chores.node(), active));
    }

    @Override
    public Node node() {
        return pages.node();
    }

    @Override
    public List<Key> keys() {
        return pages.keys();
    }

    @Override
    public void shown() {
        tour.activeChanged();
        pages.shown();
    }

    @Override
    public void focus() {
        pages.focus();
    }

    @Override
    public void close() {
        pages.close();
    }

    private final class Steps implements Tour {
        @Override
        public void showFindings(Selection selection) {
            ((LabelsPage) pages.get(Lesson.LABELS)).select(selection);
            pages.show(Lesson.LABELS);
        }

        @Override
        public void showSuspects() {
            ((LabelsPage) pages.get(Lesson.LABELS)).selectSuspects();
            pages.show(Lesson.LABELS);
        }

        @Override
        public void trainOn(DataSet set) {
            ((TrainingPage) pages.get(Lesson.TRAINING)).select(set);
            pages.show(Lesson.TRAINING);
        }

        @Override
        public void showRun(Run run) {
            ((TrainingPage) pages.get(Lesson.TRAINING)).select(run);
            pages.show(Lesson.TRAINING);
        }

        @Override
        public void showModel(String name) {
            ((ModelsPage) pages.get(Lesson.MODELS)).select(name);
            pages.show(Lesson.MODELS);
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
                                    Captions.model(words, now.model()))));
        }
    }
}
