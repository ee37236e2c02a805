package burin.app.cli;

import burin.lab.recordings.RecordingList;
import burin.lab.recordings.Signal;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Names one recording, and what its file and the list beside it may not say. */
@SuppressWarnings("NullAway.Init")
final class RecordingOptions {
    @Parameters(paramLabel = "FILE", description = "A MAT, CSV or WAV recording.")
    Path file;

    @Option(
            names = "--rate",
            paramLabel = "HZ",
            description = "Its sampling rate, if neither it nor recordings.csv says.")
    double rateHz;

    @Option(names = "--variable", paramLabel = "NAME", description = "The variable to read from a MAT file.")
    String variable = "";

    @Option(names = "--channel", paramLabel = "NAME", split = ",", description = "By name or number.")
    List<String> channels = List.of();

    Signal read() {
        return RecordingList.readAlone(file, rateHz, variable);
    }
}
