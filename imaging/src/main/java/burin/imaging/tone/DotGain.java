package burin.imaging.tone;

import static org.bytedeco.opencv.global.opencv_core.addWeighted;
import static org.bytedeco.opencv.global.opencv_core.sumElems;
import static org.bytedeco.opencv.global.opencv_imgproc.MORPH_CROSS;
import static org.bytedeco.opencv.global.opencv_imgproc.dilate;
import static org.bytedeco.opencv.global.opencv_imgproc.erode;
import static org.bytedeco.opencv.global.opencv_imgproc.getStructuringElement;

import burin.domain.Region;
import burin.imaging.numeric.Mats;
import burin.imaging.numeric.Quantiles;
import burin.imaging.registration.Probe;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Size;

/** Engraving comes out bolder or thinner than its file. The gain is how many pixels each edge moves into the blank. */
final class DotGain {
    private static final double LARGEST = 2;
    private static final int PLACES = 48;
    private static final int SIDE = 64;

    private DotGain() {}

    /** Compares the amount of engraving around crisp edges, which blur leaves unchanged. */
    static double measure(Recording withoutGain) {
        var registration = withoutGain.registration();
        var grid = withoutGain.grid();
        var crisp = registration.probes().stream()
                .filter(probe -> probe.blur().isPresent())
                .toList();
        var gains = Quantiles.spread(crisp, PLACES).parallelStream()
                .mapToDouble(probe -> Mats.scoped(() -> {
                    var place = around(probe, withoutGain);
                    var toned = withoutGain.toned(grid, place);
                    double perPixel = sum(toned) - sum(applied(toned, 1));
                    return (sum(withoutGain.expected(grid, place)) - sum(withoutGain.scan(grid, place)))
                            / (perPixel + 1);
                }));
        return Quantiles.clamp(Quantiles.median(gains, 0), -LARGEST, LARGEST);
    }

    /** How many pixels to each side {@link #applied} reads. */
    static int reach(double gain) {
        return (int) Math.ceil(Math.abs(gain));
    }

    static Mat applied(Mat picture, double gain) {
        var result = picture;
        for (double left = Math.abs(gain); left > 0.05; left--) {
            var moved = new Mat();
            var neighbours = getStructuringElement(MORPH_CROSS, new Size(3, 3));
            if (gain > 0) {
                erode(result, moved, neighbours);
            } else {
                dilate(result, moved, neighbours);
            }
            if (left < 1) {
                addWeighted(moved, left, result, 1 - left, 0, moved);
            }
            result = moved;
        }
        return result;
    }

    private static Region around(Probe probe, Recording recording) {
        var grid = recording.grid();
        return new Region(
                (int) (probe.u() * grid.width()) - SIDE / 2,
                (int) (probe.v() * grid.height()) - SIDE / 4,
                SIDE,
                SIDE / 2);
    }

    private static double sum(Mat picture) {
        return sumElems(picture).get(0);
    }
}
