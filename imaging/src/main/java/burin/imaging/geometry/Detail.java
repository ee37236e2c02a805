package burin.imaging.geometry;

/** How finely a window of the grid is rendered. */
public enum Detail {
    FULL(1),

    /** Smoothed as for the finest comparison, and then only every other pixel of every other row. */
    HALF(2);

    private final int step;

    Detail(int step) {
        this.step = step;
    }

    /** Pixel i of a picture lies on pixel i * step of its window. */
    public int step() {
        return step;
    }
}
