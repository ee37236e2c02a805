package burin.app.cli;

import burin.domain.InputException;
import burin.lab.Report;
import burin.lab.signals.BearingGeometry;
import burin.lab.signals.Preview;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "preview", description = "Plot a recording's waveform, spectrogram and envelope spectrum.")
@SuppressWarnings("NullAway.Init")
final class PreviewCommand implements Runnable {
    @ParentCommand
    LabCommand lab;

    @Mixin
    RecordingOptions recording;

    @Option(names = "--out", paramLabel = "DIR", required = true)
    Path out;

    @Option(
            names = "--bearing",
            paramLabel = "TYPE",
            description = "Marks its fault frequencies: 6205, 6203, or balls/ball diameter/pitch diameter/angle.")
    String bearing = "";

    @Option(names = "--rpm", description = "The shaft's speed, if neither the file nor recordings.csv says.")
    double rpm;

    @Option(names = "--from", paramLabel = "SECONDS", description = "Default: 0.")
    double from;

    @Option(names = "--seconds", description = "How much to show. Default: 0.5.")
    double seconds = 0.5;

    @Override
    public void run() {
        var signal = recording
                .read()
                .usable(recording.channels.isEmpty() ? List.of("1") : recording.channels, recording.file);
        double speed = rpm > 0 ? rpm : signal.rpm();
        if (!bearing.isEmpty() && speed == 0) {
            throw new InputException(
                    recording.file + " states no speed, which fault frequencies need. Give it with --rpm.");
        }
        var faults = bearing.isEmpty()
                ? Map.<String, Double>of()
                : BearingGeometry.parse(bearing).faultFrequencies(speed);
        lab.show(
                new Report(
                        Map.of(),
                        List.of(),
                        Preview.of(signal.samples(0), signal.rateHz(), from, seconds, faults)
                                .plots()),
                out);
    }
}
