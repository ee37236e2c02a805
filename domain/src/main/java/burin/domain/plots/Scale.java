package burin.domain.plots;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** An axis fitted to its data: where each value lies, and which values get a label. */
final class Scale {
    private final Axis axis;
    private final double low;
    private final double high;
    private final List<Tick> ticks = new ArrayList<>();

    record Tick(double value, String label) {}

    Scale(Axis axis, List<Double> values, int wantedTicks, Locale locale) {
        this.axis = axis;
        if (!axis.categories().isEmpty()) {
            low = -0.5;
            high = axis.categories().size() - 0.5;
            axis.categories().forEach(name -> ticks.add(new Tick(ticks.size(), name)));
            return;
        }
        var data = values.stream()
                .mapToDouble(this::straight)
                .filter(Double::isFinite)
                .summaryStatistics();
        var from = axis.from();
        var to = axis.to();
        double start = from != null ? straight(from) : data.getCount() == 0 ? 0 : data.getMin();
        double end = to != null ? straight(to) : data.getCount() == 0 ? start + 1 : data.getMax();
        boolean flat = end - start <= 1e-12 * Math.abs(end);
        double margin = flat ? Math.max(0.5, 0.05 * Math.abs(start)) : 0.04 * (end - start);
        low = from != null || (start == 0 && !axis.logarithmic()) ? start : start - margin;
        high = to != null && !flat ? end : Math.max(start, end) + margin;
        if (axis.logarithmic() && high - low >= 1) {
            addDecades(wantedTicks, locale);
        } else {
            boolean whole =
                    !values.isEmpty() && to == null && values.stream().allMatch(value -> value == Math.rint(value));
            addSteps(wantedTicks, whole, locale);
        }
    }

    private void addSteps(int wanted, boolean whole, Locale locale) {
        double start = axis.logarithmic() ? Math.pow(10, low) : low;
        double end = axis.logarithmic() ? Math.pow(10, high) : high;
        double rough = Math.max(whole ? 1 : 0, (end - start) / wanted);
        int exponent = (int) Math.floor(Math.log10(rough));
        double leading = rough / Math.pow(10, exponent);
        double step = Math.pow(10, exponent) * (leading < 1.4 ? 1 : leading < 3 ? 2 : leading < 7 ? 5 : 10);
        int decimals = Math.max(0, -exponent - (leading < 7 ? 0 : 1));
        for (long index = (long) Math.ceil(start / step - 1e-9); index <= end / step + 1e-9; index++) {
            ticks.add(new Tick(index * step, Figures.fixed(index * step, decimals, locale)));
        }
    }

    private void addDecades(int wanted, Locale locale) {
        int stride = (int) Math.ceil((high - low) / wanted);
        var multiples = 3 * (high - low) <= wanted + 2 ? List.of(1, 2, 5) : List.of(1);
        for (int exponent = (int) Math.floor(low); exponent <= high + 1e-9; exponent++) {
            for (int multiple : multiples) {
                double value = multiple * Math.pow(10, exponent);
                if (exponent % stride == 0 && shows(value)) {
                    ticks.add(new Tick(
                            value,
                            low < -5 || high > 6
                                    ? multiple + "e" + exponent
                                    : Figures.fixed(value, Math.max(0, -exponent), locale)));
                }
            }
        }
    }

    private double straight(double value) {
        return axis.logarithmic() ? Math.log10(value) : value;
    }

    /** 0 at the left or bottom and 1 at the other end; not finite for a value that has no place. */
    double share(double value) {
        double share = (straight(value) - low) / (high - low);
        return axis.reversed() ? 1 - share : share;
    }

    boolean shows(double value) {
        return Math.abs(share(value) - 0.5) <= 0.5 + 1e-9;
    }

    List<Tick> ticks() {
        return ticks;
    }

    boolean categorical() {
        return !axis.categories().isEmpty();
    }

    double widestLabel(Pen.Type type) {
        return ticks.stream()
                .mapToDouble(tick -> type.width(tick.label()))
                .max()
                .orElse(0);
    }
}
