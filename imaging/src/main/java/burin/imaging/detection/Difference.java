package burin.imaging.detection;

import static org.bytedeco.opencv.global.opencv_core.add;
import static org.bytedeco.opencv.global.opencv_imgproc.INTER_NEAREST;
import static org.bytedeco.opencv.global.opencv_imgproc.resize;

import burin.domain.Region;
import burin.imaging.cells.CellModel;
import burin.imaging.numeric.Mats;
import java.util.function.Consumer;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.Size;

/**
 * Scan minus expectation around one region, at scales that double. The finest shows the smallest holes; coarser ones
 * lose the cells and the noise, and show faint wide faults.
 */
final class Difference {
    static final int SCALES = 5;
    /** How far around a region is read, which is about what the coarsest scale smooths over. */
    private static final int HALO = 32;

    /**
     * One scale. Its pixel (i, j) lies on the grid's (window.x + i * step, window.y + j * step).
     *
     * @param values may be changed, and then the coarser scales are made from the changed values
     * @param contexts the {@link Contexts context} of each pixel
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Layer(int scale, Region window, int width, int height, byte[] values, byte[] contexts) {
        int step() {
            return 1 << scale;
        }

        /** The first of this layer's columns that is not left of a grid column. */
        int column(int gridX) {
            return Math.max(0, Math.min(width, (gridX - window.x() + step() - 1) >> scale));
        }

        int row(int gridY) {
            return Math.max(0, Math.min(height, (gridY - window.y() + step() - 1) >> scale));
        }
    }

    private Difference() {}

    /** Shows the visitor each scale in turn, the finest first. */
    static void visit(CellModel cells, Region region, Consumer<Layer> visitor) {
        var recording = cells.recording();
        Mats.scoped(() -> {
            var window = region.grownBy(HALO);
            var pictures = cells.pictures(window);
            var unseen = pictures.unseen();
            var values = Mats.smoothed(Mats.difference(pictures.scan(), pictures.expected()));
            var tones = Mats.halved(pictures.smooth());
            var edges = Mats.blurred(Mats.localRange(tones, 3), 0.7);
            byte[] toneTable = Contexts.toneTable(recording.solidGrey(), recording.blankGrey());
            for (int scale = 0; scale < SCALES; scale++) {
                if (scale > 1) {
                    tones = Mats.halved(tones);
                    edges = Mats.halved(edges);
                }
                var contexts = new Mat();
                add(Mats.lookedUp(tones, toneTable), Mats.lookedUp(edges, Contexts.edgeTable()), contexts);
                contexts = resized(contexts, values);
                if (!unseen.empty()) {
                    contexts.setTo(Mats.grey(Contexts.UNSEEN), resized(unseen, values));
                }
                var layer = new Layer(
                        scale, window, values.cols(), values.rows(), Mats.bytes(values), Mats.bytes(contexts));
                visitor.accept(layer);
                values.data().put(layer.values);
                values = Mats.halved(values);
            }
            return region;
        });
    }

    private static Mat resized(Mat picture, Mat like) {
        var result = new Mat();
        resize(picture, result, new Size(like.cols(), like.rows()), 0, 0, INTER_NEAREST);
        return result;
    }
}
