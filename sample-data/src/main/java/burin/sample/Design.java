package burin.sample;

import burin.domain.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The artwork: a grid of panels, each painted on demand from its own seed, so that no size needs more memory. */
final class Design {
    private static final int[] BAYER = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    private static final int[] CLUSTERED = {12, 5, 6, 13, 4, 0, 1, 7, 11, 3, 2, 8, 15, 10, 9, 14};
    /** The share of a panel that its text covers, roughly. */
    private static final double TEXT_COVERAGE = 0.12;

    final int width;
    final int height;
    final int fileWidth;
    final int fileHeight;
    final boolean wraps;
    private final Traits traits;
    private final long seed;
    private final Panels panels;
    private final Tracks tracks;
    private final int[] dither;
    private final Ink background;
    private final int copiesAcross;
    private final int copiesAround;
    /** The first copy, in file pixels, so that all copies are sampled alike. */
    private final Region copy;

    private final int columns;
    private final int rows;
    private final double filledShare;
    private final Box mark;
    private final List<Consumer<Canvas>> overprints = new ArrayList<>();

    Design(Traits traits) {
        this.traits = traits;
        var dice = new Dice(traits.seed, "design");
        seed = dice.seed();
        wraps = traits.subject == Subject.CYLINDER;
        boolean repeats = traits.layout == Layout.STEP_AND_REPEAT;
        copiesAcross = repeats ? copies(traits.copiesAcross, traits.width, dice) : 1;
        copiesAround = repeats ? copies(traits.copiesAround, traits.height, dice) : 1;
        width = traits.width;
        height = traits.height - traits.height % copiesAround;
        fileHeight = copiesAround * (int) Math.round(height * traits.fileScaleY / copiesAround);
        fileWidth = (int) Math.round(width * scaleY() * traits.fileScaleX / traits.fileScaleY);
        double coarsest = Math.min(traits.fileScaleX, traits.fileScaleY);
        boolean tints = traits.tones == FileTones.EIGHT_BIT || (traits.tones == FileTones.DITHERED && coarsest >= 1);
        panels = new Panels(tints, Math.max(Math.max(2, 0.4 * traits.cellPitch), 1.2 / coarsest));
        tracks = Tracks.draw(dice);
        dither = dice.chance(0.5) ? BAYER : CLUSTERED;
        background = tints ? Ink.photograph(0.06, dice) : Ink.even(1);

        double markSize = Math.min(dice.between(70, 150), Math.max(48, 0.07 * width));
        double gutter = markSize * dice.between(0.75, 1.1);
        double otherGutter = Math.min(gutter, width * dice.between(0, 0.04));
        boolean markLeft = dice.chance(0.5);
        double markY = dice.between(markSize, height - markSize);
        mark = Box.around(markLeft ? gutter / 2 : width - gutter / 2, markY, markSize / 2, markSize);
        copy = new Region(
                (int) ((markLeft ? gutter : otherGutter) * scaleX()),
                wraps && dice.chance(0.6) ? dice.whole(0, fileHeight / copiesAround - 1) : 0,
                (int) ((width - gutter - otherGutter) * scaleX() / copiesAcross),
                fileHeight / copiesAround);
        double panelSize = Math.min(dice.scaleBetween(260, 750), Math.sqrt((double) width * height) / 2.6);
        columns = (int) Math.max(1, Math.round(copyWidth() / panelSize / dice.between(1, 1.4)));
        rows = (int) Math.max(columns == 1 ? 2 : 1, Math.round(copyHeight() / panelSize));
        filledShare = switch (traits.layout) {
            case NEARLY_BLANK -> traits.sparseCoverage / TEXT_COVERAGE;
            case FULLY_COVERED -> tints ? dice.between(0.25, 0.6) : 0.8;
            default -> dice.between(0.75, 1);
        };
    }

    private static int copies(int pinned, int length, Dice dice) {
        int drawn = dice.whole(2, Math.max(2, Math.min(8, length / 600)));
        return pinned > 0 ? pinned : drawn;
    }

