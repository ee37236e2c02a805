package burin.lab.diagnosis;

import burin.domain.InputException;
import burin.lab.Arguments;
import burin.lab.Parameter;
import burin.lab.recordings.Recording;
import burin.lab.recordings.RecordingList;
import burin.lab.recordings.Recordings;
import java.util.List;

/**
 * What all trainings of an experiment share.
 *
 * @param channels the names or numbers of those taken from each file
 * @param width the factor on a network's channels
 * @param epochs zero for each method's own number
 * @param windows in an epoch; zero for each method's own number
 */
record Setup(double rateHz, int window, List<String> channels, double width, int epochs, int windows) {
    static final int SHORTEST_WINDOW = 256;
    static final int LONGEST_WINDOW = 1 << 20;
    static final int MOST_LABELS = 200;
    static final int MOST_CHANNELS = 64;
    static final double WIDEST = 1.5;

    /** As long as the paper's 1,024 samples at 12 kHz: two turns of a slow shaft. */
    private static final double WINDOW_SECONDS = 0.085;

    static final List<Parameter> PARAMETERS = List.of(
            Parameter.integer(
                    "window",
                    SHORTEST_WINDOW,
                    LONGEST_WINDOW,
                    "Samples in a window. Default: the first power of two that lasts 85 ms."),
            Parameter.number(
                    "resample",
                    RecordingList.LOWEST_HZ,
                    RecordingList.HIGHEST_HZ,
                    "The rate in Hz to resample to. Default: the lowest among the recordings."),
            Parameter.integer("epochs", 1, 10_000, "Default: the network's own."),
            Parameter.integer("epoch-size", 16, 1_000_000, "Training windows in an epoch. Default: the network's own."),
            Parameter.number("width", 0.05, WIDEST, "The factor on the number of channels in each layer.")
                    .orElse(1));

    static Setup of(Arguments arguments, double lowestRateHz, List<String> channels) {
        double rate = arguments.has("resample") ? arguments.number("resample") : lowestRateHz;
        int usual = Math.max(SHORTEST_WINDOW, 2 * Integer.highestOneBit((int) Math.ceil(WINDOW_SECONDS * rate) - 1));
        return new Setup(
                rate,
                arguments.integer("window", usual),
                channels,
                arguments.number("width"),
                arguments.integer("epochs", 0),
                arguments.integer("epoch-size", 0));
    }

    /** At this rate, and long enough to be split by time. */
    Recordings trainable(Recordings recordings) {
        var kept = recordings.unified(rateHz, Split.FEWEST_WINDOWS * window);
        long labels = kept.all().stream().map(Recording::label).distinct().count();
        if (labels < 2 || labels > MOST_LABELS) {
            throw new InputException(
                    kept.folder() + " has usable recordings of " + labels + (labels == 1 ? " label" : " labels")
                            + ", and 2 to " + MOST_LABELS + " are needed. Check " + RecordingList.NAME + ". "
                            + kept.notes().stream().findFirst().orElse(""));
        }
        return kept;
    }

    Setup withChannels(List<String> others) {
        return new Setup(rateHz, window, others, width, epochs, windows);
    }

    int epochs(Method method) {
        return epochs > 0 ? epochs : method.regimen.epochs;
    }

    int windows(Method method) {
        return windows > 0 ? windows : method.regimen.windows;
    }

    String description() {
        return "Windows of " + window + " samples at " + Math.round(rateHz) + " Hz.";
    }
}
