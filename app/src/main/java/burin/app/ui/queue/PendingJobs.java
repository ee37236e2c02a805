package burin.app.ui.queue;

import burin.app.ui.Parts;
import burin.app.ui.TaskBar;
import burin.app.ui.Words;
import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** The jobs that run or wait, each with its progress and a way to cancel it. */
final class PendingJobs {
    private static final int MOST_ROWS = 4;

    private PendingJobs() {}

    static Node of(Intake intake, Words words) {
        var pending = Parts.named("pending", Parts.styled(new VBox(), "pending"));
        intake.pending().addListener((InvalidationListener) changed -> show(intake.pending(), words, pending));
        show(intake.pending(), words, pending);
        return pending;
    }

    private static void show(List<Intake.Entry> entries, Words words, VBox pending) {

        pending.getChildren().clear();
        for (var entry : entries.subList(0, Math.min(entries.size(), MOST_ROWS))) {
            var name = Parts.label(entry.cylinder(), "text-bold");
            name.setPrefWidth(150);
            var cancel = Parts.styled(Parts.button(words.get("cancel"), entry::cancel), "flat");
            pending.getChildren()
                    .add(Parts.row(10, name, TaskBar.of(entry.task(), words, 300), Parts.spacer(), cancel));
        }
        if (entries.size() > MOST_ROWS) {
            pending.getChildren()
                    .add(Parts.label(words.get("queue.morePending", entries.size() - MOST_ROWS), "text-muted"));
        }
        Parts.show(pending, !entries.isEmpty());
    }
}
