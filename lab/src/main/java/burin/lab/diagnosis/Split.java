package burin.lab.diagnosis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What one model learns from and is tested on. Recordings are cut by time before any window is taken, so no sample lies
 * on two sides.
 *
 * @param name says what is trained on
 * @param tests by name, such as the condition
 */
record Split(String name, List<Segment> training, List<Segment> validation, Map<String, List<Segment>> tests) {
    /** The name of the test on the last part of the recordings that were trained on. */
    static final String LATER = "later part";

    /** A recording must hold a window each for training, validation and test. */
    static final int FEWEST_WINDOWS = 3;

    private static final double HELD_SHARE = 0.15;
    private static final int MOST_FOLDS = 5;

    /** The first 70 % of each recording to train, the next 15 % to validate and the rest to test. */
    static Split byTime(String name, List<Segment> recordings, int window) {
        var training = new ArrayList<Segment>();
        var validation = new ArrayList<Segment>();
        var later = new ArrayList<Segment>();
        for (var whole : recordings) {
            int held = Math.max(window, (int) (HELD_SHARE * whole.to()));
            training.add(new Segment(whole.recording(), 0, whole.to() - 2 * held, whole.label()));
            validation.add(new Segment(whole.recording(), whole.to() - 2 * held, whole.to() - held, whole.label()));
            later.add(new Segment(whole.recording(), whole.to() - held, whole.to(), whole.label()));
        }
        return new Split(name, training, validation, Map.of(LATER, later));
    }

    /** One split for each condition with two labels or more, also tested on the whole of each other condition. */
    static List<Split> acrossConditions(List<Segment> recordings, int window) {
        var conditions = recordings.stream()
                .collect(Collectors.groupingBy(
                        whole -> whole.recording().condition(), LinkedHashMap::new, Collectors.toList()));
        var splits = new ArrayList<Split>();
        conditions.forEach((condition, own) -> {
            var others = new LinkedHashMap<>(conditions);
            others.remove(condition);
            if (Segment.labels(own).size() > 1) {
                splits.add(byTime(condition, own, window).alsoTestedOn(others));
            }
        });
        return splits;
    }

    /**
     * Folds that each hold out whole specimens of every label that has several; none if no label has. Where each label
     * is one specimen, as with fault sizes, the task becomes the fault's location: the label without its size.
     */
    static List<Split> bySpecimen(List<Segment> recordings, int window) {
        boolean single = specimens(recordings).values().stream().allMatch(own -> own.size() == 1);
        var located = recordings.stream()
                .map(whole -> single ? whole.labelled(whole.label().replaceFirst("(?<=\\p{L})[-_ ]*\\d.*", "")) : whole)
                .toList();
        var specimens = specimens(located);
        int folds = Math.min(
                MOST_FOLDS,
                specimens.values().stream().mapToInt(List::size).max().orElse(0));
        var splits = new ArrayList<Split>();
        for (int fold = 0; fold < folds && folds > 1 && specimens.size() > 1; fold++) {
            var held = new TreeSet<String>();
            for (var own : specimens.values()) {
                for (int place = fold; place < own.size() && own.size() > 1; place += folds) {
                    held.add(own.get(place));
                }
            }
            var parts = located.stream()
                    .collect(Collectors.partitioningBy(
                            whole -> held.contains(whole.recording().specimen())));
            var rest = parts.getOrDefault(false, List.of());
            if (Segment.labels(rest).size() > 1) {
                splits.add(byTime("fold " + (fold + 1), rest, window)
                        .alsoTestedOn(Map.of(String.join(", ", held), parts.getOrDefault(true, List.of()))));
            }
        }
        return splits;
    }

    private static Map<String, List<String>> specimens(List<Segment> recordings) {
        var specimens = new TreeMap<String, List<String>>();
        for (var label : Segment.labels(recordings)) {
            specimens.put(
                    label,
                    recordings.stream()
                            .filter(whole -> whole.label().equals(label))
                            .map(whole -> whole.recording().specimen())
                            .distinct()
                            .sorted()
                            .toList());
        }
        return specimens;
    }

    /** A test that shares no label with the training is left out. */
    Split alsoTestedOn(Map<String, List<Segment>> more) {
        var all = new LinkedHashMap<>(tests);
        all.putAll(more);
        all.values().removeIf(segments -> Collections.disjoint(Segment.labels(segments), labels()));
        return new Split(name, training, validation, all);
    }

    List<String> labels() {
        return Segment.labels(training);
    }

    /** The tests that count: those on other recordings, or if there are none, that on the later part. */
    List<String> scoredTests() {
        return tests.keySet().stream()
                .filter(test -> tests.size() == 1 || !test.equals(LATER))
                .toList();
    }

    List<Segment> test(String testName) {
        return Objects.requireNonNull(tests.get(testName), testName);
    }

    /** Names what is tested but cannot be scored. */
    Stream<String> notes() {
        var known = labels();
        return Segment.labels(tests.values().stream().flatMap(List::stream).toList()).stream()
                .filter(label -> !known.contains(label))
                .map(label -> "The model trained on " + name + " has no example of " + label
                        + ", so its tests leave that label out.");
    }
}
