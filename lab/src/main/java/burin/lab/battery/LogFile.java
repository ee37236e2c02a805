package burin.lab.battery;

import burin.domain.Codes;
import burin.domain.InputException;
import burin.lab.recordings.MatVariables;
import burin.lab.recordings.SignalFile;
import burin.storage.tables.CsvFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Reads a cycler's log, as MAT or CSV, onto a grid of seconds. */
final class LogFile {
    /** A log that is mostly coarser holds no drive cycle, and a longer step within one is a pause. */
    private static final int LONGEST_STEP_SECONDS = 10;

    private static final int SHORTEST_SECONDS = 60;
    private static final int LONGEST_SECONDS = 500_000;
    private static final double ROUNDING = 1e-6;

    /** The names of a column in small letters without punctuation, and the units that may follow them. */
    private enum Quantity {
        TIME(
                "(test|total|elapsed)?(time|zeit)|t",
                Map.of("", 1.0, "s", 1.0, "sec", 1.0, "seconds", 1.0, "ms", 1e-3, "min", 60.0, "h", 3600.0)),
        VOLTAGE("(cell|battery|terminal)?voltage(measured)?|spannung|[uv]", Map.of("", 1.0, "v", 1.0, "mv", 1e-3)),
        CURRENT("(cell|battery)?current(measured)?|strom|i", Map.of("", 1.0, "a", 1.0, "ma", 1e-3)),
        TEMPERATURE("(cell|battery|surface)?temp(erature?)?(measured)?", Map.of("", 1.0, "c", 1.0, "degc", 1.0)),
        SOC("soc|stateofcharge", Map.of("", 1.0, "percent", 0.01)),
        AH("(charge|capacity)?", Map.of("ah", 1.0, "mah", 1e-3));

        private final String names;

        @SuppressWarnings("ImmutableEnumChecker") // Map.of is immutable.
        private final Map<String, Double> units;

        Quantity(String names, Map<String, Double> units) {
            this.names = names;
            this.units = units;
        }

        /** What turns the column into seconds, volts, amperes and so on, if it holds this quantity. */
        Optional<Double> factor(String column) {
            var key = column.toLowerCase(Locale.ROOT).replace("%", "percent").replaceAll("[^a-z0-9]", "");
            return units.entrySet().stream()
                    .filter(unit -> key.matches("(" + names + ")" + unit.getKey()))
                    .map(Map.Entry::getValue)
                    .findFirst();
        }
    }

    private LogFile() {}

    static boolean resembles(Path file) {
        return name(file).matches("(?i)[^.].*\\.(mat|csv|tsv|txt)") && Files.isRegularFile(file);
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }

    /**
     * Takes the truth from a column SOC, or else as 1 + Ah / capacity.
     *
     * @throws InputException if the file is no usable drive cycle
     */
    static Cycle read(Path file, double capacityAh) {
        var columns = name(file).matches("(?i).*\\.mat") ? mat(file) : table(file);
        var none = new double[0];
        var times = columns.getOrDefault(Quantity.TIME, none);
        var volts = columns.getOrDefault(Quantity.VOLTAGE, none);
        var amperes = columns.getOrDefault(Quantity.CURRENT, none);
        if (times.length < 2 || volts.length == 0 || amperes.length == 0) {
            throw new InputException(
                    file + " lacks Time, Voltage or Current. Name its columns so, as in \"Current (mA)\".");
        }
        columns.forEach((quantity, values) -> {
            if (values.length != times.length || !Arrays.stream(values).allMatch(Double::isFinite)) {
                throw new InputException(file + " lacks some values of " + Codes.of(quantity) + ". Remove those rows.");
            }
        });
        settle(file, times);
        requireDriveCycle(file, times);
        var source = sources(times, amperes);
        var readings = new Readings(
                means(times, volts, source),
                means(times, amperes, source),
                means(times, columns.getOrDefault(Quantity.TEMPERATURE, none), source));
        return new Cycle(
                name(file).replaceFirst("\\.\\w+$", ""),
                chargingPositive(readings),
                means(times, truth(file, columns, capacityAh), source));
    }

    private static Map<Quantity, double[]> mat(Path file) {
        var variables = MatVariables.read(file);
        var values = List.copyOf(variables.values());
        var names = variables.keySet().stream()
                .map(name -> name.substring(name.lastIndexOf('.') + 1))
                .toList();
        return quantities(
                file,
                names,
                places -> Arrays.stream(places)
                        .mapToObj(place -> values.get(place)[0])
                        .toArray(double[][]::new));
    }

    private static Map<Quantity, double[]> table(Path file) {
        SignalFile.requireRoom(file, file.toFile().length());
        var table = CsvFile.open(file);
        return quantities(file, table.header(), table::numbers);
    }

