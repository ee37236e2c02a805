package burin.imaging.detection;

import static org.bytedeco.opencv.global.opencv_core.add;

import burin.domain.Region;
import burin.imaging.cells.CellModel;
import burin.imaging.geometry.Detail;
import burin.imaging.numeric.Mats;
import java.util.function.Consumer;
import org.bytedeco.opencv.opencv_core.Mat;

/**
 * Scan minus expectation around one region, at scales that double. The finest shows the smallest holes; coarser ones
 * lose the cells and the noise, and show faint wide faults.
 */
final class Difference {
    static final int SCALES = 5;
    /** How far around a region is read, which is about what the coarsest scale smooths over. */
    static final int HALO = 32;

    private static final byte[] EDGE_TABLE = Contexts.edgeTable();

    /**
     * One scale. Its pixel (i, j) lies on the grid's (window.x + i * step, window.y + j * step).
     *
     * @param values may be changed, and then the coarser scales are made from the changed values
     * @param contexts the {@link Contexts context} of each pixel
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Layer(int scale, int step, Region window, int width, int height, byte[] values, byte[] contexts) {
        /** The grid's pixels that one of this layer stands for. */
        Region box(int at) {
            return new Region(
                    window.x() + at % width * step - (step - 1) / 2,
                    window.y() + at / width * step - (step - 1) / 2,
                    step,
                    step);
        }

        /** The first of this layer's columns that is not left of a grid column. */
        int column(int gridX) {
            return Math.max(0, Math.min(width, (gridX - window.x() + step - 1) / step));
        }

        int row(int gridY) {
            return Math.max(0, Math.min(height, (gridY - window.y() + step - 1) / step));
        }
    }

    private Difference() {}

    /** Shows the visitor each scale in turn, the finest first. */
    static void visit(CellModel cells, Region region, Consumer<Layer> visitor) {
        var recording = cells.recording();
        int finest = cells.detail().step();
        var window = new Region(
                        region.x(),
                        region.y(),
                        region.width() + region.width() % finest,
                        region.height() + region.height() % finest)
                .grownBy(HALO);
        Mats.scoped(() -> {
            var pictures = cells.pictures(window);
            var unseen = pictures.unseen();
            var values = Mats.difference(pictures.scan(), pictures.expected());
            var tones = pictures.smooth();
            if (cells.detail() == Detail.FULL) {
                values = Mats.smoothed(values);
                tones = Mats.halved(tones);
            }
            var edges = Mats.binomial(Mats.localRange(tones, 3), 3);
            byte[] toneTable = Contexts.toneTable(recording.solidGrey(), recording.blankGrey());
            var classes = classes(tones, edges, toneTable);
            for (int scale = 0; scale < SCALES; scale++) {
                if (scale > 1) {
                    tones = Mats.halved(tones);
                    edges = Mats.halved(edges);
                    classes = classes(tones, edges, toneTable);
                }
                var contexts = Mats.resized(classes, values);
                if (!unseen.empty()) {
                    contexts.setTo(Mats.grey(Contexts.UNSEEN), Mats.resized(unseen, values));
                }
                int step = Math.max(finest, 1 << scale);
                var layer = new Layer(
                        scale, step, window, values.cols(), values.rows(), Mats.bytes(values), Mats.bytes(contexts));
                visitor.accept(layer);
                values.data().put(layer.values);
                values = step > 1 << scale ? Mats.blurredHalf(values, 1) : Mats.halved(values);
            }
            return region;
        });
    }

    private static Mat classes(Mat tones, Mat edges, byte[] toneTable) {
        var classes = new Mat();
        add(Mats.lookedUp(tones, toneTable), Mats.lookedUp(edges, EDGE_TABLE), classes);
        return classes;
    }
}
