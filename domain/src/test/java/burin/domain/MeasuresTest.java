package burin.domain;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class MeasuresTest {
    @Test
    void aBoxAcrossTheSeamIsMeasuredWithinOneTurn() {
        assertEquals(
                new Measures(20.5, 0.25, 3.6, 1000.0, 1000.0),
                Measures.of(new Region(800, 990, 40, 40), Examples.SURFACE));
    }

    @Test
    void unequalResolutionsApplyToTheirOwnAxes() {
        var flat = new Surface(Shape.FLAT, 2000, 1000, new Resolution(10, 50));

        assertEquals(new Measures(10.5, 2.1, null, 1000.0, 200.0), Measures.of(new Region(100, 100, 10, 10), flat));
    }

    @Test
    void withoutAResolutionOnlyTheAngleIsKnown() {
        var untagged = new Surface(Shape.CYLINDER, 2000, 1000, null);

        assertEquals(new Measures(null, null, 90.0, null, null), Measures.of(new Region(0, 245, 10, 10), untagged));
    }
}
