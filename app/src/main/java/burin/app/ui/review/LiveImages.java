package burin.app.ui.review;

import burin.app.ui.Jobs;
import burin.app.ui.Parts;
import burin.app.ui.Station;
import burin.app.ui.TaskBar;
import burin.app.ui.viewer.ImagePane;
import burin.app.ui.viewer.Tiles;
import burin.domain.Finding;
import burin.domain.Inspection;
import burin.domain.Region;
import burin.inspection.ReopenedJob;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** An inspection's own files, opened in the background. Review needs only the stored crops, so it never waits for them. */
final class LiveImages {
    /** Opening takes every core, so the first finding is drawn before it begins. */
    private static final long HEAD_START_NANOS = 700_000_000;

    private final Station station;
    private final Inspection inspection;
    private final SimpleObjectProperty<@Nullable Tiles> tiles = new SimpleObjectProperty<>();
    private final SimpleStringProperty problem = new SimpleStringProperty("");
    private @Nullable ReopenedJob job;
    private Jobs.Task opening;
    private List<Path> tried;
    private boolean closed;

    LiveImages(Station station, Inspection inspection) {
        this.station = station;
        this.inspection = inspection;
        tried = inspection.job().files();
        opening = open();
    }

    private Jobs.Task open() {
        return station.jobs()
                .start(
                        Jobs.Lane.OPEN,
                        progress -> {
                            LockSupport.parkNanos(HEAD_START_NANOS);
                            return ReopenedJob.open(station.workspace(), inspection, progress);
                        },
                        this::opened,
                        problem::set);
    }

    /** Tries again if files that could not be opened have been found elsewhere since. */
    void followMovedFiles() {
        if (job == null && !problem.get().isEmpty()) {
            station.jobs()
                    .submit(
                            Jobs.Lane.OPEN,
                            () -> station.workspace().movedFiles().of(inspection),
                            files -> {
                                if (!closed && job == null && !files.equals(tried)) {
                                    tried = files;
                                    opening.cancel();
                                    opening = open();
                                }
                            });
        }
    }

    boolean ready() {
        return tiles.get() != null;
    }

    /** Gives the pane its tiles as soon as there are any. */
    void feed(ImagePane pane) {
        pane.setTiles(tiles.get());
        tiles.addListener((property, before, now) -> pane.setTiles(now));
    }

    /** Says why there are no tiles, while there are none. */
    Node status() {
        var words = station.words();
        var cause = Parts.paragraph("", "text-muted");
        cause.textProperty().bind(problem);
        var loading = new VBox(4, Parts.label(words.get("images.opening")), TaskBar.of(opening, words, 160));
        var missing = Parts.named(
                "images-missing", new VBox(4, Parts.paragraph(words.get("images.missing"), "text-bold"), cause));
        var status = Parts.styled(new VBox(loading, missing), "image-status");
        status.setMaxSize(400, VBox.USE_PREF_SIZE);
        status.setFillWidth(true);
        status.setMouseTransparent(true);
        status.visibleProperty().bind(tiles.isNull());
        loading.visibleProperty().bind(problem.isEmpty());
        missing.visibleProperty().bind(problem.isNotEmpty());
        loading.managedProperty().bind(loading.visibleProperty());
        missing.managedProperty().bind(missing.visibleProperty());
        return status;
    }

    void crop(Region region, int recording, Consumer<Finding> done) {
        var open = job;
        if (open != null) {
            station.jobs().submit(Jobs.Lane.TILES, () -> open.marked(region, recording), done);
        }
    }

    void close() {
        closed = true;
        opening.cancel();
        var shown = tiles.get();
        if (shown != null) {
            shown.stop();
        }
        if (job != null) {
            station.jobs().run(Jobs.Lane.TILES, job::close);
            job = null;
        }
    }

    private void opened(ReopenedJob opened) {
        job = opened;
        if (closed) {
            close();
        } else {
            tiles.set(Tiles.of(opened.aligned(), station.jobs(), cause -> {
                problem.set(cause);
                tiles.set(null);
            }));
        }
    }
}
