package burin.lab.recordings;

import burin.domain.InputException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * A row of {@code recordings.csv}. Texts may be empty, and numbers zero, for what is not known.
 *
 * @param file relative to the list's folder, with forward slashes
 * @param condition the load or speed
 * @param specimen the physical part that was recorded
 * @param variable the one to read from a MAT file
 */
public record Listing(
        String file, String label, String condition, String specimen, double rateHz, String variable, double rpm) {
    private static final Pattern SPEED = Pattern.compile("(?i)(\\d{2,6}) ?rpm");

    public static Listing of(String file, String label, String condition, String specimen, double rateHz) {
        return new Listing(file, label, condition, specimen, rateHz, "", 0);
    }

    /**
     * Reads the file, and adds the rate and speed that only the list knows.
     *
     * @throws InputException if the file is unusable, or its rate unknown or in dispute
     */
    public Signal read(Path folder) {
        var path = path(folder);
        var signal = SignalFile.read(path, variable);
        double rate = rateHz > 0 ? rateHz : signal.rateHz();
        if (rate < RecordingList.LOWEST_HZ || rate > RecordingList.HIGHEST_HZ) {
            throw new InputException(path + " states no usable sampling rate. Give it in the column rate_hz of "
                    + RecordingList.NAME + ", or for a single file with --rate.");
        }
        if (signal.rateHz() > 0 && Math.abs(signal.rateHz() / rate - 1) > 0.01) {
            throw new InputException(path + " says that it was sampled at " + Math.round(signal.rateHz()) + " Hz, not "
                    + Math.round(rate) + ". Correct the rate, or leave it out.");
        }
        var speed = SPEED.matcher(condition);
        return new Signal(
                signal.variable(),
                signal.channels(),
                rate,
                rpm > 0 ? rpm : signal.rpm() == 0 && speed.find() ? Double.parseDouble(speed.group(1)) : signal.rpm());
    }

    public Path path(Path folder) {
        try {
            return folder.resolve(file);
        } catch (InvalidPathException e) {
            throw new InputException(
                    file + " is no valid name for a file. Correct it in " + RecordingList.NAME + ".", e);
        }
    }
}
