package burin.domain.plots;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Lays a plot out and draws it, so that every medium shows the same picture. */
public final class PlotLayout {
    private static final double EDGE = 10;
    private static final double LINE = 17;
    private static final double SWATCH = 18;
    private static final double SLANT_DEGREES = 40;

    private final Plot plot;
    private final Palette palette;
    private final Locale locale;
    private final Pen pen;
    private final Pen.Type small;

    private PlotLayout(Plot plot, Palette palette, Locale locale, Pen pen) {
        this.plot = plot;
        this.palette = palette;
        this.locale = locale;
        this.pen = pen;
        small = new Pen.Type(11, false, palette.muted(), 0, 0);
    }

    /** Draws into the box, without a background, and returns what can be pointed at. */
    public static List<Spot> draw(Plot plot, Pen.Box box, Palette palette, Locale locale, Pen pen) {
        return new PlotLayout(plot, palette, locale, pen).draw(box);
    }

    private List<Spot> draw(Pen.Box box) {
        var field = fit(box, heading(box));
        if (field.box().width() < 20 || field.box().height() < 20) {
            return List.of();
        }
        labelUp(field, box);
        labelAcross(field, box);
        var spots = new ArrayList<Spot>();
        var heatMap = plot.heatMap();
        if (heatMap != null) {
            spots.addAll(new HeatMapLayout(plot, heatMap, palette, locale, pen).draw(field.box(), small));
        }
        // An upright marker would hide the peak that it points out.
        plot.markers().stream().filter(Marker::upright).forEach(marker -> mark(marker, field));
        spots.addAll(new SeriesLayout(plot, field, palette, locale, pen).draw());
        plot.markers().stream().filter(marker -> !marker.upright()).forEach(marker -> mark(marker, field));
        return spots;
    }

    /** Draws title and legend, and returns where they end. */
    private double heading(Pen.Box box) {
        double y = box.y() + EDGE;
        if (!plot.title().isEmpty()) {
            var type = new Pen.Type(13, true, palette.ink(), 0, 0);
            pen.text(type.fitted(plot.title(), box.width() - 2 * EDGE), box.x() + EDGE, y + 12, type);
            y += 22;
        }
        double x = box.x() + EDGE;
        var listed = new HashSet<String>();
        for (int place = 0; place < plot.series().size(); place++) {
            var series = plot.series().get(place);
            if (!series.name().isEmpty() && listed.add(series.name())) {
                var name = small.fitted(series.name(), box.width() - 2 * EDGE - SWATCH);
                double width = SWATCH + 4 + small.width(name);
                if (x > box.x() + EDGE && x + width > box.right() - EDGE) {
                    x = box.x() + EDGE;
                    y += LINE;
                }
                swatch(series.kind(), x, y + 7, SeriesLayout.colour(plot, place, palette));
                pen.text(name, x + SWATCH + 2, y + 11, small.coloured(palette.ink()));
                x += width + 10;
            }
        }
        return y + (listed.isEmpty() ? 0 : LINE) + 8;
    }

    private void swatch(Series.Kind kind, double x, double y, int colour) {
        switch (kind) {
            case POINTS -> pen.dot(x + 9, y, 3.5, colour);
            case BARS -> pen.box(new Pen.Box(x + 4, y - 5, 10, 10), colour);
            case LINE, DASHED ->
                pen.line(new double[] {x, x + 14}, new double[] {y, y}, colour, 2, kind == Series.Kind.DASHED);
        }
    }

