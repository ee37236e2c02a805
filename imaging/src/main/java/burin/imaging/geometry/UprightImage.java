package burin.imaging.geometry;

import static org.bytedeco.opencv.global.opencv_core.CV_8U;
import static org.bytedeco.opencv.global.opencv_core.transpose;

import burin.domain.Orientation;
import burin.domain.Region;
import burin.imaging.io.TiledImage;
import burin.imaging.numeric.Mats;
import org.bytedeco.opencv.opencv_core.Mat;

/** An image turned and flipped so that it lies as the engraving file does. */
public record UprightImage(TiledImage image, Orientation orientation) {
    public int width() {
        return width(0);
    }

    public int height() {
        return height(0);
    }

    /** Where an upright position lies in the file. */
    public Point inFile(Point upright) {
        var unflipped = flipped(upright);
        return orientation.transposed() ? new Point(unflipped.y(), unflipped.x()) : unflipped;
    }

    public Point fromFile(Point inFile) {
        return flipped(orientation.transposed() ? new Point(inFile.y(), inFile.x()) : inFile);
    }

    int width(int level) {
        return orientation.transposed() ? image.height(level) : image.width(level);
    }

    int height(int level) {
        return orientation.transposed() ? image.width(level) : image.height(level);
    }

    /** Where the image starts at a level. Sizes are rounded up there, and a flip brings the excess to the front. */
    Point origin(int level) {
        double factor = 1 << level;
        return new Point(
                orientation.flipsX() ? width(level) - width() / factor : 0,
                orientation.flipsY() ? height(level) - height() / factor : 0);
    }

    Mat read(int level, Region region) {
        int x = orientation.flipsX() ? width(level) - region.right() : region.x();
        int y = orientation.flipsY() ? height(level) - region.bottom() : region.y();
        Mat pixels;
        if (orientation.transposed()) {
            pixels = new Mat();
            transpose(stored(level, new Region(y, x, region.height(), region.width())), pixels);
        } else {
            pixels = stored(level, new Region(x, y, region.width(), region.height()));
        }
        return Mats.flipped(pixels, orientation.flipsX(), orientation.flipsY());
    }

    private Mat stored(int level, Region region) {
        var pixels = new Mat(region.height(), region.width(), CV_8U);
        image.read(level, region, pixels.data().capacity(region.areaPixels()).asByteBuffer());
        return pixels;
    }

    private Point flipped(Point point) {
        return new Point(
                orientation.flipsX() ? width() - point.x() : point.x(),
                orientation.flipsY() ? height() - point.y() : point.y());
    }
}
