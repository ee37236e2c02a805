package burin.inspection;

import burin.domain.Progress;
import burin.domain.Region;
import burin.domain.WholeFile;
import burin.imaging.io.TiledImage;
import java.awt.Image;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import java.awt.image.RenderedImage;
import java.awt.image.SampleModel;
import java.awt.image.WritableRaster;
import java.nio.file.Path;
import java.util.Vector;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** Saves an image as Burin reads it: upright, 8-bit grey. */
public final class Conversion {
    private Conversion() {}

    public static void toPng(Path image, Path png, Path scratchFolder, Progress progress) {
        try (var tiled = TiledImage.open(image, scratchFolder, progress.part(0, 0.3))) {
            var rows = new Rows(tiled, progress.part(0.3, 1));
            WholeFile.write(png, file -> ImageIO.write(rows, "png", file.toFile()));
        }
    }

    /** An image whose tiles are its rows. The PNG writer asks for one at a time, so any size fits in memory. */
    private record Rows(TiledImage image, Progress progress) implements RenderedImage {
        private static final ColorModel GREY = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY).getColorModel();

        @Override
        public Raster getData(Rectangle area) {
            progress.report(Progress.Stage.SAVING, area.y / (double) getHeight());
            var pixels = image.read(0, new Region(area.x, area.y, area.width, area.height))
                    .pixels();
            return Raster.createRaster(
                    GREY.createCompatibleSampleModel(area.width, area.height),
                    new DataBufferByte(pixels, pixels.length),
                    new Point(area.x, area.y));
        }

        @Override
        public Raster getData() {
            return getData(new Rectangle(getWidth(), getHeight()));
        }

        @Override
        public Raster getTile(int column, int row) {
            return getData(new Rectangle(0, row, getWidth(), 1));
        }

        @Override
        public WritableRaster copyData(WritableRaster target) {
            target.setRect(getData(target.getBounds()));
            return target;
        }

        @Override
        public ColorModel getColorModel() {
            return GREY;
        }

        @Override
        public SampleModel getSampleModel() {
            return GREY.createCompatibleSampleModel(getWidth(), 1);
        }

        @Override
        public int getWidth() {
            return image.width();
        }

        @Override
        public int getHeight() {
            return image.height();
        }

        @Override
        public int getTileWidth() {
            return getWidth();
        }

        @Override
        public int getTileHeight() {
            return 1;
        }

        @Override
        public int getNumXTiles() {
            return 1;
        }

        @Override
        public int getNumYTiles() {
            return getHeight();
        }

        @Override
        public int getMinX() {
            return 0;
        }

        @Override
        public int getMinY() {
            return 0;
        }

        @Override
        public int getMinTileX() {
            return 0;
        }

        @Override
        public int getMinTileY() {
            return 0;
        }

        @Override
        public int getTileGridXOffset() {
            return 0;
        }

        @Override
        public int getTileGridYOffset() {
            return 0;
        }

        @Override
        public @Nullable Vector<RenderedImage> getSources() {
            return null;
        }

        @Override
        public Object getProperty(String name) {
            return Image.UndefinedProperty;
        }

        @Override
        public String[] getPropertyNames() {
            return new String[0];
        }
    }
}