    /** File pixels per surface pixel. */
    double scaleX() {
        return (double) fileWidth / width;
    }

    double scaleY() {
        return (double) fileHeight / height;
    }

    Region firstCopy() {
        return copy;
    }

    /** Adds something on top of the artwork. Only for use before any image is written. */
    void overprint(Consumer<Canvas> painter) {
        overprints.add(painter);
    }

    /** A random point, in a panel that holds something if one is soon found. */
    Point pointInPanel(Dice dice) {
        int panel = 0;
        for (int attempt = 0; attempt == 0 || (attempt < 300 && !filled(panel)); attempt++) {
            panel = dice.whole(0, columns * rows - 1);
        }
        Box box = panelBox(panel % columns, panel / columns).scaled(panelScale());
        double x = copyLeft(dice.whole(0, copiesAcross - 1)) + dice.between(box.x(), box.right());
        double y = copyTop(dice.whole(0, copiesAround - 1)) + dice.between(box.y(), box.bottom());
        return new Point(x, y % height);
    }

    /** The tones of the engraving file over a region of its pixels. */
    Raster fileTones(Region region) {
        if (traits.tones == FileTones.EIGHT_BIT) {
            return paint(region, scaleX(), scaleY(), 1 / Math.sqrt(scaleX() * scaleY()));
        }
        Raster raster = paint(region, scaleX(), scaleY(), 1e-3);
        for (int y = region.y(); y < region.bottom(); y++) {
            int ditherRow = 4 * (Math.floorMod(y - copy.y(), copy.height()) & 3);
            int inCopy = Math.floorMod(region.x() - copy.x(), copy.width());
            float[] row = raster.rows[y - region.y()];
            for (int i = 0; i < row.length; i++) {
                row[i] = 16 * row[i] > dither[ditherRow + (inCopy & 3)] + 0.5f ? 1 : 0;
                inCopy = inCopy + 1 == copy.width() ? 0 : inCopy + 1;
            }
        }
        return raster;
    }

    /** The tones that the engraver is given, over a region of the surface. */
    Raster tones(Region region) {
        if (traits.tones == FileTones.EIGHT_BIT || Math.min(traits.fileScaleX, traits.fileScaleY) >= 1) {
            return paint(region, 1, 1, 1);
        }
        // The steps of a coarse one-bit file are engraved with it.
        double scaleX = scaleX();
        double scaleY = scaleY();
        Raster file = fileTones(Raster.covering(
                        region.x() * scaleX, region.y() * scaleY, region.right() * scaleX, region.bottom() * scaleY)
                .grownBy(2));
        var raster = new Raster(region);
        for (int y = region.y(); y < region.bottom(); y++) {
            for (int x = region.x(); x < region.right(); x++) {
                raster.set(x, y, file.at((x + 0.5) * scaleX, (y + 0.5) * scaleY));
            }
        }
        return raster;
    }

    private Raster paint(Region region, double scaleX, double scaleY, double edgeWidth) {
        var raster = new Raster(region);
        var view = new Box(region.x() / scaleX, region.y() / scaleY, region.width() / scaleX, region.height() / scaleY);
        var canvas = new Canvas(raster, view, edgeWidth);
        int firstTurn = wraps ? (int) Math.floor(view.y() / height) - 1 : 0;
        int lastTurn = wraps ? (int) Math.floor(view.bottom() / height) + 1 : 0;
        if (traits.layout == Layout.TRACKS) {
            tracks.paint(canvas);
        } else {
            for (int turn = firstTurn; turn <= lastTurn; turn++) {
                paintTurn(canvas.movedBy(0, (double) turn * height));
            }
        }
        for (int turn = firstTurn; turn <= lastTurn; turn++) {
            for (Consumer<Canvas> overprint : overprints) {
                overprint.accept(canvas.movedBy(0, (double) turn * height));
            }
        }
        return raster;
    }

