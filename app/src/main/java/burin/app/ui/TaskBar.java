package burin.app.ui;

import javafx.scene.Node;
import javafx.scene.control.ProgressBar;

/** Shows how far a task has come. */
public final class TaskBar {
    private TaskBar() {}

    public static Node bar(Jobs.Task task, double width) {
        var bar = Parts.styled(new ProgressBar(), "small");
        bar.setPrefWidth(width);
        bar.progressProperty().bind(task.step().map(Jobs.Step::fraction).orElse(0.0));
        return bar;
    }

    /** The bar, with the stage and the percentage beside it. */
    public static Node of(Jobs.Task task, Words words, double width) {
        var text = Parts.label("", "text-muted");
        text.textProperty()
                .bind(task.step()
                        .map(step -> words.of(step.stage()) + " " + Math.round(100 * step.fraction()) + " %")
                        .orElse(words.get("task.waiting")));
        return Parts.row(10, bar(task, width), text);
    }
}
