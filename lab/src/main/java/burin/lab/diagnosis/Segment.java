package burin.lab.diagnosis;

import burin.lab.recordings.Recording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The part of a recording that lies on one side of a split, with the label to learn. No window crosses its ends. */
record Segment(Recording recording, int from, int to, String label) {
    static Segment whole(Recording recording) {
        return new Segment(recording, 0, recording.signal().length(), recording.label());
    }

    Segment labelled(String other) {
        return new Segment(recording, from, to, other);
    }

    /** In order, leaving out segments whose label is not among the given. */
    static List<Window> windows(List<Segment> segments, List<String> labels, int length, int hop) {
        return segments.stream()
                .filter(segment -> labels.contains(segment.label))
                .flatMap(segment -> IntStream.iterate(
                                segment.from, start -> start + length <= segment.to, start -> start + hop)
                        .mapToObj(start ->
                                new Window(segment.recording.signal(), start, labels.indexOf(segment.label), 0)))
                .toList();
    }

    /** From random places, equally many for each label, in random order. */
    static List<Window> draw(
            List<Segment> segments, List<String> labels, int length, int count, boolean augmented, Random random) {
        var byLabel = labels.stream()
                .map(label -> segments.stream()
                        .filter(segment -> segment.label.equals(label))
                        .toList())
                .toList();
        var windows = new ArrayList<Window>();
        for (int index = 0; index < Math.max(count, labels.size()); index++) {
            int label = index % labels.size();
            var segment =
                    byLabel.get(label).get(random.nextInt(byLabel.get(label).size()));
            int from = random.nextInt(segment.from, segment.to - length + 1);
            windows.add(new Window(
                    segment.recording.signal(), from, label, augmented ? random.nextLong(1, Long.MAX_VALUE) : 0));
        }
        Collections.shuffle(windows, random);
        return windows;
    }

    static List<String> labels(List<Segment> segments) {
        return segments.stream().map(Segment::label).distinct().sorted().toList();
    }
}
