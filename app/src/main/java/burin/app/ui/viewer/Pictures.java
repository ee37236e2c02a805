package burin.app.ui.viewer;

import burin.domain.Finding;
import burin.domain.Patch;
import burin.domain.plots.Ramp;
import java.util.function.IntUnaryOperator;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** Turns patches into screen images, on any thread. */
public final class Pictures {

    private Pictures() {}

    /** One layer of a finding's stored crops. */
    public static Image of(Finding finding, Layer layer, boolean otherRecording) {
        var crops = finding.candidate().crops();
        var other = crops.otherScan();
        var scan = otherRecording && other != null ? other : crops.scan();
        return switch (layer) {
            case SCAN -> grey(scan);
            case ENGRAVING -> grey(crops.engraving());
            case DIFFERENCE -> difference(scan, crops.engraving());
            case HEATMAP -> heat(crops.scan(), finding.heatmap());
        };
    }

    /** The colours of the difference or the heatmap, from one end of its scale to the other. */
    public static Image legend(Layer layer) {
        var ramp = layer == Layer.HEATMAP ? Ramp.HEAT : Ramp.DIFFERENCE;
        return image(Ramp.LEVELS, Ramp.LEVELS / 5, i -> ramp.at(i % Ramp.LEVELS));
    }

    public static Image grey(Patch patch) {
        var pixels = patch.pixels();
        return image(patch.width(), patch.height(), i -> 0xff000000 | 0x010101 * (pixels[i] & 0xff));
    }

    /** Dark blue where the scan is darker than it should be, pale yellow where it is lighter. */
    static Image difference(Patch scan, Patch expected) {
        var seen = scan.pixels();
        var wanted = expected.pixels();
        return image(
                scan.width(),
                scan.height(),
                i -> Ramp.DIFFERENCE.at(Math.max(0, Math.min(255, 128 + (seen[i] & 0xff) - (wanted[i] & 0xff)))));
    }

    /** The scan shines through faintly where the heatmap is cold. */
    private static Image heat(Patch scan, Patch heatmap) {
        var grey = scan.pixels();
        var heat = heatmap.pixels();
        return image(scan.width(), scan.height(), i -> {
            int level = heat[i] & 0xff;
            int shine = (grey[i] & 0xff) * (255 - level) / 768;
            int colour = Ramp.HEAT.at(level);
            return argb((colour >> 16 & 0xff) + shine, (colour >> 8 & 0xff) + shine, (colour & 0xff) + shine);
        });
    }

    private static Image image(int width, int height, IntUnaryOperator colourAt) {
        var colours = new int[width * height];
        for (int i = 0; i < colours.length; i++) {
            colours[i] = colourAt.applyAsInt(i);
        }
        var image = new WritableImage(width, height);
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), colours, 0, width);
        return image;
    }

    private static int argb(int red, int green, int blue) {
        return 0xff000000 | Math.min(255, red) << 16 | Math.min(255, green) << 8 | Math.min(255, blue);
    }
}
