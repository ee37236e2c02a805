package burin.lab;

import burin.inference.runs.CurvePoint;
import burin.inference.runs.Run;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A finished trial. */
public final class Outcome {
    private final Plan.Entry entry;
    private final Map<String, double[]> values;
    private final Run run;

    Outcome(Plan.Entry entry, Map<String, double[]> values, Run run) {
        this.entry = entry;
        this.values = values;
        this.run = run;
    }

    /** Groups by a value of the case, in order of appearance. */
    public static Map<String, List<Outcome>> by(String name, List<Outcome> outcomes) {
        return outcomes.stream()
                .collect(Collectors.groupingBy(outcome -> outcome.get(name), LinkedHashMap::new, Collectors.toList()));
    }

    /** A value of its case. */
    public String get(String name) {
        return entry.get(name);
    }

    public int seed() {
        return entry.seed();
    }

    /** Not a number if it was not measured. */
    public double value(String name) {
        var numbers = values(name);
        return numbers.length == 0 ? Double.NaN : numbers[0];
    }

    /** Empty if they were not measured. */
    public double[] values(String name) {
        return values.getOrDefault(name, new double[0]).clone();
    }

    public List<CurvePoint> curve(String plot, String series) {
        return run.points().stream()
                .filter(point -> point.plot().equals(plot) && point.series().equals(series))
                .toList();
    }
}
