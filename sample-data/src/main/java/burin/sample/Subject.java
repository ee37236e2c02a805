package burin.sample;

import burin.domain.Shape;

/** What is inspected, and what it is compared with. */
public enum Subject {
    CYLINDER,
    /** A flat print against its clean file. */
    PRESS_PROOF,
    /** A flat part against a noisy, unevenly lit photograph of a good one. */
    PHOTOGRAPHED_PART,
    /** Tracks and pads in pure black and white, with ragged edges in both pictures. */
    BINARISED_PART;

    public Shape shape() {
        return this == CYLINDER ? Shape.CYLINDER : Shape.FLAT;
    }
}
