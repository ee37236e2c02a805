package burin.imaging.numeric;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Order statistics of samples and of histograms. */
public final class Quantiles {
    private Quantiles() {}

    public static double median(DoubleStream values, double whenEmpty) {
        return of(values, 0.5, whenEmpty);
    }

    public static double of(DoubleStream values, double share, double whenEmpty) {
        double[] sorted = values.sorted().toArray();
        return sorted.length == 0 ? whenEmpty : sorted[(int) Math.min(sorted.length - 1, share * sorted.length)];
    }

    /** Spreads bin i evenly over i - 0.5 to i + 0.5, so that narrow histograms keep their width. */
    public static double ofCounts(int[] counts, double share) {
        double wanted = share * total(counts);
        long below = 0;
        for (int bin = 0; bin < counts.length; bin++) {
            if (counts[bin] > 0 && below + counts[bin] >= wanted) {
                return bin - 0.5 + (wanted - below) / counts[bin];
            }
            below += counts[bin];
        }
        return 0;
    }

    public static long total(int[] counts) {
        long total = 0;
        for (int count : counts) {
            total += count;
        }
        return total;
    }

    /** At most so many items, evenly spaced through the list. */
    public static <T> List<T> spread(List<T> items, int most) {
        int count = Math.min(most, items.size());
        return IntStream.range(0, count)
                .mapToObj(i -> items.get((int) ((i + 0.5) * items.size() / count)))
                .toList();
    }

    /** Where the parabola through three evenly spaced values peaks, counted from the middle one. */
    public static double vertex(double before, double top, double after) {
        double bend = 2 * top - before - after;
        return bend <= 0 ? 0 : clamp((after - before) / (2 * bend), -0.5, 0.5);
    }

    public static double clamp(double value, double low, double high) {
        return Math.max(low, Math.min(high, value));
    }
}
