package burin.imaging.cells;

/** The expected and the scanned pixels of one window. */
@SuppressWarnings("ArrayRecordComponent")
record Sight(int width, int height, byte[] expected, byte[] scan) {
    private static final int LARGEST_DIFFERENCE = 90;

    /** Limited, so that a defect has little say in what is learned. */
    int difference(int at) {
        return Math.max(-LARGEST_DIFFERENCE, Math.min(LARGEST_DIFFERENCE, (scan[at] & 0xff) - (expected[at] & 0xff)));
    }
}
