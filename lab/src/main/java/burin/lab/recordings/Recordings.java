package burin.lab.recordings;

import burin.domain.InputException;
import burin.domain.Sha256;
import burin.lab.Experiment;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The usable recordings of a folder.
 *
 * @param notes one line for each file that was skipped, and for any resampling
 */
public record Recordings(Path folder, List<Recording> all, List<String> notes) {
    /** Stands in for a condition that the list does not give. */
    private static final String ONLY_CONDITION = "all";

    /**
     * Reads every file; one that cannot be used is skipped with a note.
     *
     * @param channels takes the wanted channels from a file's signal, or refuses it
     * @throws InputException if none can be used
     */
    public static Recordings read(Path folder, BiFunction<Signal, Path, Signal> channels) {
        var all = new ArrayList<Recording>();
        var notes = new ArrayList<String>();
        var seen = new HashSet<String>();
        long bytes = 0;
        for (var listing : RecordingList.read(folder)) {
            if (listing.label().isEmpty()) {
                notes.add("Left out: " + listing.file() + " has no label. Give it one in " + RecordingList.NAME
                        + ", which has the columns file,label,condition,specimen,rate_hz.");
                continue;
            }
            try {
                if (!seen.add(listing.file() + "\n" + listing.variable())) {
                    throw new InputException(listing.path(folder) + " is listed twice. Remove the second row from "
                            + RecordingList.NAME + ".");
                }
                var signal = channels.apply(listing.read(folder), listing.path(folder));
                bytes +=
                        (long) Float.BYTES * signal.length() * signal.channels().size();
                all.add(labelled(listing, listing.path(folder), signal, all));
            } catch (InputException e) {
                notes.add(Experiment.SKIPPED + e.getMessage());
            }
            if (bytes > Runtime.getRuntime().maxMemory() / 2) {
                throw new InputException(
                        folder + " holds more than " + (bytes >> 20)
                                + " MB of samples. List fewer recordings, or give Burin more memory, for example with BURIN_JAVA_OPTIONS=-Xmx8g.");
            }
        }
        return new Recordings(folder, all, notes).requireSome();
    }

    private static Recording labelled(Listing listing, Path file, Signal signal, List<Recording> earlier) {
        var label = spelledAsBefore(listing.label(), earlier, Recording::label);
        var condition = listing.condition().isEmpty() ? ONLY_CONDITION : listing.condition();
        return new Recording(
                file,
                label,
                spelledAsBefore(condition, earlier, Recording::condition),
                spelledAsBefore(
                        listing.specimen().isEmpty() ? label : listing.specimen(), earlier, Recording::specimen),
                signal);
    }

    private static String spelledAsBefore(String text, List<Recording> earlier, Function<Recording, String> field) {
        return earlier.stream()
                .map(field)
                .filter(text::equalsIgnoreCase)
                .findFirst()
                .orElse(text);
    }

    private Recordings requireSome() {
        if (all.isEmpty()) {
            throw new InputException(folder + " holds no usable recording. "
                    + (notes.isEmpty() ? "Name a folder with MAT, CSV or WAV files." : notes.get(notes.size() - 1)));
        }
        return this;
    }

    /** Without those in which one of these channels is missing or unusable. */
    public Recordings having(List<String> channels) {
        var kept = new ArrayList<Recording>();
        var more = new ArrayList<>(notes);
        for (var recording : all) {
            try {
                recording.signal().usable(channels, recording.file());
                kept.add(recording);
            } catch (InputException e) {
                more.add(Experiment.SKIPPED + e.getMessage());
            }
        }
        return new Recordings(folder, kept, more).requireSome();
    }

    /** Raising a rate would leave an empty band, by which a network could tell those recordings from the rest. */
    public double lowestRateHz() {
        return all.stream()
                .mapToDouble(recording -> recording.signal().rateHz())
                .min()
                .orElseThrow();
    }

    /** All at one rate, and without those that then have fewer samples than asked for. */
    public Recordings unified(double rateHz, int shortest) {
        var kept = new ArrayList<Recording>();
        var more = new ArrayList<>(notes);
        all.stream()
                .filter(recording -> recording.signal().rateHz() != rateHz)
                .collect(Collectors.groupingBy(
                        recording -> Math.round(recording.signal().rateHz()), TreeMap::new, Collectors.counting()))
                .forEach((from, count) -> more.add("Resampled from " + from + " to " + Math.round(rateHz) + " Hz: "
                        + count + " of " + all.size() + " recordings."));
        for (var original : all) {
            var recording = original.resampled(rateHz);
            if (recording.signal().length() < shortest) {
                more.add(Experiment.SKIPPED + recording.file() + " is too short, with "
                        + recording.signal().length() + " samples where " + shortest
                        + " are needed. Record for longer, or choose a smaller window.");
            } else {
                kept.add(recording);
            }
        }
        return new Recordings(folder, kept, more).requireSome();
    }

    /** Of the labels and samples, so it stays the same when files are moved or saved in another way. */
    public static String hash(List<Recording> recordings) {
        var digest = Sha256.start();
        for (var recording : recordings) {
            var signal = recording.signal();
            digest.update(List.of(
                            recording.label(),
                            recording.condition(),
                            recording.specimen(),
                            signal.rateHz(),
                            signal.length())
                    .toString()
                    .getBytes(StandardCharsets.UTF_8));
            for (var channel : signal.channels()) {
                var bytes = ByteBuffer.allocate(Float.BYTES * signal.length());
                bytes.asFloatBuffer().put(channel.samples());
                digest.update(bytes);
            }
        }
        return HexFormat.of().formatHex(digest.digest());
    }
}
