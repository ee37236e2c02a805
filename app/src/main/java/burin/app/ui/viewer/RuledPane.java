package burin.app.ui.viewer;

import burin.app.ui.Words;
import burin.domain.Shape;
import java.util.function.BiConsumer;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** An image pane with a scale bar and rulers: length along the top, and beside it degrees and length around. */
public final class RuledPane extends Region {
    private static final int TOP = 24;
    private static final int SIDE = 72;
    private static final Color GROUND = Color.web("#1d232b");
    private static final Color INK = Color.web("#b4bfcc");

    private final ImagePane pane;
    private final Words words;
    private final Canvas top = new Canvas();
    private final Canvas left = new Canvas();
    private final Canvas right = new Canvas();
    private final boolean turns;
    private @Nullable Projection painted;

    public RuledPane(ImagePane pane, Words words) {
        this.pane = pane;
        this.words = words;
        turns = pane.viewport().surface().shape() == Shape.CYLINDER;
        getChildren().addAll(pane, top, left, right);
        getChildren().forEach(child -> child.setManaged(child == pane));
        setMinSize(0, 0);
        setPrefSize(0, 0);
        Scale.addBar(pane, words);
        pane.addFollower(this::paint);
    }

    @Override
    protected void layoutChildren() {
        double height = Math.max(0, getHeight() - TOP);
        double rightWidth = turns ? SIDE : 0;
        place(top, 0, 0, getWidth(), TOP);
        place(left, 0, TOP, SIDE, height);
        place(right, getWidth() - rightWidth, TOP, rightWidth, height);
        pane.resizeRelocate(SIDE, TOP, Math.max(0, getWidth() - SIDE - rightWidth), height);
    }

    private static void place(Canvas canvas, double x, double y, double width, double height) {
        canvas.relocate(x, y);
        canvas.setWidth(width);
        canvas.setHeight(height);
    }

    private void paint(Projection projection) {
        if (projection.equals(painted)) {
            return;
        }
        painted = projection;
        var surface = pane.viewport().surface();
        var graphics = cleared(top, TextAlignment.CENTER);
        ticks(Scale.along(surface), projection.left(), projection.scaleX(), projection.width(), 90, (at, text) -> {
            int length = text.isEmpty() ? 3 : 7;
            graphics.fillRect(SIDE + at, TOP - length, 1, length);
            graphics.fillText(text, SIDE + at, 13);
        });
        paintSide(left, turns ? Scale.degrees(surface) : Scale.around(surface), projection);
        if (turns) {
            paintSide(right, Scale.around(surface), projection);
        }
    }

    private void paintSide(Canvas canvas, Scale scale, Projection projection) {
        boolean onLeft = canvas == left;
        var graphics = cleared(canvas, onLeft ? TextAlignment.RIGHT : TextAlignment.LEFT);
        ticks(scale, projection.top(), projection.scaleY(), projection.height(), 32, (at, text) -> {
            int length = text.isEmpty() ? 3 : 6;
            graphics.fillRect(onLeft ? SIDE - length : 0, at, length, 1);
            graphics.fillText(
                    text, onLeft ? SIDE - 9 : 9, Math.max(10, Math.min(canvas.getHeight() - 2, at + 4)), SIDE - 11);
        });
    }

    /** Gives each tick's place on the screen, with its text or an empty one. */
    private void ticks(
            Scale scale, double origin, double zoom, double screenLength, int room, BiConsumer<Double, String> tick) {
        double step = scale.step(room / zoom);
        double minor = step / 5;
        long first = (long) Math.max(0, Math.ceil(origin / scale.pixelsPerUnit() / minor));
        double last = Math.min(scale.length(), (origin + screenLength / zoom) / scale.pixelsPerUnit()) / minor + 1e-6;
        var unit = scale.unit().equals("°") ? "°" : " " + scale.unit();
        for (long i = first; i <= last; i++) {
            double at = Math.rint((i * minor * scale.pixelsPerUnit() - origin) * zoom);
            tick.accept(at, i % 5 == 0 ? words.number(i * minor, Scale.decimals(step)) + unit : "");
        }
    }

    private static GraphicsContext cleared(Canvas canvas, TextAlignment alignment) {
        var graphics = canvas.getGraphicsContext2D();
        graphics.setFill(GROUND);
        graphics.fillRect(0, 0, canvas.getWidth(), canvas.getHeight());
        graphics.setFill(INK);
        graphics.setFont(Marks.FONT);
        graphics.setTextAlign(alignment);
        return graphics;
    }
}
