package burin.domain;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class OrientationTest {
    @Test
    void eachOrientationIsFoundByItsSteps() {
        for (var orientation : Orientation.values()) {
            assertEquals(
                    orientation, Orientation.of(orientation.transposed(), orientation.flipsX(), orientation.flipsY()));
        }
    }

    @Test
    void onlyTurnsKeepTheHandedness() {
        assertEquals(
                List.of(
                        Orientation.UPRIGHT,
                        Orientation.HALF_TURN,
                        Orientation.QUARTER_TURN_LEFT,
                        Orientation.QUARTER_TURN_RIGHT),
                Arrays.stream(Orientation.values()).filter(o -> !o.mirrored()).toList());
    }
}
