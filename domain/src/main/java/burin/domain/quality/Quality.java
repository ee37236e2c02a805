package burin.domain.quality;

import burin.domain.learning.Rate;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    private final List<Pass> firsts = new ArrayList<>();
    private final List<Pass> timed = new ArrayList<>();
    private final Set<String> open = new HashSet<>();
    private Agreement agreement = Agreement.NONE;
    private long passed;
    private long defects;
    private long measuredDefects;
    private double squareMetres;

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
        passes.forEach(this::count);
        if (!open.isEmpty()) {
            firsts.forEach(pass -> open.remove(pass.cylinder()));
        }
    }

    private void count(Pass pass) {
        var digest = pass.digest();
        agreement = agreement.plus(digest.agreement());
        if (digest.result() != Digest.Result.OPEN && digest.reviewSeconds() > 0) {
            timed.add(pass);
        }
        if (pass.first()) {
            firsts.add(pass);
            passed += digest.result() == Digest.Result.PASSED ? 1 : 0;
            defects += digest.defects().size();
            measuredDefects += digest.squareMetres() > 0 ? digest.defects().size() : 0;
            squareMetres += digest.squareMetres();
        } else if (!pass.repeated()) {
            open.add(pass.cylinder());
        }
    }

    public List<Pass> passes() {
        return passes;
    }

    public List<Pass> firsts() {
        return Collections.unmodifiableList(firsts);
    }

    public Rate firstPassYield() {
        return new Rate(passed, firsts.size());
    }

    /** The cylinders that have neither passed nor failed. */
    public long undecided() {
        return open.size();
    }

    public long defects() {
        return defects;
    }

    public double squareMetres() {
        return squareMetres;
    }

    /** The defects of the cylinders whose area is known. */
    public long measuredDefects() {
        return measuredDefects;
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
        return agreement;
    }

    /** The finished reviews whose time is known. */
    public List<Pass> timed() {
        return Collections.unmodifiableList(timed);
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
                .map(entry -> new Group(entry.getKey(), entry.getValue().defects, entry.getValue().passes))
                .sorted(Comparator.comparingLong(Group::count).reversed().thenComparing(Group::name))
                .toList();
    }

    /** For each cell of the map, row by row, the cylinders with a defect in it. */
    public List<List<Pass>> map() {
        var cells = byDefect(Digest.Defect::cell);
        return IntStream.range(0, Digest.ROWS * Digest.COLUMNS)
                .mapToObj(cell -> cells.getOrDefault(cell, new Pile()).passes)
                .toList();
    }

    private <K> Map<K, Pile> byDefect(Function<Digest.Defect, K> key) {
        var piles = new HashMap<K, Pile>();
        for (var pass : firsts) {
            for (var defect : pass.digest().defects()) {
                piles.computeIfAbsent(key.apply(defect), unused -> new Pile()).add(pass);
            }
        }
        return piles;
    }

    /** Counts defects, and lists the passes that they come from once each. */
    private static final class Pile {
        private final List<Pass> passes = new ArrayList<>();
        private long defects;
        private long last = -1;

        void add(Pass pass) {
            defects++;
            if (pass.inspection() != last) {
                last = pass.inspection();
                passes.add(pass);
            }
        }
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
