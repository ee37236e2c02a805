package burin.app.ui.lab;

import burin.app.ui.Choosers;
import burin.app.ui.Form;
import burin.app.ui.Jobs;
import burin.app.ui.Parts;
import burin.app.ui.RunControls;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.app.ui.charts.PlotGrid;
import burin.inference.runs.RunRecord;
import burin.inference.runs.RunStatus.State;
import burin.lab.Curves;
import burin.lab.Exports;
import burin.lab.Lab;
import burin.lab.Result;
import burin.lab.Sweep;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** One run: its progress and live curves, or its results and record, and what can be done with it. */
final class RunView {
    private static final int MOST_FIGURES = 8;
    private static final int NOTES_AT_ONCE = 6;

    private final Station station;
    private final Words words;
    private final Lab lab;
    private final Consumer<RunRecord> submit;
    private final BiConsumer<String, Map<String, String>> compose;
    private final Runnable changed;
    private final HBox header = Parts.styled(Parts.row(8), "queue-toolbar");
    private final VBox body = Parts.styled(new VBox(12), "padded");
    private final BorderPane root = Parts.named("lab-run", new BorderPane(Parts.scrolling(body)));
    private final ProgressBar bar = new ProgressBar();
    private final Label trial = Parts.label("", "text-muted");
    private final VBox notes = new VBox();
    private final PlotGrid curves;
    private @Nullable RunRow shown;

    /** What can be read of a run that is not done. */
    private record Live(Optional<Sweep.Current> current, List<String> notes) {}

    RunView(
            Station station,
            Lab lab,
            Consumer<RunRecord> submit,
            BiConsumer<String, Map<String, String>> compose,
            Runnable changed) {
        this.station = station;
        this.lab = lab;
        this.submit = submit;
        this.compose = compose;
        this.changed = changed;
        words = station.words();
        curves = new PlotGrid(station);
        bar.setMaxWidth(Double.MAX_VALUE);
        root.setTop(header);
    }

    Node node() {
        return root;
    }

    void show(RunRow row) {
        var before = shown;
        if (row.equals(before)) {
            return;
        }
        shown = row;
        if (before == null
                || !before.run().equals(row.run())
                || before.status().state() != row.status().state()) {
            rebuild(row);
        }
        if (row.done()) {
            load(row, row.sweep()::result, result -> showResult(row, result));
        } else {
            bar.setProgress(row.status().fraction());
            var sweep = row.sweep();
            load(
                    row,
                    () -> new Live(
                            sweep.current(), sweep.planned() ? sweep.plan().notes() : List.of()),
                    live -> showLive(row, live));
        }
    }

    private <T> void load(RunRow row, Supplier<T> work, Consumer<T> done) {
        station.jobs().submit(Jobs.Lane.RUNS, work, value -> {
            if (row.equals(shown)) {
                done.accept(value);
            }
        });
    }

    private void rebuild(RunRow row) {
        var run = row.run();
        var state = row.status().state();
        header.getChildren()
                .setAll(Parts.label(row.title(), "cylinder-title"), RunControls.chip(state, words), Parts.spacer());
        if (row.done()) {
            addButton("lab.export", Feather.DOWNLOAD, () -> export(row));
            addButton(
                    "lab.repeat",
                    Feather.REPEAT,
                    () -> station.jobs()
                            .submit(
                                    Jobs.Lane.RUNS,
                                    () -> lab.repetition(row.sweep().plan()),
                                    submit));
        }
        addButton(
                "lab.vary",
                Feather.EDIT_2,
                () -> compose.accept(lab.studyOf(run).name(), run.record().settings()));
        header.getChildren()
                .addAll(RunControls.buttons(station, run, state, words.get("lab.deleteText", run.id()), this::change));
        body.getChildren().clear();
        if (!row.status().message().isEmpty()) {
            body.getChildren().add(Parts.paragraph(words.translate(row.status().message()), "text-danger"));
        }
        if (!row.done()) {
            trial.setText("");
            notes.getChildren().clear();
            body.getChildren().addAll(bar, trial, notes, curves.show(List.of()));
        }
    }

    private void addButton(String key, Feather icon, Runnable action) {
        header.getChildren().add(Parts.button(words, key, icon, action));
    }

    private void change(Runnable action) {
        station.jobs().run(Jobs.Lane.RUNS, action);
        changed.run();
    }

    private void showLive(RunRow row, Live live) {
        trial.setText(live.current()
                .map(now -> words.get(
                        "lab.trial",
                        now.entry().index(),
                        now.trials(),
                        now.entry().title(),
                        Math.round(row.status().seconds())))
                .orElse(row.status().state() == State.QUEUED ? words.get("lab.queued") : ""));
        live.current()
                .filter(now -> !now.points().isEmpty())
                .ifPresent(now -> curves.show(new Wording(words)
                        .of(Curves.plots(now.points(), "epoch")).stream()
                                .map(plot -> plot.titled(
                                        plot.title() + ": " + now.entry().title()))
                                .toList()));
        if (notes.getChildren().isEmpty() && !live.notes().isEmpty()) {
            notes.getChildren().add(callout(live.notes()));
        }
    }

    private void showResult(RunRow row, Result result) {
        var figures = new FlowPane(36, 10);
        result.report().figures().entrySet().stream()
                .limit(MOST_FIGURES)
                .forEach(figure -> figures.getChildren()
                        .add(Parts.captioned(
                                words.translate(figure.getKey()),
                                Parts.label(words.number(figure.getValue(), 2), "message-title"))));
        body.getChildren().setAll(figures);
        var remarks = Stream.concat(
                        result.plan().simulated() ? Stream.of(words.get("lab.simulated")) : Stream.empty(),
                        result.plan().notes().stream())
                .toList();
        if (!remarks.isEmpty()) {
            body.getChildren().add(callout(remarks));
        }
        var record = new Form();
        result.facts().forEach((name, value) -> {
            if (!value.isEmpty()) {
                record.add(words.or("option." + name, words.translate(name)), words.translateIfOurs(value));
            }
        });
        record.add(words.get("lab.started"), words.time(row.run().created()));
        body.getChildren()
                .addAll(ReportView.of(station, result.report()), Parts.card(words.get("lab.record"), record.node()));
    }

    private Node callout(List<String> english) {
        var lines = english.stream().map(words::translate).toList();
        var callout = Parts.styled(new VBox(), "callout");
        lines.stream()
                .limit(NOTES_AT_ONCE)
                .forEach(line -> callout.getChildren().add(Parts.paragraph(line)));
        if (lines.size() > NOTES_AT_ONCE) {
            callout.getChildren()
                    .add(Parts.button(
                            words.get("lab.allNotes", lines.size()),
                            () -> callout.getChildren()
                                    .setAll(lines.stream().map(Parts::paragraph).toList())));
        }
        return callout;
    }

    private void export(RunRow row) {
        Choosers.folder(root)
                .map(parent -> parent.resolve(Exports.fileName(row.title())))
                .ifPresent(folder -> station.jobs()
                        .submit(
                                Jobs.Lane.LAB,
                                () -> {
                                    row.sweep().export(folder);
                                    return folder;
                                },
                                station::tellSaved));
    }
}
