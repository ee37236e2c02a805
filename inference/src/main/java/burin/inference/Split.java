package burin.inference;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import burin.domain.InputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;

/** Examples divided as near to 80/10/10 as whole groups allow. */
record Split(List<Example> training, List<Example> validation, List<Example> test) {
    private static final double HELD_OUT_SHARE = 0.1;

    static Split of(List<Example> examples, long seed) {
        var groups = new ArrayList<>(examples.stream()
                .collect(groupingBy(Example::group, TreeMap::new, toList()))
                .values());
        if (groups.size() < 3) {
            throw new InputException(
                    "The labels come from only " + groups.size()
                            + " of the 3 cylinders needed to train, validate and test on different ones. Judge more cylinders.");
        }
        Collections.shuffle(groups, new Random(seed));
        var test = holdOut(groups, HELD_OUT_SHARE * examples.size(), 2);
        var validation = holdOut(groups, HELD_OUT_SHARE * examples.size(), 1);
        return new Split(groups.stream().flatMap(List::stream).toList(), validation, test);
    }

    /** Moves at least one group out of the list and leaves at least {@code spared}. */
    private static List<Example> holdOut(List<List<Example>> groups, double target, int spared) {
        var part = new ArrayList<Example>();
        for (int index = groups.size() - 1; index >= 0 && groups.size() > spared; index--) {
            if (part.size() + groups.get(index).size() / 2.0 < target) {
                part.addAll(groups.remove(index));
            }
        }
        if (part.isEmpty()) {
            part.addAll(groups.remove(groups.indexOf(Collections.min(groups, Comparator.comparingInt(List::size)))));
        }
        return part;
    }
}
