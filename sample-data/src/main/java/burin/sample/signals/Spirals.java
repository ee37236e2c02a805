package burin.sample.signals;

import burin.domain.plots.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A simulated table to classify: three noisy arms that wind around each other, so that no straight line parts them. */
public final class Spirals {
    private static final List<String> ARMS = List.of("first", "second", "third");
    private static final int ROWS = 300;

    private Spirals() {}

    public static Table table() {
        var random = new Random(1);
        var rows = new ArrayList<List<Object>>();
        for (int row = 0; row < ROWS; row++) {
            double radius = 0.1 + random.nextDouble();
            double angle = 2 * Math.PI * row / ARMS.size() + 4 * radius + 0.35 * random.nextGaussian();
            rows.add(List.of(
                    radius * StrictMath.cos(angle), radius * StrictMath.sin(angle), ARMS.get(row % ARMS.size())));
        }
        return Table.of("Simulated spirals", List.of("x", "y", "label"), rows);
    }
}
