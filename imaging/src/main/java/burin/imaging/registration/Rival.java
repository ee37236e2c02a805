package burin.imaging.registration;

import burin.domain.Orientation;
import burin.imaging.geometry.Sampler;
import burin.imaging.geometry.UprightImage;
import burin.imaging.geometry.Warp;

/** Another way to lay the engraving on an aligned scan: flipped, and then with its first pixel at (u, v). */
record Rival(Orientation flips, double u, double v) {
    /** Reads what the scan would show if this were right. */
    Sampler sampler(Sampler engraving) {
        var image = new UprightImage(engraving.image().image(), flips);
        return new Sampler(
                image, Warp.plain(-u * image.width(), image.width(), image.height(), v), engraving.firstTurn());
    }

    Placement placement(Refinement present) {
        var warp = present.fit().warp();
        var scan = present.placement().scan();
        double middle = present.placement().turns() / 2;
        var centre = warp.at(0.5, middle);
        double left = centre.x() + (u - 0.5) * warp.width();
        double top = centre.y() + (v - warp.phase() - middle) * warp.period();
        left = flips.flipsX() ? scan.width() - left - warp.width() : left;
        top = flips.flipsY() ? scan.height() - top - warp.period() : top;
        var orientation = Orientation.of(
                scan.orientation().transposed(),
                scan.orientation().flipsX() ^ flips.flipsX(),
                scan.orientation().flipsY() ^ flips.flipsY());
        return new Placement(
                new UprightImage(scan.image(), orientation),
                present.placement().polarity(),
                Warp.plain(left, warp.width(), warp.period(), -top / warp.period()),
                present.placement().accuracy());
    }
}
