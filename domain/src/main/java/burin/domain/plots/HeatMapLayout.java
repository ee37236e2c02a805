package burin.domain.plots;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Draws a heat map and its key. */
final class HeatMapLayout {
    static final double KEY_WIDTH = 76;

    /** Beyond this many, cells are the pixels of a picture and cannot be pointed at. */
    private static final int MOST_CELLS = 2500;

    private static final int KEY_SHADES = 64;

    private final Plot plot;
    private final HeatMap map;
    private final Palette palette;
    private final Locale locale;
    private final Pen pen;
    private final Scale scale;

    HeatMapLayout(Plot plot, HeatMap map, Palette palette, Locale locale, Pen pen) {
        this.plot = plot;
        this.map = map;
        this.palette = palette;
        this.locale = locale;
        this.pen = pen;
        scale = new Scale(Axis.linear(map.label()), map.values(), 4, locale);
    }

    List<Spot> draw(Pen.Box box, Pen.Type type) {
        key(box, type);
        if (map.values().size() <= MOST_CELLS) {
            return cells(box, type);
        }
        var pixels = new int[map.values().size()];
        for (int row = 0; row < map.rows(); row++) {
            for (int column = 0; column < map.columns(); column++) {
                pixels[fromTop(row) * map.columns() + fromLeft(column)] = colour(map.value(row, column));
            }
        }
        pen.picture(pixels, map.columns(), box);
        return List.of();
    }

    private int fromTop(int row) {
        return plot.y().reversed() ? row : map.rows() - 1 - row;
    }

    private int fromLeft(int column) {
        return plot.x().reversed() ? map.columns() - 1 - column : column;
    }

    private int colour(double value) {
        return Double.isFinite(value) ? palette.heat(scale.share(value)) : palette.paper();
    }

    private List<Spot> cells(Pen.Box box, Pen.Type type) {
        double width = box.width() / map.columns();
        double height = box.height() / map.rows();
        int decimals = Figures.decimalsFor(map.values());
        var texts = map.values().stream()
                .map(value -> Figures.fixed(value, decimals, locale))
                .toList();
        boolean printed = height >= 13 && texts.stream().allMatch(text -> type.width(text) < width - 2);
        var spots = new ArrayList<Spot>();
        for (int row = 0; row < map.rows(); row++) {
            for (int column = 0; column < map.columns(); column++) {
                double value = map.value(row, column);
                var text = texts.get(row * map.columns() + column);
                var cell =
                        new Pen.Box(box.x() + fromLeft(column) * width, box.y() + fromTop(row) * height, width, height);
                double gap = Math.min(1, Math.min(width, height) / 12);
                pen.box(new Pen.Box(cell.x(), cell.y(), width - gap, height - gap), colour(value));
                if (printed) {
                    int ink =
                            scale.share(value) > 0.55 ? palette.paper() : value == 0 ? palette.muted() : palette.ink();
                    pen.text(
                            text,
                            cell.x() + width / 2,
                            cell.y() + height / 2 + 4,
                            type.coloured(ink).anchored(0.5));
                }
                spots.add(new Spot(cell, row, column, name(plot.y(), row) + name(plot.x(), column) + text));
            }
        }
        return spots;
    }

    private static String name(Axis axis, int index) {
        return axis.categories().isEmpty() ? "" : (axis.label() + " " + axis.at(index)).strip() + " · ";
    }

    private void key(Pen.Box box, Pen.Type type) {
        var shades = IntStream.range(0, KEY_SHADES)
                .map(shade -> palette.heat(1 - shade / (KEY_SHADES - 1.0)))
                .toArray();
        pen.picture(shades, 1, new Pen.Box(box.right() + 10, box.y(), 10, box.height()));
        for (var tick : scale.ticks()) {
            pen.text(tick.label(), box.right() + 24, box.bottom() - box.height() * scale.share(tick.value()) + 4, type);
        }
        pen.text(
                type.fitted(map.label(), box.height()),
                box.right() + Math.min(KEY_WIDTH + 4, 38 + scale.widestLabel(type)),
                box.y() + box.height() / 2,
                type.anchored(0.5).turned(90));
    }
}
