package burin.app.ui.learning;

import burin.app.ui.Chores;
import burin.app.ui.Jobs;
import burin.app.ui.Parts;
import burin.app.ui.RunControls;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.app.ui.charts.PlotView;
import burin.domain.learning.DataSet;
import burin.domain.plots.Axis;
import burin.domain.plots.Plot;
import burin.domain.plots.Series;
import burin.inference.runs.CurvePoint;
import burin.inference.runs.Run;
import burin.inference.runs.RunStatus;
import burin.inference.runs.RunStatus.State;
import burin.inspection.learning.Training;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TableView;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;

/** Starts trainings, and follows them and the checks of labels while they run in processes of their own. */
final class TrainingPage implements Screen {
    private final Station station;
    private final Words words;
    private final Tour tour;
    private final TrainingForm form;
    private final TableView<Entry> table = Parts.named("runs", Parts.styled(new TableView<>(), "dense"));
    private final Label title = Parts.label("", "cylinder-title");
    private final Label state = Parts.named("run-state", Parts.paragraph(""));
    private final ProgressBar bar = Parts.styled(new ProgressBar(), "small");
    private final HBox buttons = Parts.named("run-actions", Parts.row(8));
    private final PlotView loss;
    private final PlotView accuracy;
    private final VBox detail;
    private final BorderPane root = new BorderPane();
    private final Timeline clock = new Timeline(new KeyFrame(Duration.seconds(1), event -> tick()));
    private int wanted;
    private boolean reading;
    private boolean listing;
    private List<Object> buttonsFor = List.of();

    private record Entry(Run run, RunStatus status) {
        boolean training() {
            return run.record().kind().equals(Training.KIND);
        }
    }

    private record News(
            int wanted, List<Entry> entries, Optional<Entry> chosen, List<CurvePoint> points, Optional<String> model) {}

