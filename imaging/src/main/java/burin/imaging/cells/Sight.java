package burin.imaging.cells;

import burin.imaging.numeric.Mats;
import org.bytedeco.opencv.opencv_core.Mat;

/** The expected pixels of one window, and by how much the scanned ones differ. */
@SuppressWarnings("ArrayRecordComponent")
record Sight(int width, int height, byte[] expected, byte[] differences) {
    private static final int LARGEST_DIFFERENCE = 90;
    private static final byte[] LIMITED = new byte[256];

    static {
        for (int i = 0; i < LIMITED.length; i++) {
            LIMITED[i] = (byte) Math.max(-LARGEST_DIFFERENCE, Math.min(LARGEST_DIFFERENCE, i - Mats.NO_DIFFERENCE));
        }
    }

    /** Differences are limited, so that a defect has little say in what is learned. */
    static Sight of(Mat expected, Mat scan) {
        var differences = Mats.lookedUp(Mats.difference(scan, expected), LIMITED);
        return new Sight(expected.cols(), expected.rows(), Mats.bytes(expected), Mats.bytes(differences));
    }
}
