package burin.inspection.reports;

import burin.domain.quality.Agreement;
import burin.domain.quality.Digest;
import burin.domain.quality.Pass;
import burin.domain.quality.Quality;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The groups that the quality view's charts and tables share.
 *
 * @param mean defects per square metre over the whole scope
 */
record Breakdown(
        Quality all,
        double mean,
        Agreement agreement,
        List<LocalDate> starts,
        List<Quality> steps,
        List<Quality.Group> types,
        List<Quality.Group> durations,
        List<List<Pass>> cells) {
    private static final List<Integer> MINUTES = List.of(0, 1, 2, 5, 10, 20, 60);

    static Breakdown of(Quality quality, Terms terms) {
        var overTime = quality.overTime(terms.zone());
        var types = quality.pareto().stream()
                .map(group -> new Quality.Group(terms.type(group.name()), group.count(), group.passes()))
                .toList();
        var timed = quality.timed();
        var durations = IntStream.range(0, MINUTES.size())
                .mapToObj(band -> {
                    boolean last = band == MINUTES.size() - 1;
                    double from = 60.0 * MINUTES.get(band);
                    double to = last ? Double.POSITIVE_INFINITY : 60.0 * MINUTES.get(band + 1);
                    var passes = timed.stream()
                            .filter(pass -> pass.digest().reviewSeconds() >= from
                                    && pass.digest().reviewSeconds() < to)
                            .toList();
                    return new Quality.Group(
                            (last ? "≥ " + MINUTES.get(band) : MINUTES.get(band) + "–" + MINUTES.get(band + 1))
                                    + " min",
                            passes.size(),
                            passes);
                })
                .toList();
        return new Breakdown(
                quality,
                quality.defectsPerSquareMetre(),
                quality.agreement(),
                List.copyOf(overTime.keySet()),
                List.copyOf(overTime.values()),
                types,
                durations,
                quality.map());
    }

    /** Of the defects, those of the first so many types, in percent. */
    double cumulative(int count) {
        return 100.0
                * types.stream().limit(count).mapToLong(Quality.Group::count).sum()
                / types.stream().mapToLong(Quality.Group::count).sum();
    }

    /** In percent of the defects. */
    double share(int type) {
        return 100.0
                * types.get(type).count()
                / types.stream().mapToLong(Quality.Group::count).sum();
    }

    boolean beyondLimits(Quality step) {
        var limits = step.limits(mean);
        double density = step.defectsPerSquareMetre();
        return density > limits.high() || density < limits.low();
    }

    /** Row 0 holds what people took for defects, and column 0 what the model did. */
    static long cell(Agreement agreement, int row, int column) {
        if (row == 0) {
            return column == 0 ? agreement.found() : agreement.missed();
        }
        return column == 0 ? agreement.falseAlarms() : agreement.cleared();
    }

    static String along(int column) {
        return Integer.toString(100 * column / Digest.COLUMNS);
    }

    static String around(int row) {
        return Integer.toString(360 * row / Digest.ROWS);
    }
}
