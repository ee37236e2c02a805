package burin.app.cli;

import burin.domain.Progress;
import burin.lab.Exports;
import burin.lab.diagnosis.Diagnosis;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "diagnose", description = "Apply a model of the bearing or end-of-line study to a recording.")
@SuppressWarnings("NullAway.Init")
final class DiagnoseCommand implements Runnable {
    @ParentCommand
    LabCommand lab;

    @Mixin
    RecordingOptions recording;

    @Option(names = "--model", paramLabel = "FILE", required = true, description = "From a run's folder \"models\".")
    Path model;

    @Option(names = "--out", paramLabel = "DIR", description = "Where result.json and the probabilities over time go.")
    @Nullable
    Path out;

    @Override
    public void run() {
        var diagnosis = Diagnosis.of(model, recording.read(), recording.file, recording.channels, Progress.SILENT);
        lab.show(diagnosis.report(), out);
        if (out != null) {
            var summary = new LinkedHashMap<String, Object>(Map.of("label", diagnosis.label()));
            summary.putAll(diagnosis.report().summary());
            Exports.writeSummary(summary, diagnosis.notes(), out);
        }
    }
}
