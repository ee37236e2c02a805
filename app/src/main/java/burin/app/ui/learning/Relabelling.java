package burin.app.ui.learning;

import burin.app.ui.Jobs;
import burin.app.ui.Parts;
import burin.app.ui.Station;
import burin.app.ui.Words;
import burin.domain.Codes;
import burin.domain.Decision;
import burin.domain.learning.FindingKey;
import burin.inspection.learning.Labels;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Changes the labels of what is chosen in a grid, and takes the changes back. */
final class Relabelling {
    private final Station station;
    private final Words words;
    private final Labels labels;
    private final LabelGrid grid;
    private final Deque<Labels.Edit> undoable = new ArrayDeque<>();
    private boolean saving;

    Relabelling(Station station, LabelGrid grid) {
        this.station = station;
        this.grid = grid;
        words = station.words();
        labels = station.workspace().learning().labels();
    }

    void judge(Decision decision) {
        relabel(grid.targets(), decision, null);
    }

    private void relabel(List<FindingKey> targets, Decision decision, @Nullable String type) {
        var by = station.operator();
        boolean single = grid.pickedCount() == 0;
        Runnable change = () -> save(() -> labels.relabel(targets, decision, type, by), edit -> {
            undoable.push(edit);
            grid.pickNone();
            grid.move(single ? 1 : 0);
        });
        if (targets.size() > grid.pageSize()) {
            var label = type == null ? words.of(decision) : words.type(type);
            station.sheets()
                    .ask(
                            words,
                            words.get("labels.manyTitle", targets.size()),
                            words.get("labels.manyText", label),
                            words.get("labels.manyYes"),
                            change);
        } else if (!targets.isEmpty()) {
            change.run();
        }
    }

    void undo() {
        var last = undoable.peek();
        var by = station.operator();
        if (last == null) {
            station.notices().tell(words.get("undo.nothing"));
        } else {
            save(() -> labels.undo(last, by), edit -> {
                undoable.pop();
                station.notices().tell(words.get("labels.undone", edit.before().size()));
            });
        }
    }

    /** A key that comes during a save is dropped, as the cursor is about to move. */
    private void save(Supplier<Labels.Edit> change, Consumer<Labels.Edit> then) {
        if (saving) {
            return;
        }
        saving = true;
        station.jobs()
                .submit(
                        Jobs.Lane.WRITE,
                        change,
                        edit -> {
                            saving = false;
                            then.accept(edit);
                            grid.reload();
                            if (!edit.released().isEmpty()) {
                                var names = edit.released().stream().limit(10).toList();
                                station.notices()
                                        .problem(words.get(
                                                "labels.released",
                                                edit.released().size(),
                                                String.join(", ", names)));
                            }
                        },
                        problem -> {
                            saving = false;
                            station.notices().problem(words.get("review.notSaved", problem));
                        });
    }

    void chooseType(List<String> types) {
        var targets = grid.targets();
        Consumer<String> chosen = type -> {
            station.sheets().close();
            relabel(targets, Decision.NOT_OK, type);
        };
        var known = new FlowPane(8, 8);
        known.setPrefWrapLength(560);
        types.stream()
                .filter(type -> !type.equals(Codes.of(Decision.DUST)))
                .forEach(type -> known.getChildren().add(Parts.button(words.type(type), () -> chosen.accept(type))));
        var other = Parts.named("new-type", new TextField());
        other.setPromptText(words.get("labels.newType"));
        other.setOnAction(event -> chosen.accept(other.getText()));
        station.sheets()
                .show(
                        words.get("labels.type"),
                        new VBox(14, known, other),
                        List.of(),
                        Parts.button(words.get("cancel"), station.sheets()::close));
        other.requestFocus();
    }
}
