package burin.imaging.geometry;

import burin.domain.Region;
import java.util.ArrayList;
import java.util.List;

/**
 * Pixels laid over the whole engraving file. Pixel i covers i to i + 1; dividing by the size gives u along the axis and
 * v around it, both 0 to 1. The size of a reduced grid need not be whole.
 */
public record Grid(double width, double height) {
    public Grid reducedBy(double factor) {
        return new Grid(width / factor, height / factor);
    }

    /** A grid of whole size, the same proportions and about this many pixels. */
    public Grid withArea(double pixels) {
        var reduced = reducedBy(Math.sqrt(area() / pixels));
        return new Grid(Math.max(8, Math.rint(reduced.width)), Math.max(8, Math.rint(reduced.height)));
    }

    public double area() {
        return width * height;
    }

    public int columns() {
        return (int) Math.ceil(width);
    }

    public int rows() {
        return (int) Math.ceil(height);
    }

    public Region bounds() {
        return new Region(0, 0, columns(), rows());
    }

    /** Covers the grid row by row; the last tiles are cut to fit. */
    public List<Region> tiles(int across, int down) {
        var tiles = new ArrayList<Region>();
        for (int y = 0; y < rows(); y += down) {
            for (int x = 0; x < columns(); x += across) {
                tiles.add(new Region(x, y, Math.min(across, columns() - x), Math.min(down, rows() - y)));
            }
        }
        return tiles;
    }

    public List<Region> tiles(int side) {
        return tiles(side, side);
    }

    /** The same area in another grid's pixels. */
    public Region convert(Region region, Grid other) {
        double scaleX = other.width / width;
        double scaleY = other.height / height;
        int x = (int) Math.round(region.x() * scaleX);
        int y = (int) Math.round(region.y() * scaleY);
        return new Region(
                x,
                y,
                Math.max(1, (int) Math.round(region.right() * scaleX) - x),
                Math.max(1, (int) Math.round(region.bottom() * scaleY) - y));
    }
}
