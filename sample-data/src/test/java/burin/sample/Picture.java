package burin.sample;

import burin.domain.Region;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** A written file as the JDK's own TIFF reader sees it. */
record Picture(BufferedImage image) {
    static Picture read(Path file) throws IOException {
        return new Picture(ImageIO.read(file.toFile()));
    }

    int width() {
        return image.getWidth();
    }

    int height() {
        return image.getHeight();
    }

    int at(double x, double y) {
        return image.getRaster().getSample((int) x, (int) y, 0);
    }

    int[] samples(Region region) {
        return image.getRaster().getSamples(region.x(), region.y(), region.width(), region.height(), 0, (int[]) null);
    }

    int[] samples() {
        return samples(new Region(0, 0, width(), height()));
    }

    /** The sum of squared steps between neighbours along a row. */
    double sharpness(int y) {
        double sum = 0;
        for (int x = 1; x < width(); x++) {
            sum += Math.pow(at(x, y) - at(x - 1, y), 2);
        }
        return sum;
    }
}
