package burin.domain.learning;

import static java.nio.charset.StandardCharsets.UTF_8;

import burin.domain.Sha256;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;

/**
 * Where an example comes from. Examples that share either name must never be on both sides of a test.
 *
 * @param design the hash of the engraving file
 */
public record Origin(String design, String cylinder) {
    private static final int MARK_BYTES = 6;

    /** Stand for the two names on a model's card, which then gives neither away. */
    public List<String> marks() {
        return List.of(mark("design " + design), mark("cylinder " + cylinder));
    }

    private static String mark(String name) {
        return HexFormat.of().formatHex(Sha256.start().digest(name.getBytes(UTF_8)), 0, MARK_BYTES);
    }

    /** For each origin a name that it shares with all those linked to it by a design or a cylinder. */
    public static List<String> groups(List<Origin> origins) {
        var above = new HashMap<String, String>();
        for (var origin : origins) {
            var first = root(above, "design " + origin.design());
            var second = root(above, "cylinder " + origin.cylinder());
            // The least name leads, so that it does not depend on the order.
            int order = first.compareTo(second);
            if (order != 0) {
                above.put(order < 0 ? second : first, order < 0 ? first : second);
            }
        }
        return origins.stream()
                .map(origin -> root(above, "design " + origin.design()))
                .toList();
    }

    private static String root(Map<String, String> above, String name) {
        var root = name;
        for (var next = above.get(root); next != null; next = above.get(root)) {
            root = next;
        }
        if (!root.equals(name)) {
            above.put(name, root);
        }
        return root;
    }
}
