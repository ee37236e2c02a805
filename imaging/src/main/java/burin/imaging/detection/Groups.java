package burin.imaging.detection;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;

/** Disjoint sets of the indices of a list. */
final class Groups {
    private final int[] parents;

    Groups(int size) {
        parents = new int[size];
        Arrays.setAll(parents, i -> i);
    }

    void join(int first, int second) {
        parents[root(first)] = root(second);
    }

    /** The items of each set, in the list's order. */
    <T> List<List<T>> of(List<T> items) {
        var groups = new LinkedHashMap<Integer, List<T>>();
        for (int i = 0; i < parents.length; i++) {
            groups.computeIfAbsent(root(i), key -> new ArrayList<>()).add(items.get(i));
        }
        return List.copyOf(groups.values());
    }

    private int root(int index) {
        int at = index;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }
}
