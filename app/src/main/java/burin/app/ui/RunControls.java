package burin.app.ui;

import burin.inference.runs.Run;
import burin.inference.runs.RunStatus.State;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.kordamp.ikonli.feather.Feather;

/** What trainings and lab runs share: how their state reads, and how they are stopped, resumed and deleted. */
public final class RunControls {
    private RunControls() {}

    public static Label chip(State state, Words words) {
        var style = switch (state) {
            case DONE -> "ok";
            case FAILED, CRASHED -> "not-ok";
            case RUNNING -> "running";
            default -> "idle";
        };
        return Parts.whole(Parts.label(words.of(state), "chip", style));
    }

    /**
     * The buttons for a run in this state.
     *
     * @param loss says what goes with the run when it is deleted
     * @param perform does a button's work in the background
     */
    public static List<Node> buttons(Station station, Run run, State state, String loss, Consumer<Runnable> perform) {
        var words = station.words();
        var workspace = station.workspace();
        if (state.active()) {
            return List.of(Parts.button(words.get("run.stop"), Feather.SQUARE, () -> perform.accept(run::cancel)));
        }
        var buttons = new ArrayList<Node>();
        if (state.resumable()) {
            Runnable resume = () -> workspace.runQueue().resume(run);
            buttons.add(Parts.button(words.get("run.resume"), Feather.PLAY, () -> perform.accept(resume)));
        }
        var title = words.get("run.delete");
        Runnable delete = () -> perform.accept(() -> workspace.runs().delete(run));
        buttons.add(Parts.iconButton(
                Feather.TRASH_2, title, () -> station.sheets().ask(words, title, loss, title, delete)));
        return buttons;
    }
}
