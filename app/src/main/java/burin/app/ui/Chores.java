package burin.app.ui;

import burin.domain.Progress;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Work of seconds or minutes, shown in a strip with its progress while the pages stay usable. */
public final class Chores {
    private final Station station;
    private final Jobs.Lane lane;
    private final HBox strip = Parts.named("chores", Parts.row(16));

    public Chores(Station station, Jobs.Lane lane) {
        this.lane = lane;
        this.station = station;
    }

    public Node node() {
        return strip;
    }

    public <T> void start(String title, Function<Progress, T> work, Consumer<T> done) {
        start(title, work, done, station.notices()::problem);
    }

    /** Returns what cancels it. A cancelled chore delivers nothing. */
    public <T> Runnable start(String title, Function<Progress, T> work, Consumer<T> done, Consumer<String> failed) {
        var row = Parts.row(8, Parts.label(title, "text-muted"));
        var task = station.jobs()
                .start(
                        lane,
                        work,
                        result -> {
                            if (strip.getChildren().remove(row)) {
                                done.accept(result);
                            }
                        },
                        problem -> {
                            if (strip.getChildren().remove(row)) {
                                failed.accept(problem);
                            }
                        });
        Runnable cancel = () -> {
            task.cancel();
            strip.getChildren().remove(row);
        };
        row.getChildren()
                .addAll(
                        TaskBar.bar(task, 90),
                        Parts.iconButton(Feather.X, station.words().get("cancel"), cancel));
        strip.getChildren().add(row);
        return cancel;
    }
}
