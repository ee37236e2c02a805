package burin.lab;

import burin.domain.plots.Plot;
import burin.domain.plots.Table;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a study found.
 *
 * @param summary its headline figures, the most important first; a value is a number or a map of such values
 */
public record Report(Map<String, Object> summary, List<Table> tables, List<Plot> plots) {
    private static final String SIMULATED = " (simulated data)";

    public Report {
        summary = Collections.unmodifiableMap(new LinkedHashMap<>(summary));
        tables = List.copyOf(tables);
        plots = List.copyOf(plots);
    }

    /** The summary's numbers, under names such as {@code accuracy adam}. */
    public Map<String, Double> figures() {
        var figures = new LinkedHashMap<String, Double>();
        flatten("", summary, figures);
        return figures;
    }

    private static void flatten(String name, @Nullable Object value, Map<String, Double> figures) {
        if (value instanceof Map<?, ?> parts) {
            parts.forEach((key, part) -> flatten(name + " " + key, part, figures));
        } else {
            figures.put(
                    name.strip().replaceAll("_by_\\w+ ", " ").replace('_', ' '),
                    value instanceof Number number ? number.doubleValue() : Double.NaN);
        }
    }

    /** With every title saying so, since a table or plot is often passed on alone. */
    public Report ofSimulatedData() {
        return new Report(
                summary,
                tables.stream()
                        .map(table -> new Table(table.title() + SIMULATED, table.header(), table.rows(), table.note()))
                        .toList(),
                plots.stream()
                        .map(plot -> plot.titled(plot.title() + SIMULATED))
                        .toList());
    }
}
