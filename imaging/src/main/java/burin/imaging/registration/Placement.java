package burin.imaging.registration;

import burin.domain.Polarity;
import burin.imaging.geometry.UprightImage;
import burin.imaging.geometry.Warp;

/**
 * A rough guess at how a scan lies.
 *
 * @param accuracy about how many scan pixels the guess may be off
 */
record Placement(UprightImage scan, Polarity polarity, Warp warp, double accuracy) {
    double turns() {
        return scan.height() / warp.period();
    }
}
