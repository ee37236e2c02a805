package burin.lab.diagnosis;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import burin.lab.recordings.Recording;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SplitTest {
    private static final int WINDOW = 1024;

    private static List<Segment> rig(List<String> labels, List<String> specimens) {
        var recordings = new ArrayList<Segment>();
        for (int index = 0; index < labels.size(); index++) {
            for (var condition : List.of("1hp", "2hp")) {
                var signal = Rigs.signal(new float[3 * WINDOW + 5000 * recordings.size()]);
                recordings.add(Segment.whole(
                        new Recording(Path.of(""), labels.get(index), condition, specimens.get(index), signal)));
            }
        }
        return recordings;
    }

    @Test
    void noTrainingWindowSharesASampleWithAHeldOutOne() {
        for (var split : Split.acrossConditions(rig(List.of("a", "b"), List.of("a", "b")), WINDOW)) {
            var training = Segment.draw(split.training(), split.labels(), WINDOW, 2000, true, new Random(1));
            var held = Stream.concat(Stream.of(split.validation()), split.tests().values().stream())
                    .flatMap(segments -> Segment.windows(segments, split.labels(), WINDOW, WINDOW / 4).stream())
                    .toList();

            assertEquals(List.of(split.name().equals("1hp") ? "2hp" : "1hp"), split.scoredTests());
            assertEquals(4, held.stream().map(Window::signal).distinct().count());
            for (var window : held) {
                assertTrue(training.stream()
                        .noneMatch(
                                other -> other.signal() == window.signal() && other.from() + WINDOW > window.from()));
            }
        }
    }

    @Test
    void faultSizesAreHeldOutAndTheLocationIsAsked() {
        var labels = List.of("inner-07", "inner-14", "outer-07", "outer-14", "normal");

        var folds = Split.bySpecimen(rig(labels, labels), WINDOW);

        assertEquals(
                List.of("inner-07, outer-07", "inner-14, outer-14"),
                folds.stream().flatMap(fold -> fold.scoredTests().stream()).toList());
        assertEquals(List.of("inner", "normal", "outer"), folds.get(0).labels());
        assertEquals(
                Set.of("inner-14", "outer-14", "normal"),
                folds.get(0).training().stream()
                        .map(segment -> segment.recording().specimen())
                        .collect(Collectors.toSet()));
    }

    @Test
    void oneSpecimenOfEachLabelAllowsNoSuchSplit() {
        assertEquals(List.of(), Split.bySpecimen(rig(List.of("a", "b"), List.of("x", "y")), WINDOW));
    }
}
