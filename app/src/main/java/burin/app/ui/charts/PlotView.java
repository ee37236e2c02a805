package burin.app.ui.charts;

import burin.app.ui.Parts;
import burin.app.ui.Station;
import burin.domain.plots.Axis;
import burin.domain.plots.Palette;
import burin.domain.plots.Pen;
import burin.domain.plots.Plot;
import burin.domain.plots.PlotLayout;
import burin.domain.plots.Spot;
import burin.lab.Exports;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/** Shows a plot at any size in the window's theme, names the value under the pointer, and exports. */
public final class PlotView extends Region {
    private final Station station;
    private final Canvas canvas = new Canvas();
    private final Label hint = Parts.label("", "plot-hint");
    private final MenuButton export;
    private Plot plot = Plot.of("", Axis.linear(""), Axis.linear(""));
    private List<Spot> spots = List.of();
    private @Nullable Consumer<Spot> picked;
    private boolean stale = true;

    public PlotView(Station station) {
        this.station = station;
        export = ExportButton.of(
                station,
                () -> plot.title(),
                () -> {
                    var shown = plot;
                    return file -> Exports.write(shown, file);
                },
                "png",
                "svg",
                "csv");
        getStyleClass().add("plot");
        getChildren().addAll(canvas, export, hint);
        hint.setMouseTransparent(true);
        hint.setVisible(false);
        setMinSize(160, 120);
        setPrefSize(520, 320);
        backgroundProperty().addListener(changed -> redraw());
        canvas.setOnMouseMoved(this::hover);
        canvas.setOnMouseExited(event -> hint.setVisible(false));
        canvas.setOnMouseClicked(event -> {
            if (picked != null) {
                spotAt(event).ifPresent(picked);
            }
        });
    }

    public PlotView(Station station, Plot plot) {
        this(station);
        show(plot);
    }

    /** May be called as often as values arrive: the view draws at most once a frame. */
    public void show(Plot other) {
        if (!other.equals(plot)) {
            plot = other;
            setAccessibleText(plot.title());
            redraw();
        }
    }

    public Plot plot() {
        return plot;
    }

    /** The bars, points and cells as last drawn, in this view's coordinates. */
    public List<Spot> spots() {
        return spots;
    }

    /** Makes bars, points and cells clickable. */
    public PlotView onPick(Consumer<Spot> listener) {
        picked = listener;
        return this;
    }

    private void redraw() {
        stale = true;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        export.autosize();
        export.relocate(getWidth() - export.getWidth() - 2, 2);
        if (stale || canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            stale = false;
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            var graphics = canvas.getGraphicsContext2D();
            graphics.clearRect(0, 0, getWidth(), getHeight());
            var box = new Pen.Box(2, 2, getWidth() - 16, getHeight() - 4);
            spots = PlotLayout.draw(plot, box, palette(), station.words().locale(), new CanvasPen(graphics));
        }
    }

    /** The style sheet paints the background in the theme's colour. */
    private Palette palette() {
        var background = getBackground();
        return background != null
                        && background.getFills().get(0).getFill() instanceof Color colour
                        && colour.getBrightness() < 0.5
                ? Palette.DARK
                : Palette.LIGHT;
    }

    private Optional<Spot> spotAt(MouseEvent event) {
        return spots.stream()
                .filter(spot -> spot.box().contains(event.getX(), event.getY()))
                .reduce((under, over) -> over);
    }

    private void hover(MouseEvent event) {
        var spot = spotAt(event);
        canvas.setCursor(spot.isPresent() && picked != null ? Cursor.HAND : Cursor.DEFAULT);
        hint.setVisible(spot.isPresent());
        if (spot.isPresent()) {
            hint.setText(spot.get().text());
            hint.autosize();
            hint.relocate(
                    Math.max(0, Math.min(event.getX() + 12, getWidth() - hint.getWidth())),
                    Math.max(0, event.getY() - 30));
        }
    }
}
