package burin.inference;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.domain.Crops;
import burin.domain.Patch;
import burin.domain.Region;
import org.junit.jupiter.api.Test;

class ViewTest {
    /** Each pixel holds its column. */
    private static Crops ramp(int side, int extent) {
        var pixels = new byte[side * side];
        for (int index = 0; index < pixels.length; index++) {
            pixels[index] = (byte) (index % side);
        }
        var patch = new Patch(side, side, pixels);
        return new Crops(new Region(0, 0, side, side), patch, patch, null, extent);
    }

    @Test
    void aSmallCandidateIsCutFromTheCentreUnreduced() {
        var view = new LeanNetwork().views(ramp(104, 6)).get(0);
        assertEquals(28, view.scan().at(0, 0));
        assertEquals(75, view.scan().at(47, 47));
    }

    @Test
    void aLargeCandidateFillsThreeQuartersByAreaMeans() {
        var view = new LeanNetwork().views(ramp(200, 90)).get(0);
        assertEquals(36, view.extent(), 1e-9);
        for (int x = 0; x < 48; x++) {
            assertEquals(40 + (x + 0.5) * 2.5 - 0.5, view.scan().at(x, 9), 0.55);
        }
        assertEquals(4, new LeanNetwork().views(ramp(320, 9000)).get(0).reduction());
    }

    @Test
    void thePapersPartsLeaveNoPixelOfACandidateInTheirBlindMargins() {
        for (int extent = 4; extent <= 300; extent += 8) {
            var views = Network.PAPER.architecture().views(ramp(320, extent));
            assertEquals(extent <= 88, views.size() == 1);
            for (int at = 160 - extent / 2; at < 160 + extent / 2; at++) {
                int pixel = at;
                assertTrue(views.stream()
                        .anyMatch(view ->
                                view.left() == view.top() && pixel >= view.left() + 6 && pixel < view.left() + 94));
            }
        }
    }

    @Test
    void aDistortedViewIsWhatALargerCandidateWouldGive() {
        var lean = new LeanNetwork();
        var small = lean.strongestView(ramp(104, 10));
        var doubled = lean.distorted(small, new Distortion(0, 2, 1));
        assertEquals(20, doubled.extent());
        assertEquals(
                (small.scan().at(44, 24) - small.scan().at(4, 24)) / 2.0,
                doubled.scan().at(44, 24) - doubled.scan().at(4, 24),
                1);

        var large = lean.distorted(lean.strongestView(ramp(104, 36)), new Distortion(Math.PI / 2, 2, 1));
        assertEquals(2, large.reduction());
        assertEquals(small.scan().at(4, 23), large.scan().at(23, 43));
    }
}
