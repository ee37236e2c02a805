package burin.app.ui.viewer;

import burin.domain.Region;
import burin.domain.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** Shows one layer of a surface from tiles, from a stored crop, or from both. It repaints once a frame at most. */
public final class ImagePane extends Pane {
    /** Pictures lie on dark grey in both themes, so that their tones look the same in each. */
    public static final Color BACKDROP = Color.web("#14181e");

    private static final Color WITHOUT_PICTURE = Color.web("#2c333d");

    private final Viewport viewport;
    private final Canvas canvas = new Canvas();
    private final Rectangle clip = new Rectangle();
    private final Runnable repaint = this::repaint;
    private final List<BiConsumer<GraphicsContext, Projection>> overlays = new ArrayList<>();
    private final List<Consumer<Projection>> followers = new ArrayList<>();
    private final AnimationTimer nextFrame = new AnimationTimer() {
        @Override
        public void handle(long now) {
            paint();
        }
    };
    private @Nullable Tiles tiles;
    private Layer layer = Layer.SCAN;
    private int recording;
    private @Nullable Image crop;
    private Rectangle2D cropArea = Rectangle2D.EMPTY;
    private boolean acrossSeam;

    public ImagePane(Viewport viewport) {
        this.viewport = viewport;
        canvas.setManaged(false);
        getChildren().add(canvas);
        setClip(clip);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        viewport.onChange(repaint);
        sceneProperty().addListener((property, before, scene) -> repaint());
    }

    public Viewport viewport() {
        return viewport;
    }

    public Projection projection() {
        return viewport.projection(getWidth(), getHeight());
    }

    public void setTiles(@Nullable Tiles newTiles) {
        if (tiles != null) {
            tiles.want(repaint, List.of());
        }
        tiles = newTiles;
        repaint();
    }

    public void setLayer(Layer newLayer, int newRecording) {
        layer = newLayer;
        recording = newRecording;
        repaint();
    }

    /** Lays a stored picture of an area over the tiles. */
    public void setCrop(Image image, Region area) {
        crop = image;
        cropArea = new Rectangle2D(area.x(), area.y(), area.width(), area.height());
        repaint();
    }

    public void clearCrop() {
        crop = null;
        repaint();
    }

    /** Continues a cylinder past its seam, instead of showing it once, unrolled. */
    public void continueAcrossSeam() {
        acrossSeam = viewport.surface().shape() == Shape.CYLINDER;
    }

    boolean continuesAcrossSeam() {
        return acrossSeam;
    }

    /** Paints over the picture in every frame. */
    public void addOverlay(BiConsumer<GraphicsContext, Projection> overlay) {
        overlays.add(overlay);
    }

    /** Hears of every frame, to keep rulers and markers in step with it. */
    public void addFollower(Consumer<Projection> follower) {
        followers.add(follower);
    }

    public void repaint() {
        nextFrame.start();
    }

    @Override
    protected void layoutChildren() {
        if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            clip.setWidth(getWidth());
            clip.setHeight(getHeight());
            paint();
        }
    }

    private void paint() {
        nextFrame.stop();
        if (getScene() == null || getWidth() < 1 || getHeight() < 1) {
            return;
        }
        var projection = projection();
        var surface = viewport.surface();
        var graphics = canvas.getGraphicsContext2D();
        var painter = new TilePainter(graphics, projection, surface);
        graphics.setFill(BACKDROP);
        graphics.fillRect(0, 0, getWidth(), getHeight());
        if (crop == null || !cropArea.contains(projection.visible())) {
            Marks.fill(graphics, projection, new Region(0, 0, surface.width(), surface.height()), WITHOUT_PICTURE);
            int beyond = acrossSeam ? 1 : 0;
            for (int turns = -beyond; tiles != null && turns <= beyond; turns++) {
                painter.paint(tiles, layer, recording, turns);
            }
        }
        if (crop != null) {
            painter.paint(crop, cropArea, cropArea);
        }
        if (tiles != null) {
            tiles.want(repaint, painter.missing());
        }
        overlays.forEach(overlay -> overlay.accept(graphics, projection));
        followers.forEach(follower -> follower.accept(projection));
    }
}
