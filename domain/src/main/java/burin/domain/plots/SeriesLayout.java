package burin.domain.plots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Draws a plot's lines, points and bars. */
final class SeriesLayout {
    private static final double WIDEST_BAR = 64;
    private static final int FEW_POINTS = 100;

    private final Plot plot;
    private final Field field;
    private final Palette palette;
    private final Locale locale;
    private final Pen pen;
    private final List<Spot> spots = new ArrayList<>();

    SeriesLayout(Plot plot, Field field, Palette palette, Locale locale, Pen pen) {
        this.plot = plot;
        this.field = field;
        this.palette = palette;
        this.locale = locale;
        this.pen = pen;
    }

    static int colour(Plot plot, int place, Palette palette) {
        int chosen = plot.series().get(place).colour();
        return palette.series(chosen == Series.NEXT_COLOUR ? place : chosen);
    }

    List<Spot> draw() {
        for (int place = 0; place < plot.series().size(); place++) {
            switch (plot.series().get(place).kind()) {
                case LINE, DASHED -> line(place);
                case POINTS -> points(place);
                case BARS -> bars(place);
            }
        }
        return spots;
    }

    private boolean placed(Series series, int index) {
        return field.places(series.x().get(index), series.y().get(index));
    }

    private void line(int place) {
        var series = plot.series().get(place);
        int start = 0;
        for (int end = 0; end <= series.y().size(); end++) {
            if (end == series.y().size() || !placed(series, end)) {
                if (end > start) {
                    stretch(series, visible(series, start, end), colour(plot, place, palette));
                }
                start = end + 1;
            } else if (series.y().size() <= FEW_POINTS) {
                addPoint(place, end);
            }
        }
    }

    /** Of the points that share a pixel column, the first, last, lowest and highest draw the same line as all. */
    private int[] visible(Series series, int start, int end) {
        var kept = IntStream.builder();
        int next = start;
        while (next < end) {
            int first = next;
            int lowest = first;
            int highest = first;
            int column = (int) field.x(series.x().get(first));
            for (; next < end && (int) field.x(series.x().get(next)) == column; next++) {
                lowest = series.y().get(next) < series.y().get(lowest) ? next : lowest;
                highest = series.y().get(next) > series.y().get(highest) ? next : highest;
            }
            IntStream.of(first, lowest, highest, next - 1).sorted().distinct().forEach(kept);
        }
        return kept.build().toArray();
    }

    private void stretch(Series series, int[] points, int colour) {
        var x = Arrays.stream(points)
                .mapToDouble(index -> field.x(series.x().get(index)))
                .toArray();
        var y = Arrays.stream(points)
                .mapToDouble(index -> field.y(series.y().get(index)))
                .toArray();
        if (!series.low().isEmpty()) {
            var outlineX = new double[2 * x.length];
            var outlineY = new double[2 * x.length];
            for (int index = 0; index < x.length; index++) {
                int back = outlineX.length - 1 - index;
                boolean known = !series.low().get(points[index]).isNaN();
                outlineX[index] = x[index];
                outlineX[back] = x[index];
                outlineY[index] = known ? field.y(series.low().get(points[index])) : y[index];
                outlineY[back] = known ? field.y(series.high().get(points[index])) : y[index];
            }
            pen.area(outlineX, outlineY, Palette.faded(colour, 0.2));
        }
        if (x.length == 1) {
            pen.dot(x[0], y[0], 2.5, colour);
        } else {
            pen.line(x, y, colour, x.length > field.box().width() / 2 ? 0.9 : 1.8, series.kind() == Series.Kind.DASHED);
        }
    }

    private void points(int place) {
        var series = plot.series().get(place);
        int colour = colour(plot, place, palette);
        boolean few = plot.series().stream()
                        .filter(one -> one.kind() == Series.Kind.POINTS)
                        .mapToInt(one -> one.y().size())
                        .sum()
                <= FEW_POINTS;
        for (int index = 0; index < series.y().size(); index++) {
            if (placed(series, index)) {
                double x = field.x(series.x().get(index));
                whisker(series, index, x, colour);
                pen.dot(x, field.y(series.y().get(index)), few ? 3.5 : 2.4, few ? colour : Palette.faded(colour, 0.75));
                addPoint(place, index);
            }
        }
    }

    private void addPoint(int place, int index) {
        var series = plot.series().get(place);
        addSpot(
                new Pen.Box(
                        field.x(series.x().get(index)) - 5, field.y(series.y().get(index)) - 5, 10, 10),
                place,
                index);
    }

    private void bars(int place) {
        var series = plot.series().get(place);
        var group = IntStream.range(0, plot.series().size())
                .filter(other -> plot.series().get(other).kind() == Series.Kind.BARS)
                .boxed()
                .toList();
        double slot = field.box().width()
                / Math.max(plot.x().categories().size(), series.y().size());
        double width = Math.min(WIDEST_BAR, 0.8 * slot / group.size());
        for (int index = 0; index < series.y().size(); index++) {
            if (placed(series, index)) {
                double left = field.x(series.x().get(index)) + width * (group.indexOf(place) - group.size() / 2.0);
                double top = field.y(series.y().get(index));
                double base = field.y(0);
                pen.box(
                        new Pen.Box(left, Math.min(top, base), width * 0.94, Math.abs(base - top)),
                        colour(plot, place, palette));
                whisker(series, index, left + width * 0.47, palette.ink());
                addSpot(new Pen.Box(left, field.box().y(), width, field.box().height()), place, index);
            }
        }
    }

    private void whisker(Series series, int index, double x, int colour) {
        if (!series.low().isEmpty() && !series.low().get(index).isNaN()) {
            double low = field.y(series.low().get(index));
            double high = field.y(series.high().get(index));
            pen.rule(x, low, x, high, colour, false);
            pen.rule(x - 3, low, x + 3, low, colour, false);
            pen.rule(x - 3, high, x + 3, high, colour, false);
        }
    }

    private void addSpot(Pen.Box box, int place, int index) {
        var series = plot.series().get(place);
        var at = plot.x().at(series.x().get(index));
        var text = (series.name().isEmpty() ? "" : series.name() + ", ")
                + (at instanceof Double value ? Figures.alone(value, locale) : at)
                + ": " + Figures.alone(series.y().get(index), locale);
        spots.add(new Spot(box, place, index, text));
    }
}
