package burin.app.ui.charts;

import burin.app.ui.Station;
import burin.domain.plots.Plot;
import burin.domain.plots.Spot;
import java.util.List;
import java.util.function.BiConsumer;
import javafx.geometry.Orientation;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Plots in as many columns as the width allows. It keeps its views, so that live plots do not flicker. */
public final class PlotGrid extends Region {
    private static final double NARROWEST = 470;
    private static final double GAP = 12;

    private final Station station;
    private @Nullable BiConsumer<Integer, Spot> picked;

    public PlotGrid(Station station) {
        this.station = station;
    }

    /** Makes the bars, points and cells of the plots that are shown from now on clickable. The listener gets a plot's place. */
    public PlotGrid onPick(BiConsumer<Integer, Spot> listener) {
        picked = listener;
        return this;
    }

    public PlotGrid show(List<Plot> plots) {
        var views = getChildren();
        views.remove(Math.min(views.size(), plots.size()), views.size());
        for (int index = 0; index < plots.size(); index++) {
            if (index == views.size()) {
                views.add(view(index));
            }
            ((PlotView) views.get(index)).show(plots.get(index));
        }
        return this;
    }

    private PlotView view(int place) {
        var view = new PlotView(station);
        var listener = picked;
        return listener == null ? view : view.onPick(spot -> listener.accept(place, spot));
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    /** No more than the fewest rows need, so that the last row is nearly full. */
    private int columns(double width) {
        double plots = Math.max(1, getChildren().size());
        double rows = Math.ceil(plots / Math.max(1, Math.floor(width / NARROWEST)));
        return (int) Math.ceil(plots / rows);
    }

    private double cellWidth(double width) {
        return Math.floor((width + GAP) / columns(width)) - GAP;
    }

    private double cellHeight(double width) {
        return Math.floor(Math.max(340, Math.min(440, 0.66 * cellWidth(width))));
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefHeight(double width) {
        int rows = (getChildren().size() + columns(width) - 1) / columns(width);
        return Math.max(0, rows * (cellHeight(width) + GAP) - GAP);
    }

    @Override
    protected double computePrefWidth(double height) {
        return NARROWEST;
    }

    @Override
    protected void layoutChildren() {
        int columns = columns(getWidth());
        double width = cellWidth(getWidth());
        double height = cellHeight(getWidth());
        for (int index = 0; index < getChildren().size(); index++) {
            int row = index / columns;
            getChildren()
                    .get(index)
                    .resizeRelocate(index % columns * (width + GAP), row * (height + GAP), width, height);
        }
    }
}
