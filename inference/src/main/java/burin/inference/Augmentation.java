package burin.inference;

import burin.domain.Orientation;
import java.util.random.RandomGenerator;

/**
 * A change to a view that leaves its label true.
 *
 * @param gain of both pictures, about mid-grey
 * @param offset added to both pictures, in grey levels
 * @param scanOffset added to the scan alone
 */
record Augmentation(Orientation orientation, int shiftX, int shiftY, float gain, float offset, float scanOffset) {
    static final Augmentation NONE = new Augmentation(Orientation.UPRIGHT, 0, 0, 1, 0, 0);
    static final float MID_GREY = 130;

    static Augmentation drawn(RandomGenerator random) {
        return new Augmentation(
                Orientation.of(random.nextBoolean(), random.nextBoolean(), random.nextBoolean()),
                random.nextInt(-2, 3),
                random.nextInt(-2, 3),
                random.nextFloat(0.85f, 1.15f),
                random.nextFloat(-10, 10),
                random.nextFloat(-2, 2));
    }

    /** The index of the view's pixel that appears at this place. */
    int source(int x, int y, int side) {
        int column = Math.max(0, Math.min(side - 1, (orientation.flipsX() ? side - 1 - x : x) + shiftX));
        int row = Math.max(0, Math.min(side - 1, (orientation.flipsY() ? side - 1 - y : y) + shiftY));
        return orientation.transposed() ? column * side + row : row * side + column;
    }

    /** Grey levels above mid-grey. */
    float engraving(View view, int index) {
        return ((view.engraving().pixels()[index] & 0xff) - MID_GREY) * gain + offset;
    }

    /** Grey levels above mid-grey. */
    float scan(View view, int index) {
        return ((view.scan().pixels()[index] & 0xff) - MID_GREY) * gain + offset + scanOffset;
    }
}
