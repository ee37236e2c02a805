package burin.lab;

import burin.domain.plots.Table;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A finished sweep.
 *
 * @param devices those that its trials ran on
 */
public record Result(Plan plan, List<String> devices, Report report) {
    /** What {@code result.json} holds. */
    private record Published(
            Map<String, Object> summary, boolean simulated, List<String> devices, Plan record, List<Table> tables) {}

    /** Writes {@code result.json}, and every table and plot. */
    public void export(Path folder) {
        Exports.writeAll(report, folder);
        Json.writeNeatly(
                folder.resolve("result.json"),
                new Published(report.summary(), plan.simulated(), devices, plan, report.tables()));
    }

    /** The record, as names and values. */
    public Map<String, String> facts() {
        var facts = new LinkedHashMap<String, String>();
        facts.put("study", plan.study());
        facts.putAll(plan.settings());
        if (plan.simulated()) {
            facts.put(Parameter.DATA, "simulated");
        }
        facts.put("data hash", plan.dataHash());
        facts.put("split", plan.split());
        facts.put("version", plan.version());
        facts.put("device", String.join("; ", devices));
        return facts;
    }
}
