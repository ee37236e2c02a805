package burin.imaging.tone;

import burin.domain.Polarity;
import burin.imaging.numeric.Quantiles;

/**
 * The histogram stretch: maps the evenly lit scan's greys from low to high onto one fixed range, in the engraving
 * file's polarity. The range stops short of black and white, which leaves room for defects darker than a solid or
 * brighter than a blank.
 */
record GreyScale(double low, double high, Polarity polarity) {
    static final int DARK = 38;
    static final int LIGHT = 222;

    private static final double SATURATED = 0.005;
    private static final double MOST_WIDENING = 0.1;

    double slope() {
        return (polarity == Polarity.BRIGHT_FIELD ? 1 : -1) * (LIGHT - DARK) / (high - low);
    }

    double apply(double grey) {
        return DARK + (grey - (polarity == Polarity.BRIGHT_FIELD ? low : high)) * slope();
    }

    double undo(double stretched) {
        return (stretched - DARK) / slope() + (polarity == Polarity.BRIGHT_FIELD ? low : high);
    }

    /**
     * Moves the ends out to where 0.5 % of pixels lie beyond each, as Villalba-Diez et al. (2019) do. They never move
     * inside the levels of solid and blank: on a nearly blank cylinder that would stretch nothing but noise.
     *
     * @param stretched the histogram under this scale
     */
    GreyScale widenedTo(int[] stretched) {
        double first = undo(Quantiles.ofCounts(stretched, SATURATED));
        double second = undo(Quantiles.ofCounts(stretched, 1 - SATURATED));
        double most = MOST_WIDENING * (high - low);
        return new GreyScale(
                Quantiles.clamp(Math.min(first, second), low - most, low),
                Quantiles.clamp(Math.max(first, second), high, high + most),
                polarity);
    }
}
