package burin.domain.quality;

import burin.domain.learning.Rate;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The figures of some inspections. Yield and defects come from first passes, so that a rescan counts nothing twice. */
public final class Quality {
    private static final int MOST_DAYS = 45;
    private static final int MOST_WEEKS = 70;

    private final List<Pass> passes;
    private final List<Pass> firsts;

    /** The length of one step of the charts over time. */
    public enum Step {
        DAY,
        WEEK,
        MONTH;

        LocalDate start(LocalDate day) {
            return switch (this) {
                case DAY -> day;
                case WEEK -> day.with(DayOfWeek.MONDAY);
                case MONTH -> day.withDayOfMonth(1);
            };
        }
    }

    /** How many defects or cylinders fall under one name, and the passes that have them. */
    public record Group(String name, long count, List<Pass> passes) {}

    /** The limits of a u-chart: three standard deviations of a Poisson count around the mean. */
    public record Limits(double low, double high) {}

    public Quality(List<Pass> passes) {
        this.passes = List.copyOf(passes);
        firsts = passes.stream().filter(Pass::first).toList();
    }

    public List<Pass> passes() {
        return passes;
    }

    public List<Pass> firsts() {
        return firsts;
    }

    public Rate firstPassYield() {
        return new Rate(
                firsts.stream()
                        .filter(pass -> pass.digest().result() == Digest.Result.PASSED)
                        .count(),
                firsts.size());
    }

    /** The cylinders that have neither passed nor failed. */
    public long undecided() {
        var open = passes.stream()
                .filter(pass -> !pass.repeated() && !pass.first())
                .map(Pass::cylinder)
                .collect(Collectors.toCollection(HashSet::new));
        firsts.forEach(pass -> open.remove(pass.cylinder()));
        return open.size();
    }

    public long defects() {
        return firsts.stream().mapToLong(pass -> pass.digest().defects().size()).sum();
    }

    public double squareMetres() {
        return firsts.stream().mapToDouble(pass -> pass.digest().squareMetres()).sum();
    }

    /** The defects of the cylinders whose area is known. */
    public long measuredDefects() {
        return firsts.stream()
                .map(Pass::digest)
                .filter(digest -> digest.squareMetres() > 0)
                .mapToLong(digest -> digest.defects().size())
                .sum();
    }

    /** NaN without any area. */
    public double defectsPerSquareMetre() {
        return measuredDefects() / squareMetres();
    }

    /** For this area, in a process with that many defects per square metre. */
    public Limits limits(double mean) {
        double area = squareMetres();
        double spread = area > 0 ? 3 * Math.sqrt(mean / area) : Double.NaN;
        return new Limits(Math.max(0, mean - spread), mean + spread);
    }

    public Agreement agreement() {
        return passes.stream().map(pass -> pass.digest().agreement()).reduce(Agreement.NONE, Agreement::plus);
    }

    /** The finished reviews whose time is known. */
    public List<Pass> timed() {
        return passes.stream()
                .filter(pass -> pass.digest().result() != Digest.Result.OPEN
                        && pass.digest().reviewSeconds() > 0)
                .toList();
    }

    public double medianReviewSeconds() {
        var seconds = timed().stream()
                .mapToDouble(pass -> pass.digest().reviewSeconds())
                .sorted()
                .toArray();
        return seconds.length == 0 ? Double.NaN : (seconds[(seconds.length - 1) / 2] + seconds[seconds.length / 2]) / 2;
    }

    /** The types of defect, most frequent first. */
    public List<Group> pareto() {
        return byDefect(Digest.Defect::type).entrySet().stream()
                .map(entry -> new Group(entry.getKey(), entry.getValue().size(), withoutRepeats(entry.getValue())))
                .sorted(Comparator.comparingLong(Group::count).reversed().thenComparing(Group::name))
                .toList();
    }

    /** For each cell of the map, row by row, the cylinders with a defect in it. */
    public List<List<Pass>> map() {
        var cells = byDefect(Digest.Defect::cell);
        return IntStream.range(0, Digest.ROWS * Digest.COLUMNS)
                .mapToObj(cell -> withoutRepeats(cells.getOrDefault(cell, List.of())))
                .toList();
    }

    /** A pass is listed once for each of its defects. */
    private <K> Map<K, List<Pass>> byDefect(Function<Digest.Defect, K> key) {
        var groups = new HashMap<K, List<Pass>>();
        for (var pass : firsts) {
            for (var defect : pass.digest().defects()) {
                groups.computeIfAbsent(key.apply(defect), unused -> new ArrayList<>())
                        .add(pass);
            }
        }
        return groups;
    }

    private static List<Pass> withoutRepeats(List<Pass> listed) {
        return IntStream.range(0, listed.size())
                .filter(index -> index == 0
                        || listed.get(index).inspection()
                                != listed.get(index - 1).inspection())
                .mapToObj(listed::get)
                .toList();
    }

    public Step step() {
        var times =
                firsts.stream().mapToLong(pass -> pass.at().getEpochSecond()).summaryStatistics();
        long days = firsts.isEmpty() ? 0 : TimeUnit.SECONDS.toDays(times.getMax() - times.getMin());
        return days < MOST_DAYS ? Step.DAY : days < 7 * MOST_WEEKS ? Step.WEEK : Step.MONTH;
    }

    /** The first passes of each step that has any, by its first day. */
    public Map<LocalDate, Quality> overTime(ZoneId zone) {
        var step = step();
        return firsts.stream()
                .collect(Collectors.groupingBy(
                        pass -> step.start(LocalDate.ofInstant(pass.at(), zone)),
                        TreeMap::new,
                        Collectors.collectingAndThen(Collectors.toList(), Quality::new)));
    }
}