    TrainingPage(Station station, Chores chores, Tour tour) {
        this.station = station;
        this.tour = tour;
        words = station.words();
        form = new TrainingForm(station, chores, tour::showRun);
        loss = Parts.growing(new PlotView(station));
        accuracy = Parts.growing(new PlotView(station));
        var columns = table.getColumns();
        columns.add(
                Parts.column(words.get("train.run"), 60, entry -> entry.run().id()));
        columns.add(Parts.column(words.get("train.what"), 210, this::what));
        columns.add(Parts.column(words.get("train.state"), 120, entry -> state(entry.status())));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        table.setPlaceholder(Parts.label(""));
        table.setPrefHeight(100);
        table.getSelectionModel().selectedItemProperty().addListener((property, before, entry) -> {
            if (entry != null && !listing) {
                wanted = entry.run().id();
                read();
            }
        });
        var left = Parts.styled(new VBox(12, form.node(), Parts.growing(table)), "padded");
        left.setPrefWidth(460);
        root.setLeft(left);
        bar.setMaxWidth(Double.MAX_VALUE);
        detail = Parts.styled(
                new VBox(10, Parts.row(12, title, Parts.spacer(), buttons), state, bar, loss, accuracy), "padded");
        detail.setMinSize(0, 0);
        clock.setCycleCount(Animation.INDEFINITE);
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public void shown() {

        form.listDataSets();
        read();
        clock.play();
    }

    @Override
    public void close() {
        clock.stop();
    }

    void select(Run run) {
        wanted = run.id();
    }

    void select(DataSet set) {
        form.select(set);
    }

    private void tick() {
        if (root.getScene() == null) {
            clock.stop();
        } else if (!reading) {
            read();
        }
    }

    private void read() {
        reading = true;
        int id = wanted;
        station.jobs().submit(Jobs.Lane.SEARCH, () -> news(id), this::show, problem -> {
            clock.stop();
            station.notices().problem(problem);
        });
    }

    private News news(int id) {
        var entries = Stream.of(Training.KIND, Training.CHECK_KIND)
                .flatMap(kind -> station.workspace().runs().ofKind(kind).stream())
                .sorted(Comparator.comparingInt(Run::id).reversed())
                .map(run -> new Entry(run, run.status()))
                .toList();
        var chosen = entries.stream()
                .filter(entry -> entry.run().id() == id)
                .findFirst()
                .or(() -> entries.stream().findFirst());
        var run = chosen.map(Entry::run);
        return new News(id, entries, chosen, run.map(Run::points).orElse(List.of()), run.flatMap(Training::modelOf));
    }

    private void show(News news) {
        reading = false;
        if (news.wanted() != wanted) {
            return;
        }
        listing = true;
        if (!table.getItems().equals(news.entries())) {
            table.getItems().setAll(news.entries());
        }
        news.chosen().ifPresent(table.getSelectionModel()::select);
        listing = false;
        news.chosen().ifPresent(entry -> describe(entry, news));
        root.setCenter(
                news.chosen().isPresent()
                        ? detail
                        : Parts.message(Feather.ACTIVITY, words.get("train.none"), words.get("train.noneText")));
    }

    private void describe(Entry entry, News news) {
        var status = entry.status();
        var request = Training.request(entry.run());
        title.setText(what(entry));
        state.setText(String.join(
                        " · ",
                        state(status),
                        Captions.duration(words, status.seconds()),
                        words.get("sets.title", entry.run().record().setting("data-set")),
                        request.optimizer(),
                        words.time(entry.run().created()))
                + (status.message().isEmpty() ? "" : "\n" + words.translate(status.message())));
        bar.setProgress(status.fraction());
        var epoch = Axis.linear(words.get("train.epoch"));
        loss.show(Plot.of(words.get("train.loss"), epoch, Axis.log(""), lines(news, "loss")));
        accuracy.show(Plot.of(words.get("train.accuracy"), epoch, Axis.linear("%"), lines(news, "accuracy")));
        Stream.of(loss, accuracy).forEach(plot -> Parts.show(plot, entry.training()));
        // Buttons that were made anew each second would lose clicks.
        List<Object> situation = List.of(entry.run(), status.state(), news.model());
        if (!situation.equals(buttonsFor)) {
            buttonsFor = situation;
            offerActions(entry, news.model());
        }
    }

    private List<Series> lines(News news, String plot) {
        var points = news.points().stream()
                .filter(point -> point.plot().equals(plot))
                .toList();
        return points.stream()
                .map(CurvePoint::series)
                .distinct()
                .map(series -> {
                    var line = points.stream()
                            .filter(point -> point.series().equals(series))
                            .toList();
                    var x = line.stream().mapToDouble(CurvePoint::x).toArray();
                    var y = line.stream().mapToDouble(CurvePoint::y).toArray();
                    var name = words.get("curve." + series);
                    return x.length == 1 ? Series.points(name, x, y) : Series.line(name, x, y);
                })
                .toList();
    }

    private void offerActions(Entry entry, Optional<String> model) {
        var now = entry.status().state();
        var offered = buttons.getChildren();
        offered.setAll(RunControls.buttons(station, entry.run(), now, words.get("train.deleteText"), this::act));
        if (now == State.DONE && !entry.training()) {
            offered.add(Parts.styled(Parts.button(words.get("train.toSuspects"), tour::showSuspects), "accent"));
        }
        model.filter(unused -> !now.active())
                .ifPresent(name -> offered.add(Parts.named(
                        "to-model",
                        Parts.styled(Parts.button(words.get("train.toModel"), () -> tour.showModel(name)), "accent"))));
    }

    private void act(Runnable action) {
        station.jobs().run(Jobs.Lane.SEARCH, action);
        read();
    }

    private String what(Entry entry) {
        return entry.training()
                ? Captions.network(words, Training.request(entry.run()).network())
                : words.get("train.check");
    }

    private String state(RunStatus status) {
        var name = words.of(status.state());
        return status.state() == State.RUNNING ? name + " " + Math.round(100 * status.fraction()) + " %" : name;
    }
}
