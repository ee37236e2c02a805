package burin.inspection;

import burin.domain.Progress;
import burin.imaging.io.TiledImage;
import java.nio.file.Path;

/** Saves an image as Burin reads it: upright, 8-bit grey. */
public final class Conversion {
    private Conversion() {}

    /** Returns how many pages the image has; the first is saved. */
    public static int toPng(Path image, Path png, Path scratchFolder, Progress progress) {
        try (var tiled = TiledImage.open(image, scratchFolder, progress.part(0, 0.3))) {
            tiled.writePng(png, progress.part(0.3, 1));
            return tiled.pages();
        }
    }
}
