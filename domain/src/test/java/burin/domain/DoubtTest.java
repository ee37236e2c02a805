package burin.domain;

import static burin.domain.Examples.CONFIRMED;
import static burin.domain.Examples.WHOLE;
import static burin.domain.Examples.alignment;
import static burin.domain.Examples.comparison;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DoubtTest {
    private static final Alignment RIGHT = alignment(Orientation.UPRIGHT, Polarity.BRIGHT_FIELD, false);

    @Test
    void aTurnedScanRaisesNone() {
        assertEquals(Set.of(), raised(0, alignment(Orientation.QUARTER_TURN_LEFT, Polarity.BRIGHT_FIELD, false)));
    }

    @Test
    void anyMirroredOrNegativeRecordingDiffers() {
        var different = Set.of(Doubt.DIFFERENT_ORIENTATION);

        assertEquals(different, raised(0, alignment(Orientation.MIRRORED_DIAGONALLY, Polarity.BRIGHT_FIELD, false)));
        assertEquals(different, raised(0, RIGHT, alignment(Orientation.UPRIGHT, Polarity.DARK_FIELD, false)));
    }

    @Test
    void anAmbiguousCopyMattersOnlyWithFindings() {
        var ambiguous = alignment(Orientation.UPRIGHT, Polarity.BRIGHT_FIELD, true);

        assertEquals(Set.of(), raised(0, ambiguous));
        assertEquals(Set.of(Doubt.AMBIGUOUS_POSITION), raised(1, ambiguous));
    }

    @Test
    void eachWeaknessOfTheComparisonIsNamed() {
        var weak = comparison(new Coverage(0.999, List.of(new Region(0, 0, 9, 9))), true, List.of("blurred"), RIGHT);

        assertEquals(
                Set.of(Doubt.UNCONFIRMED_ORIENTATION, Doubt.UNVERIFIED_AREA, Doubt.FLOOD, Doubt.REJECTED_SCAN),
                Doubt.raisedBy(weak, new Recipe("new", 1, Tolerances.DEFAULT, null), 0));
    }

    private static Set<Doubt> raised(int findings, Alignment... alignments) {
        return Doubt.raisedBy(comparison(WHOLE, false, List.of(), alignments), CONFIRMED, findings);
    }
}
