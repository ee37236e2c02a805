package burin.domain.learning;

import burin.domain.InputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;

/** Divides groups of examples as near to 80/10/10 as whole groups allow. */
public final class Split {
    private static final double HELD_OUT_SHARE = 0.1;

    private final Map<String, Integer> sizes = new TreeMap<>();
    private final Map<String, Part> parts = new HashMap<>();
    private final List<String> free = new ArrayList<>();
    private final int total;

    private Split(List<String> groups, Map<String, Part> fixed, long seed) {
        total = groups.size();
        groups.forEach(group -> sizes.merge(group, 1, Integer::sum));
        for (var group : sizes.keySet()) {
            var part = fixed.get(group);
            if (part == null) {
                free.add(group);
            } else {
                parts.put(group, part);
            }
        }
        Collections.shuffle(free, new Random(seed));
    }

    /**
     * The part of each example.
     *
     * @param groups the group of each example
     * @param fixed groups that have their part already
     */
    public static List<Part> of(List<String> groups, Map<String, Part> fixed, long seed) {
        var split = new Split(groups, fixed, seed);
        if (split.sizes.size() < Part.values().length) {
            throw new InputException("The labels come from only " + split.sizes.size()
                    + " of the 3 designs needed to train, validate and test on different ones. Judge more cylinders.");
        }
        split.holdOut(Part.TEST, List.of(Part.TRAINING, Part.VALIDATION));
        split.holdOut(Part.VALIDATION, List.of(Part.TRAINING));
        return groups.stream()
                .map(group -> split.parts.getOrDefault(group, Part.TRAINING))
                .toList();
    }

    /** Leaves a group for each of the later parts that has none yet. */
    private void holdOut(Part part, List<Part> later) {
        long spared =
                later.stream().filter(other -> !parts.containsValue(other)).count();
        int held = parts.keySet().stream()
                .filter(group -> parts.get(group) == part)
                .mapToInt(this::size)
                .sum();
        for (int index = free.size() - 1; index >= 0 && free.size() > spared; index--) {
            int size = size(free.get(index));
            if (held + size / 2.0 < HELD_OUT_SHARE * total) {
                parts.put(free.remove(index), part);
                held += size;
            }
        }
        if (held == 0 && free.size() > spared) {
            var smallest = Collections.min(free, Comparator.comparingInt(this::size));
            free.remove(smallest);
            parts.put(smallest, part);
        }
    }

    private int size(String group) {
        return Objects.requireNonNull(sizes.get(group));
    }
}
