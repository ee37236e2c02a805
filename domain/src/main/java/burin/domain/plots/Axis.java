package burin.domain.plots;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One direction of a plot. On an axis of categories, category i lies at the value i.
 *
 * @param from where it starts, or null to follow the data
 * @param reversed whether values grow leftwards or downwards
 */
public record Axis(
        String label,
        boolean logarithmic,
        List<String> categories,
        @Nullable Double from,
        @Nullable Double to,
        boolean reversed) {
    public Axis {
        categories = List.copyOf(categories);
    }

    public static Axis linear(String label) {
        return new Axis(label, false, List.of(), null, null, false);
    }

    /** Values of zero or less leave a gap. */
    public static Axis log(String label) {
        return new Axis(label, true, List.of(), null, null, false);
    }

    public static Axis of(String label, List<String> categories) {
        return new Axis(label, false, categories, null, null, false);
    }

    public Axis between(double start, double end) {
        return new Axis(label, logarithmic, categories, start, end, reversed);
    }

    public Axis startingAt(double start) {
        return new Axis(label, logarithmic, categories, start, to, reversed);
    }

    public Axis flipped() {
        return new Axis(label, logarithmic, categories, from, to, !reversed);
    }

    /** The category at a value, or else the value. */
    Object at(double value) {
        return value >= 0 && value < categories.size() ? categories.get((int) value) : (Object) value;
    }
}
