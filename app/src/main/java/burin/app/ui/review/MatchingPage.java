package burin.app.ui.review;

import burin.app.ui.Jobs;
import burin.app.ui.Key;
import burin.app.ui.Parts;
import burin.app.ui.Screen;
import burin.app.ui.Station;
import burin.app.ui.TaskBar;
import burin.app.ui.Words;
import burin.app.ui.viewer.Gestures;
import burin.app.ui.viewer.ImagePane;
import burin.app.ui.viewer.Marks;
import burin.app.ui.viewer.Scale;
import burin.app.ui.viewer.Tiles;
import burin.app.ui.viewer.Viewport;
import burin.domain.Job;
import burin.domain.MatchingPoint;
import burin.domain.Region;
import burin.domain.Shape;
import burin.domain.Surface;
import burin.imaging.io.TiledImage;
import burin.inspection.JobImages;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Lets a person align a scan by clicking the same spots in the engraving file and in the scan, both as they are stored. */
final class MatchingPage implements Screen {
    private static final int FEWEST_POINTS = 3;

    private final Station station;
    private final Words words;
    private final Jobs.Task opening;
    private final List<MatchingPoint> points;
    private final List<Tiles> tiles = new ArrayList<>();
    private final List<ImagePane> panes = new ArrayList<>();
    private final BorderPane root = new BorderPane();
    private final Label instruction = Parts.named("matching-instruction", Parts.label("", "banner"));
    private final List<Key> keys;
    private final Button inspect;
    private @Nullable JobImages images;
    private @Nullable Point2D onEngraving;
    private int scan;
    private boolean closed;

    MatchingPage(Station station, Job job, Navigation navigation) {
        this.station = station;
        words = station.words();
        points = new ArrayList<>(job.hints());
        var inspectKey = Key.once("matching.inspect", KeyCode.I, () -> {
            if (enough()) {
                navigation.inspect().accept(job.withHints(points));
            }
        });
        var undoKey = Key.once("matching.undo", KeyCode.Z, this::undo);
        keys = List.of(inspectKey, undoKey);
        inspect = Parts.styled(Parts.button(words.get(inspectKey.help()), inspectKey), "accent");
        inspect.setDisable(true);
        instruction.setMaxWidth(Double.MAX_VALUE);
        root.setBottom(Parts.styled(
                Parts.row(
                        8,
                        inspect,
                        Parts.quietButton(words.get(undoKey.help()), undoKey),
                        Parts.spacer(),
                        Parts.label(words.get("matching.hint"), "text-muted")),
                "action-bar"));
        opening = station.jobs()
                .start(
                        Jobs.Lane.OPEN,
                        progress -> JobImages.open(
                                station.workspace().movedFiles().followed(job).files(),
                                station.workspace().scratchFolder(),
                                progress),
                        this::opened,
                        problem -> root.setCenter(Parts.message(Feather.SLASH, words.get("matching.failed"), problem)));
        root.setCenter(Parts.message(Feather.IMAGE, words.get("images.opening"), "", TaskBar.of(opening, words, 220)));
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public List<Key> keys() {
        return keys;
    }

    @Override
    public void close() {
        closed = true;
        opening.cancel();
        tiles.forEach(Tiles::stop);
        if (images != null) {
            station.jobs().run(Jobs.Lane.TILES, images::close);
            images = null;
        }
    }

    private void opened(JobImages opened) {
        images = opened;
        if (closed) {
            close();
            return;
        }
        var engraving = side(opened.engraving(), this::engravingPoints, point -> onEngraving = point);
        var sides = Parts.styled(new HBox(engraving, new VBox()), "finding-panes");
        var group = new ToggleGroup();
        var choices = Parts.styled(new HBox(), "choices");
        for (var image : opened.scans()) {
            int index = choices.getChildren().size();
            var view = side(image, this::scanPoints, this::pair);
            choices.getChildren().add(Parts.choice(words.get("job.scan", index + 1), group, () -> {
                scan = index;
                sides.getChildren().set(1, view);
                update();
            }));
        }
        ((ToggleButton) group.getToggles().get(0)).fire();
        Parts.show(choices, opened.scans().size() > 1);
        root.setTop(Parts.styled(Parts.row(12, Parts.growing(instruction), choices), "matching-top"));
        root.setCenter(sides);
    }

    private Node side(TiledImage image, Supplier<List<Point2D>> marked, Consumer<Point2D> clicked) {
        var surface = new Surface(
                Shape.FLAT, image.width(), image.height(), image.resolution().orElse(null));
        var side =
                new CropPane(new Viewport(surface), String.valueOf(image.file().getFileName()));
        var pane = Parts.named("matching-" + panes.size(), side.pane());
        var own = Tiles.of(image, station.jobs(), station.notices()::problem);
        tiles.add(own);
        panes.add(pane);
        pane.setTiles(own);
        Scale.addBar(pane, words);
        pane.addOverlay((graphics, projection) -> {
            int number = 0;
            for (var point : marked.get()) {
                Marks.frame(
                        graphics,
                        projection,
                        new Region((int) point.getX(), (int) point.getY(), 1, 1),
                        Marks.HIGHLIGHT,
                        6);
                Marks.tag(
                        graphics,
                        Integer.toString(++number),
                        projection.screenX(point.getX()) + 10,
                        projection.screenY(point.getY()) - 8,
                        Marks.HIGHLIGHT);
            }
        });
        new Gestures(pane).onClick(point -> {
            if (new Region(0, 0, image.width(), image.height()).contains(point.getX(), point.getY())) {
                clicked.accept(point);
                update();
            }
        });
        return side.node();
    }

    private List<MatchingPoint> ofThisScan() {
        return points.stream().filter(point -> point.scan() == scan).toList();
    }

    private List<Point2D> engravingPoints() {
        var paired = ofThisScan().stream().map(point -> new Point2D(point.engravingX(), point.engravingY()));
        return Stream.concat(paired, Stream.ofNullable(onEngraving)).toList();
    }

    private List<Point2D> scanPoints() {
        return ofThisScan().stream()
                .map(point -> new Point2D(point.scanX(), point.scanY()))
                .toList();
    }

    private void pair(Point2D onScan) {
        if (onEngraving != null) {
            points.add(new MatchingPoint(scan, onEngraving.getX(), onEngraving.getY(), onScan.getX(), onScan.getY()));
            onEngraving = null;
        }
    }

    private void undo() {
        var own = ofThisScan();
        if (onEngraving == null && !own.isEmpty()) {
            points.remove(own.get(own.size() - 1));
        }
        onEngraving = null;
        update();
    }

    /** A scan has either no points, and is aligned automatically, or enough. */
    private boolean enough() {
        var counts = points.stream()
                .collect(Collectors.groupingBy(MatchingPoint::scan, Collectors.counting()))
                .values();
        return counts.stream().allMatch(count -> count >= FEWEST_POINTS);
    }

    private void update() {
        int number = ofThisScan().size() + 1;
        instruction.setText(words.get(onEngraving == null ? "matching.left" : "matching.right", number, FEWEST_POINTS));
        inspect.setDisable(!enough());
        panes.forEach(ImagePane::repaint);
    }
}
