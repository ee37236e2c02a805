package burin.domain.plots;

import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Numbers as plots and tables print them. */
final class Figures {
    private static final int MOST_DECIMALS = 6;

    private Figures() {}

    static String fixed(double value, int decimals, Locale locale) {
        if (!Double.isFinite(value)) {
            return "–";
        }
        boolean extreme = Math.abs(value) >= 1e12 || (decimals > MOST_DECIMALS && value != 0);
        return String.format(locale, extreme ? "%.2e" : "%,." + Math.min(decimals, MOST_DECIMALS) + "f", value + 0.0);
    }

    static String alone(double value, Locale locale) {
        return fixed(value, decimalsFor(List.of(value)), locale);
    }

    /** None for whole numbers; otherwise two, or more so that the smallest keeps two digits. */
    static int decimalsFor(List<Double> values) {
        var sizes = values.stream().filter(Double::isFinite).map(Math::abs).toList();
        if (sizes.stream().allMatch(size -> size == Math.rint(size))) {
            return 0;
        }
        double largest = Collections.max(sizes);
        double smallest = sizes.stream()
                .filter(size -> size > largest / 10_000)
                .min(Double::compare)
                .orElse(largest);
        return Math.max(2, 1 - (int) Math.floor(Math.log10(smallest)));
    }
}
