package burin.app.ui.viewer;

import burin.domain.Finding;
import burin.domain.Patch;
import java.util.function.IntUnaryOperator;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;

/** Turns patches into screen images, on any thread. Both colour scales are fixed and rise in lightness. */
public final class Pictures {
    private static final int[] DIFFERENCE = ramp("#020a3c", "#1c50b4", "#70757c", "#f0b454", "#fffbe0");
    private static final int[] HEAT = ramp("#000004", "#56106e", "#bc3754", "#f98e09", "#fcffa4");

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
        var ramp = layer == Layer.HEATMAP ? HEAT : DIFFERENCE;
        return image(ramp.length, ramp.length / 5, i -> ramp[i % ramp.length]);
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
                i -> DIFFERENCE[Math.max(0, Math.min(255, 128 + (seen[i] & 0xff) - (wanted[i] & 0xff)))]);
    }

    /** The scan shines through faintly where the heatmap is cold. */
    private static Image heat(Patch scan, Patch heatmap) {
        var grey = scan.pixels();
        var heat = heatmap.pixels();
        return image(scan.width(), scan.height(), i -> {
            int level = heat[i] & 0xff;
            int shine = (grey[i] & 0xff) * (255 - level) / 768;
            int colour = HEAT[level];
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

    private static int[] ramp(String... stops) {
        var ramp = new int[256];
        for (int i = 0; i < ramp.length; i++) {
            double position = i / 256.0 * (stops.length - 1);
            int stop = (int) position;
            var colour = Color.web(stops[stop]).interpolate(Color.web(stops[stop + 1]), position - stop);
            ramp[i] = argb(
                    (int) (255 * colour.getRed()), (int) (255 * colour.getGreen()), (int) (255 * colour.getBlue()));
        }
        return ramp;
    }

    private static int argb(int red, int green, int blue) {
        return 0xff000000 | Math.min(255, red) << 16 | Math.min(255, green) << 8 | Math.min(255, blue);
    }
}