    private static Map<Quantity, double[]> quantities(
            Path file, List<String> names, Function<int[], double[][]> reader) {
        var places = new EnumMap<Quantity, Integer>(Quantity.class);
        for (var quantity : Quantity.values()) {
            var matches = names.stream()
                    .filter(name -> quantity.factor(name).isPresent())
                    .toList();
            if (matches.size() > 1) {
                throw new InputException(file + " has " + String.join(" and ", matches) + ", which could each be the "
                        + Codes.of(quantity) + ". Rename all but one.");
            }
            matches.forEach(name -> places.put(quantity, names.indexOf(name)));
        }
        var values =
                reader.apply(places.values().stream().mapToInt(place -> place).toArray());
        var columns = new EnumMap<Quantity, double[]>(Quantity.class);
        places.forEach((quantity, place) -> {
            double factor = quantity.factor(names.get(place)).orElseThrow();
            columns.put(
                    quantity,
                    Arrays.stream(values[columns.size()])
                            .map(value -> value * factor)
                            .toArray());
        });
        return columns;
    }

    /** A logger's clock may stumble by less than a second; such a row then lasts no time. */
    private static void settle(Path file, double[] times) {
        for (int row = 1; row < times.length; row++) {
            if (times[row] <= times[row - 1] - 1) {
                throw new InputException(file + " goes back in time after " + times[row - 1]
                        + " s. Sort its rows, or save each run in a file of its own.");
            }
            times[row] = Math.max(times[row], times[row - 1]);
        }
    }

    /** A sound log of another kind, such as the C/20 test that comes with a cell's drive cycles. */
    static final class SlowTest extends InputException {
        private static final long serialVersionUID = 1L;

        SlowTest(String message) {
            super(message);
        }
    }

    private static void requireDriveCycle(Path file, double[] times) {
        long coarse = IntStream.range(1, times.length)
                .filter(row -> times[row] - times[row - 1] > LONGEST_STEP_SECONDS)
                .count();
        double seconds = times[times.length - 1] - times[0];
        if (2 * coarse > times.length || seconds < SHORTEST_SECONDS || seconds > LONGEST_SECONDS) {
            var message = file + " is no drive cycle. Give logs of " + SHORTEST_SECONDS + " to " + LONGEST_SECONDS
                    + " s with a row at least every " + LONGEST_STEP_SECONDS + " s.";
            throw 2 * coarse > times.length ? new SlowTest(message) : new InputException(message);
        }
    }

    private static double[] truth(Path file, Map<Quantity, double[]> columns, double capacityAh) {
        var stated = columns.get(Quantity.SOC);
        double unit = stated != null && Arrays.stream(stated).anyMatch(value -> value > 2) ? 0.01 : 1;
        var truth = stated == null
                ? Arrays.stream(columns.getOrDefault(Quantity.AH, new double[0]))
                        .map(ah -> 1 + ah / capacityAh)
                        .toArray()
                : Arrays.stream(stated).map(value -> value * unit).toArray();
        if (Arrays.stream(truth).anyMatch(share -> share < -0.1 || share > 1.1)) {
            throw new InputException(
                    file + " gives a state of charge far outside 0 to 100 %. Give the cell's capacity, and"
                            + " let Ah fall from 0 at a full cell; or add a column SOC.");
        }
        return truth;
    }

    /** The row whose values hold up to each row. Across a pause that is the quieter end, since cyclers pause at rest. */
    private static int[] sources(double[] times, double[] amperes) {
        return IntStream.range(0, times.length)
                .map(row -> row > 0
                                && times[row] - times[row - 1] > LONGEST_STEP_SECONDS
                                && Math.abs(amperes[row - 1]) < Math.abs(amperes[row])
                        ? row - 1
                        : row)
                .toArray();
    }

    private static double[] means(double[] times, double[] values, int[] sources) {
        var means = new double[values.length == 0 ? 0 : (int) (times[times.length - 1] - times[0] + ROUNDING)];
        for (int row = 1; row < values.length; row++) {
            double from = times[row - 1] - times[0];
            double to = times[row] - times[0];
            for (int second = (int) from; second < Math.min(to, means.length); second++) {
                means[second] += values[sources[row]] * (Math.min(to, second + 1) - Math.max(from, second));
            }
        }
        return means;
    }

    /** Cyclers differ in the current's sign, but a cell's voltage always steps up with the charging current. */
    private static Readings chargingPositive(Readings logged) {
        var volts = logged.volts();
        var amperes = logged.amperes();
        double together = Arrays.stream(Readings.jointChanges(volts, amperes)).sum();
        double most =
                Math.sqrt(Arrays.stream(Readings.jointChanges(volts, volts)).sum()
                        * Arrays.stream(Readings.jointChanges(amperes, amperes)).sum());
        return together < -most / 2
                ? new Readings(
                        volts, Arrays.stream(amperes).map(value -> -value).toArray(), logged.celsius())
                : logged;
    }
}
