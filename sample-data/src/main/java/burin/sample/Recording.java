package burin.sample;

import burin.domain.Orientation;
import burin.domain.Region;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One pass of the camera over the surface, rendered a tile at a time. */
final class Recording {
    private static final double OUT_OF_FOCUS = 9;
    /** The rows over which focus is lost and found again. */
    private static final double FOCUS_ROWS = 40;

    private final Engraver engraver;
    private final Warp warp;
    private final Sensor sensor;
    private final List<PieceIndex> flaws;
    private final Traits.Spoilage spoilage;
    private final double blur;

    /** Recording -1 is the photograph that serves as a part's reference. */
    Recording(Traits traits, Engraver engraver, Warp warp, List<PieceIndex> flaws, int recording) {
        this.engraver = engraver;
        this.warp = warp;
        this.flaws = flaws;
        sensor = new Sensor(traits, warp, recording);
        spoilage = recording < 0 ? Traits.Spoilage.NONE : traits.spoilage[recording];
        blur = traits.blur;
    }

    int fileWidth() {
        return warp.orientation.transposed() ? warp.height : warp.width;
    }

    int fileHeight() {
        return warp.orientation.transposed() ? warp.width : warp.height;
    }

    /** The greys, 0 to 1, of a region of the scan file. */
    Raster greys(Region inFile) {
        Orientation orientation = warp.orientation;
        Region turned =
                orientation.transposed() ? new Region(inFile.y(), inFile.x(), inFile.height(), inFile.width()) : inFile;
        var region = new Region(
                orientation.flipsX() ? warp.width - turned.right() : turned.x(),
                orientation.flipsY() ? warp.height - turned.bottom() : turned.y(),
                turned.width(),
                turned.height());
        Raster upright = spoilage.blank() ? new Raster(region) : throughLens(region);
        sensor.expose(upright);
        if (orientation == Orientation.UPRIGHT) {
            return upright;
        }
        var result = new Raster(inFile);
        for (int y = 0; y < region.height(); y++) {
            float[] row = upright.rows[orientation.flipsY() ? region.height() - 1 - y : y];
            for (int x = 0; x < row.length; x++) {
                float grey = row[orientation.flipsX() ? row.length - 1 - x : x];
                if (orientation.transposed()) {
                    result.rows[x][y] = grey;
                } else {
                    result.rows[y][x] = grey;
                }
            }
        }
        return result;
    }

    private Raster throughLens(Region region) {
        double from = spoilage.blurFrom() * warp.height - FOCUS_ROWS;
        double to = spoilage.blurTo() * warp.height + FOCUS_ROWS;
        boolean spoiled = spoilage.blurTo() > spoilage.blurFrom() && region.bottom() > from && region.y() < to;
        Raster darkness = darkness(region.grownBy(Raster.blurReach(Math.max(blur, spoiled ? OUT_OF_FOCUS : 0))));
        sensor.roughen(darkness);
        Raster sharp = darkness.blurred(blur, region);
        if (spoiled) {
            Raster soft = darkness.blurred(OUT_OF_FOCUS, region);
            for (int y = region.y(); y < region.bottom(); y++) {
                double share = Raster.clamp01(Math.min(y - from, to - y) / FOCUS_ROWS);
                for (int x = region.x(); x < region.right(); x++) {
                    sharp.set(x, y, sharp.get(x, y) + share * (soft.get(x, y) - sharp.get(x, y)));
                }
            }
        }
        return sharp;
    }

    private Raster darkness(Region region) {
        var sight = new Sight(warp, region);
        Region seen = sight.seen().grownBy(Engraver.REACH + 2);
        var pieces = new ArrayList<PieceIndex.Placed>();
        flaws.forEach(index -> pieces.addAll(index.touching(seen)));
        Raster mean = engraver.intended(seen);
        for (PieceIndex.Placed placed : pieces) {
            if (placed.piece().inCells()) {
                alterCells(mean, placed);
            }
        }
        var darkness = new Raster(region);
        for (int y = 0; y < region.height(); y++) {
            shadeRow(darkness.rows[y], mean, sight, y);
        }
        for (PieceIndex.Placed placed : pieces) {
            if (!placed.piece().inCells()) {
                mark(darkness, mean, sight, placed);
            }
        }
        return darkness;
    }

    private void shadeRow(float[] row, Raster mean, Sight sight, int y) {
        for (int x = 0; x < row.length; x++) {
            double surfaceX = sight.x(x, y);
            double surfaceY = sight.y(x, y);
            float engraved = engraver.darkness(mean, surfaceX, surfaceY);
            row[x] = engraved + (1 - engraved) * sensor.polish(surfaceX, surfaceY);
        }
    }

    private void alterCells(Raster mean, PieceIndex.Placed placed) {
        Region part = Raster.overlap(placed.bounds(), mean.region).movedBy(0, -placed.shift());
        Raster intended = engraver.intended(part.grownBy(Piece.REACH));
        for (int y = part.y(); y < part.bottom(); y++) {
            for (int x = part.x(); x < part.right(); x++) {
                mean.set(
                        x,
                        y + placed.shift(),
                        placed.piece().effect().at(x + 0.5, y + 0.5, intended.get(x, y), intended));
            }
        }
    }

    private static void mark(Raster darkness, Raster mean, Sight sight, PieceIndex.Placed placed) {
        Region bounds = placed.bounds();
        for (int y = 0; y < darkness.rows.length; y++) {
            float[] row = darkness.rows[y];
            double first = sight.y(0, y);
            double last = sight.y(row.length - 1, y);
            if (Math.max(first, last) < bounds.y() || Math.min(first, last) > bounds.bottom()) {
                continue;
            }
            for (int x = 0; x < row.length; x++) {
                if (bounds.contains(sight.x(x, y), sight.y(x, y))) {
                    row[x] = (float)
                            placed.piece().effect().at(sight.x(x, y), sight.y(x, y) - placed.shift(), row[x], mean);
                }
            }
        }
    }

    /** The surface points that the pixel centres of one tile look at. */
    private static final class Sight {
        private final double[] xOfColumn;
        private final double[] yOfColumn;
        private final double[] xOfRow;
        private final double[] yOfRow;

        Sight(Warp warp, Region tile) {
            xOfColumn = new double[tile.width()];
            yOfColumn = new double[tile.width()];
            xOfRow = new double[tile.height()];
            yOfRow = new double[tile.height()];
            Arrays.setAll(xOfColumn, i -> warp.xOfColumn(tile.x() + i + 0.5));
            Arrays.setAll(yOfColumn, i -> warp.yOfColumn(tile.x() + i + 0.5));
            Arrays.setAll(xOfRow, i -> warp.xOfRow(tile.y() + i + 0.5));
            Arrays.setAll(yOfRow, i -> warp.yOfRow(tile.y() + i + 0.5));
        }

        double x(int column, int row) {
            return xOfColumn[column] + xOfRow[row];
        }

        double y(int column, int row) {
            return yOfColumn[column] + yOfRow[row];
        }

        Region seen() {
            return Raster.covering(
                    least(xOfColumn) + least(xOfRow),
                    least(yOfColumn) + least(yOfRow),
                    most(xOfColumn) + most(xOfRow),
                    most(yOfColumn) + most(yOfRow));
        }

        private static double least(double[] values) {
            return Arrays.stream(values).min().orElseThrow();
        }

        private static double most(double[] values) {
            return Arrays.stream(values).max().orElseThrow();
        }
    }
}
