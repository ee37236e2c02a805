package burin.inference;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/**
 * Draws epochs in which rare classes count for more. With one kind of defect both classes get half, as in the paper.
 * With several, shares follow the square roots of the counts, since full balance would repeat a handful of examples
 * until they are learned by heart.
 */
final class Balance {
    private final Map<String, List<Example>> classes;
    private final Map<String, Integer> draws = new TreeMap<>();

    Balance(List<Example> examples) {
        classes = examples.stream().collect(groupingBy(Example::label, TreeMap::new, toList()));
        double defects = (double) examples.stream().filter(Example::defect).count();
        double defectShare = classes.size() == 2
                ? 0.5
                : Math.sqrt(defects) / (Math.sqrt(defects) + Math.sqrt(examples.size() - defects));
        double typeRoots = classes.values().stream()
                .filter(members -> members.get(0).defect())
                .mapToDouble(members -> Math.sqrt(members.size()))
                .sum();
        classes.forEach((label, members) -> {
            double share =
                    members.get(0).defect() ? defectShare * Math.sqrt(members.size()) / typeRoots : 1 - defectShare;
            draws.put(label, (int) Math.round(share * examples.size()));
        });
    }

    /** No example comes again before all of its class have come. */
    List<Example> epoch(Random random) {
        var epoch = new ArrayList<Example>();
        classes.forEach((label, all) -> {
            var members = new ArrayList<>(all);
            Collections.shuffle(members, random);
            for (int draw = 0; draw < draws.getOrDefault(label, 0); draw++) {
                epoch.add(members.get(draw % members.size()));
            }
        });
        Collections.shuffle(epoch, random);
        return epoch;
    }
}
