package burin.lab;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The record of a sweep: all that is needed to repeat it, and to know that the data are still the same. */
public record Plan(
        String study,
        Map<String, String> settings,
        List<Integer> seeds,
        boolean simulated,
        String dataHash,
        String split,
        String version,
        List<String> notes,
        List<Entry> trials) {
    public Plan {
        Objects.requireNonNull(study);
        Objects.requireNonNull(dataHash);
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
        seeds = List.copyOf(seeds);
        notes = List.copyOf(notes);
        trials = List.copyOf(trials);
    }

    public boolean skippedFiles() {
        return notes.stream().anyMatch(note -> note.startsWith(Experiment.SKIPPED));
    }

    /** A trial to run; indices count from 1. */
    public record Entry(int index, int seed, Map<String, String> values) {
        String get(String name) {
            return Objects.requireNonNull(values.get(name), name);
        }

        public String title() {
            return Stream.concat(values.values().stream(), Stream.of("seed " + seed))
                    .collect(Collectors.joining(", "));
        }
    }

    static Plan of(Study study, Arguments arguments, Experiment experiment) {
        var trials = new ArrayList<Entry>();
        for (int seed : arguments.seeds()) {
            experiment.cases().forEach(values -> trials.add(new Entry(trials.size() + 1, seed, values)));
        }
        return new Plan(
                study.name(),
                arguments.values(),
                arguments.seeds(),
                arguments.simulated(),
                experiment.dataHash(),
                experiment.split(),
                Origin.version(),
                experiment.notes(),
                trials);
    }
}
