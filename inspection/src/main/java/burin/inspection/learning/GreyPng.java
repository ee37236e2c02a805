package burin.inspection.learning;

import burin.domain.InputException;
import burin.domain.Patch;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Saves small pictures. */
final class GreyPng {
    private GreyPng() {}

    /** Creates the file's folder if need be. */
    static void write(Patch patch, Path file) {
        var image = new BufferedImage(patch.width(), patch.height(), BufferedImage.TYPE_BYTE_GRAY);
        image.getRaster().setDataElements(0, 0, patch.width(), patch.height(), patch.pixels());
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            try (var bytes = Files.newOutputStream(file);
                    var out = new MemoryCacheImageOutputStream(bytes)) {
                ImageIO.write(image, "png", out);
            }
        } catch (IOException e) {
            throw new InputException(file + " cannot be written. Choose a writable folder with free space.", e);
        }
    }
}
