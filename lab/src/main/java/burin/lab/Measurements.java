package burin.lab;

import java.util.LinkedHashMap;
import java.util.Map;

/** What a trial measured: named numbers and named lists of numbers. */
public final class Measurements {
    private final Map<String, double[]> values = new LinkedHashMap<>();

    /** A value need not be finite. */
    public Measurements put(String name, double... numbers) {
        values.put(name, numbers.clone());
        return this;
    }

    Map<String, double[]> values() {
        return values;
    }
}