    private void paintTurn(Canvas canvas) {
        if (traits.layout == Layout.FULLY_COVERED) {
            // Reaching past the turn's start leaves no pale hairline where the picture meets itself.
            var all = new Box(0, wraps ? copyTop(0) - 4 : 0, width, wraps ? height + 4 : height);
            canvas.fill(all, Outline.rounded(all, 0), background);
        } else if (canvas.shows(mark)) {
            var flag = new Box(mark.x(), mark.y(), mark.width(), 0.55 * mark.height());
            canvas.fill(flag, Outline.wedge(flag), Ink.even(1));
            canvas.fill(new Box(mark.x(), mark.y(), 0.2 * mark.width(), mark.height()), 1);
            canvas.fill(
                    new Box(mark.x(), mark.bottom() - 0.2 * mark.width(), 0.7 * mark.width(), 0.2 * mark.width()), 1);
        }
        for (int around = 0; around < copiesAround; around++) {
            for (int across = 0; across < copiesAcross; across++) {
                paintCopy(canvas.movedBy(copyLeft(across), copyTop(around)));
            }
        }
    }

    private void paintCopy(Canvas canvas) {
        Box view = canvas.view().inset(-30);
        int firstRow = Math.max(0, (int) (view.y() * rows / copyHeight()));
        int firstColumn = Math.max(0, (int) (view.x() * columns / copyWidth()));
        for (int row = firstRow; row < Math.min(rows, view.bottom() * rows / copyHeight()); row++) {
            for (int column = firstColumn; column < Math.min(columns, view.right() * columns / copyWidth()); column++) {
                if (filled(row * columns + column)) {
                    paintPanel(canvas, panelBox(column, row), new Dice(seed, column, row));
                }
            }
        }
    }

    private void paintPanel(Canvas canvas, Box cell, Dice dice) {
        Box box = cell.scaled(panelScale());
        double boxWidth = box.width() * dice.between(0.76, 0.95);
        double boxHeight = box.height() * dice.between(0.76, 0.95);
        box = new Box(
                dice.between(box.x(), box.right() - boxWidth),
                dice.between(box.y(), box.bottom() - boxHeight),
                boxWidth,
                boxHeight);
        if (traits.layout == Layout.NEARLY_BLANK) {
            panels.text(canvas, box, false, dice);
        } else if (traits.layout == Layout.FULLY_COVERED && !panels.tints() && dice.chance(0.7)) {
            panels.text(canvas, box, true, dice);
        } else if (traits.layout == Layout.FULLY_COVERED) {
            canvas.fill(box, 0);
            panels.paint(canvas, box.scaled(0.9), dice);
        } else if (cell.x() == 0 && cell.y() == 0) {
            // Every design has some text, which no flip or turn maps onto itself.
            panels.text(canvas, box, false, dice);
        } else {
            panels.paint(canvas, box, dice);
        }
    }

    private int filledPanels() {
        return (int) Math.max(2, Math.round(filledShare * columns * rows));
    }

    /** A prime stride scatters the filled panels and keeps their number exact. */
    private boolean filled(int panel) {
        return panel * 1_000_003L % ((long) columns * rows) < filledPanels();
    }

    /** Below 1 where even the fewest panels would cover too much. */
    private double panelScale() {
        return Math.min(0.97, Math.sqrt(filledShare * columns * rows / filledPanels()));
    }

    private Box panelBox(int column, int row) {
        double panelWidth = copyWidth() / columns;
        double panelHeight = copyHeight() / rows;
        return new Box(column * panelWidth, row * panelHeight, panelWidth, panelHeight);
    }

    private double copyLeft(int across) {
        return (copy.x() + across * copy.width()) / scaleX();
    }

    private double copyTop(int around) {
        return (copy.y() + around * copy.height()) / scaleY();
    }

    private double copyWidth() {
        return copy.width() / scaleX();
    }

    private double copyHeight() {
        return copy.height() / scaleY();
    }
}
