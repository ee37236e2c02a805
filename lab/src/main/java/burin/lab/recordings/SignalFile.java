package burin.lab.recordings;

import burin.domain.InputException;
import burin.storage.tables.CsvFile;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a recording from a MAT, CSV or WAV file. */
public final class SignalFile {
    private static final Pattern TIME =
            Pattern.compile("(?i)(.*\\.|# *)?(t|time|zeit|seconds?|timestamps?)([ _(\\[].*)?");

    /** Shorter variables are settings, not signals. */
    private static final int SHORTEST = 16;

    private SignalFile() {}

    /** Whether a file's name says that it could be a recording. */
    static boolean resembles(Path file) {
        var name = name(file);
        return name.matches("[^.].*\\.(mat|csv|wav)") && !name.equals(RecordingList.NAME);
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }

    /**
     * Reads the file whole.
     *
     * @param variable the one to read from a MAT file, or empty to find it
     * @throws InputException if the file is unusable
     */
    public static Signal read(Path file, String variable) {
        if (!Files.isRegularFile(file)) {
            throw new InputException(file + " is missing. Check its name.");
        }
        var name = name(file);
        if (name.endsWith(".mat")) {
            return mat(file, variable);
        }
        return name.endsWith(".wav") ? Wav.read(file) : table(file);
    }

    /** A file is in memory several times over while it is read. */
    public static void requireRoom(Path file, long bytes) {
        long most = Math.min(Integer.MAX_VALUE / 2, Runtime.getRuntime().maxMemory() / 5);
        if (bytes > most) {
            throw new InputException(file + " holds more than " + (most >> 20)
                    + " MB. Cut it into parts, or give Burin more memory, for example with BURIN_JAVA_OPTIONS=-Xmx8g.");
        }
    }

    private static Signal mat(Path file, String wanted) {
        var variables = MatVariables.read(file);
        var signals = variables.keySet().stream()
                .filter(name -> columns(variables, name)[0].length >= SHORTEST)
                .toList();
        var chosen = wanted.isEmpty()
                ? usual(file, signals)
                : signals.stream()
                        .filter(name -> name.matches("(?i)(.*[._])?" + Pattern.quote(wanted)))
                        .toList();
        if (chosen.isEmpty()
                || chosen.stream()
                                .mapToInt(name -> columns(variables, name)[0].length)
                                .distinct()
                                .count()
                        > 1
                || chosen.stream().filter(name -> name.endsWith("_DE_time")).count() > 1) {
            throw new InputException(
                    signals.isEmpty()
                            ? file + " holds no signal. Save the samples as a numeric matrix."
                            : file + " holds " + String.join(", ", signals)
                                    + ". Name one in the column \"variable\" of " + RecordingList.NAME
                                    + ", or for a single file with --variable.");
        }
        var channels = chosen.stream()
                .flatMap(name -> Arrays.stream(columns(variables, name)).map(values -> Signal.Channel.of(name, values)))
                .toList();
        double rate = signals.stream()
                .filter(name -> TIME.matcher(name).matches()
                        && columns(variables, name)[0].length == channels.get(0).samples().length)
                .mapToDouble(name -> rate(name, columns(variables, name)[0]))
                .findFirst()
                .orElse(chosen.get(0).endsWith(KnownFiles.PADERBORN_VARIABLE) ? KnownFiles.PADERBORN_HZ : 0);
        return new Signal(
                String.join(", ", chosen),
                channels,
                scalar(variables, "fs|sr|rate(_?hz)?|sampl\\w*(rate|freq\\w*)", rate),
                scalar(variables, "\\w*rpm", 0));
    }

    private static double[][] columns(Map<String, double[][]> variables, String name) {
        return Objects.requireNonNull(variables.get(name));
    }

    /** CWRU's drive end, by the file's number where it holds two records; Paderborn's vibration; or else all but time. */
    private static List<String> usual(Path file, List<String> signals) {
        var number = Pattern.quote(name(file).replace(".mat", ""));
        return Stream.of(
                        "X0*" + number + "_DE_time",
                        ".*_DE_time",
                        ".*" + Pattern.quote(KnownFiles.PADERBORN_VARIABLE),
                        ".*")
                .map(pattern -> signals.stream()
                        .filter(name ->
                                name.matches(pattern) && !TIME.matcher(name).matches())
                        .toList())
                .filter(matches -> !matches.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static double scalar(Map<String, double[][]> variables, String pattern, double otherwise) {
        return variables.entrySet().stream()
                .filter(entry ->
                        entry.getKey().matches("(?i)(.*\\.)?(" + pattern + ")") && entry.getValue()[0].length == 1)
                .mapToDouble(entry -> entry.getValue()[0][0])
                .filter(value -> value > 0 && Double.isFinite(value))
                .findFirst()
                .orElse(otherwise);
    }

    private static Signal table(Path file) {
        requireRoom(file, file.toFile().length() / 2);
        var table = CsvFile.open(file);
        var numeric = IntStream.range(0, table.width()).filter(table::numeric).toArray();
        var values = table.numbers(numeric);
        var channels = new ArrayList<Signal.Channel>();
        double rate = 0;
        for (int index = 0; index < numeric.length; index++) {
            var name = table.header().isEmpty() ? "" : table.header().get(numeric[index]);
            if (TIME.matcher(name).matches()) {
                rate = rate(name, values[index]);
            } else if (!(index == 0 && numeric.length > 1 && rises(values[0]))) {
                channels.add(Signal.Channel.of(name, values[index]));
            }
        }
        if (channels.isEmpty()) {
            throw new InputException(file + " has no column of samples. Save one column of numbers for each channel.");
        }
        return new Signal(
                channels.stream()
                        .map(Signal.Channel::name)
                        .filter(name -> !name.isEmpty())
                        .collect(Collectors.joining(", ")),
                channels,
                rate,
                0);
    }

    /** A first column that never falls counts rows or time, whatever its name. */
    private static boolean rises(double[] values) {
        return values[0] < values[values.length - 1]
                && IntStream.range(1, values.length).allMatch(index -> values[index] >= values[index - 1]);
    }

    /** From times in seconds, or in milliseconds if their name says so; zero if they give no plausible rate. */
    private static double rate(String name, double[] times) {
        double rate = (times.length - 1)
                / (times[times.length - 1] - times[0])
                * (name.matches("(?i).*[ _(\\[]ms\\W*") ? 1000 : 1);
        return rate >= RecordingList.LOWEST_HZ && rate <= RecordingList.HIGHEST_HZ
                ? BigDecimal.valueOf(rate).round(new MathContext(4)).doubleValue()
                : 0;
    }
}