    private Field fit(Pen.Box box, double top) {
        var xs = new ArrayList<Double>();
        var ys = new ArrayList<Double>();
        for (var series : plot.series()) {
            xs.addAll(series.x());
            Stream.of(series.y(), series.low(), series.high()).forEach(ys::addAll);
            if (series.kind() == Series.Kind.BARS) {
                ys.add(0.0);
            }
        }
        plot.markers().forEach(marker -> (marker.upright() ? xs : ys).add(marker.value()));
        var across = new Scale(plot.x(), xs, (int) Math.max(2, box.width() / 100), locale);
        var up = new Scale(plot.y(), ys, (int) Math.max(2, box.height() / 65), locale);
        double left = box.x()
                + EDGE
                + (plot.y().label().isEmpty() ? 0 : LINE)
                + Math.min(up.widestLabel(small), box.width() / 4)
                + 8;
        double right = box.right() - EDGE - (plot.heatMap() == null ? 12 : HeatMapLayout.KEY_WIDTH);
        double labels = slanted(across, right - left)
                ? Math.min(across.widestLabel(small), box.height() / 3) * Math.sin(Math.toRadians(SLANT_DEGREES))
                : 0;
        double bottom = box.bottom() - EDGE - (plot.x().label().isEmpty() ? 0 : LINE) - LINE - labels;
        return new Field(new Pen.Box(left, top, right - left, bottom - top), across, up);
    }

    private boolean slanted(Scale across, double width) {
        return across.categorical()
                && across.widestLabel(small) + 4 > width / across.ticks().size();
    }

    private void labelUp(Field field, Pen.Box box) {
        var area = field.box();
        var ticks = field.up().ticks();
        int stride = (int) Math.ceil(ticks.size() * 12 / area.height());
        for (int index = 0; index < ticks.size(); index += stride) {
            double y = field.y(ticks.get(index).value());
            if (plot.heatMap() == null) {
                pen.rule(area.x(), y, area.right(), y, palette.grid(), false);
            }
            pen.text(small.fitted(ticks.get(index).label(), box.width() / 4), area.x() - 6, y + 4, small.anchored(1));
        }
        pen.text(
                small.fitted(plot.y().label(), area.height() + 2 * LINE),
                box.x() + EDGE + 9,
                area.y() + area.height() / 2,
                small.anchored(0.5).turned(90));
    }

    private void labelAcross(Field field, Pen.Box box) {
        var area = field.box();
        var ticks = field.across().ticks();
        boolean slanted = slanted(field.across(), area.width());
        int stride = slanted ? (int) Math.ceil(ticks.size() * 20 / area.width()) : 1;
        for (int index = 0; index < ticks.size(); index += stride) {
            var label = ticks.get(index).label();
            double x = field.x(ticks.get(index).value());
            pen.rule(x, area.bottom(), x, area.bottom() + 3, palette.muted(), false);
            if (slanted) {
                double room = Math.min(box.height() / 3, (x - box.x()) / Math.cos(Math.toRadians(SLANT_DEGREES)));
                pen.text(
                        small.fitted(label, room),
                        x + 3,
                        area.bottom() + 13,
                        small.anchored(1).turned(SLANT_DEGREES));
            } else {
                pen.text(label, x, area.bottom() + 15, small.anchored(0.5));
            }
        }
        pen.rule(area.x(), area.bottom(), area.right(), area.bottom(), palette.muted(), false);
        pen.text(
                small.fitted(plot.x().label(), area.width()),
                area.x() + area.width() / 2,
                box.bottom() - EDGE - 2,
                small.anchored(0.5));
    }

    private void mark(Marker marker, Field field) {
        var area = field.box();
        var type = small.coloured(palette.series(marker.colour()));
        if (marker.upright() && field.across().shows(marker.value())) {
            double x = field.x(marker.value());
            pen.rule(x, area.y(), x, area.bottom(), type.colour(), true);
            pen.text(
                    marker.label(),
                    x < area.x() + 14 ? x + 12 : x - 4,
                    area.y() + 2,
                    type.anchored(1).turned(90));
        } else if (!marker.upright() && field.up().shows(marker.value())) {
            double y = field.y(marker.value());
            pen.rule(area.x(), y, area.right(), y, type.colour(), true);
            pen.text(marker.label(), area.right() - 2, y - 4, type.anchored(1));
        }
    }
}
