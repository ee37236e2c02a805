package burin.lab.optimizers;

import burin.domain.Codes;
import burin.domain.InputException;
import burin.inference.training.OptimizerChoice;
import burin.inference.training.OptimizerKind;
import burin.inference.training.SlidingGain;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * The values to try for some of an optimizer's settings.
 *
 * @param axes in the order given; the last runs across a heat map
 */
record Grid(OptimizerKind kind, Map<String, List<Double>> axes) {
    private static final int MOST_POINTS = 2000;
    private static final String SCALES = "1e-7,1e-5,1e-3,0.1,10,100";
    /** The thesis's printed ranges give only 168 of its 216 points, so those of q and p are a reconstruction. */
    private static final String KALMAN = "q=1e-4,0.01,1,100,1e4,1e5:p=1e-4,0.01,1,100,1e4,1e5:r=" + SCALES;

    private static final String SLIDING = "gamma=0,0.2,0.4,0.6,0.8,0.99:eta=1,1.2,1.4,1.6,1.8,1.99:psi=" + SCALES;

    /**
     * Reads text such as {@code q=1e-4,0.01:r=0.1,1}; empty text stands for the thesis's grid.
     *
     * @throws InputException if it names no usable point
     */
    static Grid parse(OptimizerKind kind, String text) {
        var defaults = kind.defaults();
        var thesis = defaults.containsKey("q") ? KALMAN : defaults.containsKey("psi") ? SLIDING : "";
        var axes = new LinkedHashMap<String, List<Double>>();
        try {
            for (var axis : (text.isEmpty() ? thesis : text).split(":", -1)) {
                var sides = axis.split("=", -1);
                if (sides.length != 2
                        || !defaults.containsKey(sides[0].strip())
                        || axes.containsKey(sides[0].strip())) {
                    throw new IllegalArgumentException(axis);
                }
                axes.put(
                        sides[0].strip(),
                        Arrays.stream(sides[1].split(",", -1))
                                .map(value -> new BigDecimal(value.strip()).doubleValue())
                                .distinct()
                                .toList());
            }
        } catch (IllegalArgumentException e) {
            throw new InputException(
                    "\"" + text + "\" is no grid for " + Codes.of(kind) + ". Write values for some of "
                            + String.join(", ", new TreeSet<>(defaults.keySet()))
                            + ", in the manner of q=1e-4,0.01:r=0.1,1.",
                    e);
        }
        if (axes.values().stream().mapToDouble(List::size).reduce(1, (first, second) -> first * second) > MOST_POINTS) {
            throw new InputException("The grid has more than " + MOST_POINTS + " points. Give fewer values.");
        }
        var grid = new Grid(kind, axes);
        if (grid.points().isEmpty()) {
            throw new InputException("No point of the grid has |gamma + eta - 1| < 1. Give smaller values.");
        }
        return grid;
    }

    String across() {
        return List.copyOf(axes.keySet()).get(axes.size() - 1);
    }

    /** Every combination that is stable. */
    List<OptimizerChoice> points() {
        List<Map<String, Double>> combinations = List.of(Map.of());
        for (var axis : axes.entrySet()) {
            combinations = combinations.stream()
                    .flatMap(known -> axis.getValue().stream().map(value -> with(known, axis.getKey(), value)))
                    .toList();
        }
        return combinations.stream()
                .filter(this::stable)
                .map(settings -> new OptimizerChoice(kind, settings))
                .toList();
    }

    private static Map<String, Double> with(Map<String, Double> known, String name, double value) {
        var more = new HashMap<>(known);
        more.put(name, value);
        return more;
    }

    private boolean stable(Map<String, Double> settings) {
        var all = new HashMap<>(kind.defaults());
        all.putAll(settings);
        double gamma = all.getOrDefault("gamma", 0.0);
        double eta = all.getOrDefault("eta", 1.0);
        return !Double.isFinite(gamma + eta) || new SlidingGain(gamma, eta).stable();
    }

    /** The settings of a heat map's rows. */
    List<String> down() {
        return List.copyOf(axes.keySet()).subList(0, axes.size() - 1);
    }

    /** A point's values for these settings, as short as can be. */
    static String spelled(OptimizerChoice point, List<String> settings) {
        return settings.stream().map(point::get).map(Grid::spelled).collect(Collectors.joining(", "));
    }

    private static String spelled(double value) {
        var decimal = BigDecimal.valueOf(value).stripTrailingZeros();
        return value == 0 || (value >= 1e-3 && value < 1e4)
                ? decimal.toPlainString()
                : Double.toString(value).replace(".0E", "E").replace('E', 'e');
    }
}
