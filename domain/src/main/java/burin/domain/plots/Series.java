package burin.domain.plots;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Values drawn in one manner and one colour. A value that is not finite leaves a gap.
 *
 * @param name what the legend says; an empty name is left out of it
 * @param low with {@code high}, the band around a line or the whiskers of bars and points; empty for none
 * @param colour its place in the palette, or {@link #NEXT_COLOUR}
 */
public record Series(
        Kind kind, String name, List<Double> x, List<Double> y, List<Double> low, List<Double> high, int colour) {
    public static final int NEXT_COLOUR = -1;
    public static final int BLUE = 0;
    public static final int ORANGE = 1;
    public static final int GREEN = 2;
    public static final int RED = 3;
    public static final int GREY = 9;

    /** How the values are drawn. */
    public enum Kind {
        LINE,
        DASHED,
        POINTS,
        BARS
    }

    public Series {
        x = List.copyOf(x);
        y = List.copyOf(y);
        low = List.copyOf(low);
        high = List.copyOf(high);
        if (x.size() != y.size() || low.size() != high.size() || (!low.isEmpty() && low.size() != y.size())) {
            throw new IllegalArgumentException("Unequal lengths in the series " + name);
        }
    }

    public static Series line(String name, double[] x, double[] y) {
        return of(Kind.LINE, name, x, y);
    }

    public static Series points(String name, double[] x, double[] y) {
        return of(Kind.POINTS, name, x, y);
    }

    /** One bar for each category of the x axis. The bars of several series stand side by side. */
    public static Series bars(String name, double... heights) {
        return of(
                Kind.BARS,
                name,
                IntStream.range(0, heights.length).asDoubleStream().toArray(),
                heights);
    }

    private static Series of(Kind kind, String name, double[] x, double[] y) {
        return new Series(kind, name, boxed(x), boxed(y), List.of(), List.of(), NEXT_COLOUR);
    }

    public Series within(double[] lows, double[] highs) {
        return new Series(kind, name, x, y, boxed(lows), boxed(highs), colour);
    }

    public Series dashed() {
        return new Series(Kind.DASHED, name, x, y, low, high, colour);
    }

    public Series coloured(int place) {
        return new Series(kind, name, x, y, low, high, place);
    }

    public Series named(String other) {
        return new Series(kind, other, x, y, low, high, colour);
    }

    static List<Double> boxed(double[] values) {
        return Arrays.stream(values).boxed().toList();
    }
}
