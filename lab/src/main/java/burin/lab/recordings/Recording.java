package burin.lab.recordings;

import java.nio.file.Path;
import java.util.List;

/** A labelled signal. Label, condition and specimen are never empty. */
public record Recording(Path file, String label, String condition, String specimen, Signal signal) {
    /** With only the channels of these names or numbers. */
    public Recording only(List<String> channels) {
        return new Recording(file, label, condition, specimen, signal.only(channels, file));
    }

    Recording resampled(double rateHz) {
        return new Recording(file, label, condition, specimen, signal.resampled(rateHz));
    }
}
