package burin.imaging.numeric;

import java.util.stream.DoubleStream;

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

    public static double clamp(double value, double low, double high) {
        return Math.max(low, Math.min(high, value));
    }
}
