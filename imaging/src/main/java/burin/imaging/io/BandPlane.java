package burin.imaging.io;

import burin.domain.Region;

/** A picture that is filled in bands of whole rows. */
abstract class BandPlane extends Plane {
    static final int BAND_ROWS = 64;

    BandPlane(int width, int height) {
        super(width, height);
    }

    final int bands() {
        return ceilDiv(height(), BAND_ROWS);
    }

    final Region band(int index) {
        return new Region(0, index * BAND_ROWS, width(), Math.min(BAND_ROWS, height() - index * BAND_ROWS));
    }

    /** Stores full-width rows from the start of the array. Threads may write different rows at once. */
    abstract void write(int top, int rows, byte[] pixels);
}
