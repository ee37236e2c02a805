package burin.lab;

import burin.domain.InputException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A setting of a study: an option of its command and a field of its form.
 *
 * @param fallback the value if none is given; an empty one leaves the choice to the study
 */
public record Parameter(
        String name, Kind kind, String help, String fallback, List<String> choices, double least, double most) {
    /** The parameter whose absence makes a study run on its simulated sample. */
    public static final String DATA = "data";
    /** The parameter that names one of the plant's data sets in its place. */
    public static final String DATA_SET = "data-set";

    /** What a value may be. */
    public enum Kind {
        FILE,
        FOLDER,
        /** A file or a folder. */
        PATH,
        INTEGER,
        NUMBER,
        CHOICE,
        /** One or more, separated by commas. */
        CHOICES,
        TEXT
    }

    public static Parameter file(String name, String help) {
        return new Parameter(name, Kind.FILE, help, "", List.of(), 0, 0);
    }

    public static Parameter folder(String name, String help) {
        return new Parameter(name, Kind.FOLDER, help, "", List.of(), 0, 0);
    }

    public static Parameter path(String name, String help) {
        return new Parameter(name, Kind.PATH, help, "", List.of(), 0, 0);
    }

    public static Parameter integer(String name, int least, int most, String help) {
        return new Parameter(name, Kind.INTEGER, help, "", List.of(), least, most);
    }

    public static Parameter number(String name, double least, double most, String help) {
        return new Parameter(name, Kind.NUMBER, help, "", List.of(), least, most);
    }

    /** The first choice is the default. */
    public static Parameter choice(String name, List<String> choices, String help) {
        return new Parameter(name, Kind.CHOICE, help, choices.get(0), choices, 0, 0);
    }

    /** The first choice is the default. */
    public static Parameter choices(String name, List<String> choices, String help) {
        return new Parameter(name, Kind.CHOICES, help, choices.get(0), choices, 0, 0);
    }

    public static Parameter text(String name, String help) {
        return new Parameter(name, Kind.TEXT, help, "", List.of(), 0, 0);
    }

    public Parameter orElse(Object value) {
        return new Parameter(name, kind, help, value.toString(), choices, least, most);
    }

    /** The value as it is recorded: checked, in one spelling, and with paths that hold in any process. */
    String settle(String given) {
        var text = given.isBlank() ? fallback : given.strip();
        try {
            return text.isEmpty()
                    ? text
                    : switch (kind) {
                        case FILE, FOLDER, PATH ->
                            Path.of(text).toAbsolutePath().normalize().toString();
                        case INTEGER -> Integer.toString((int) inRange(Integer.parseInt(text)));
                        case NUMBER -> spelled(inRange(Double.parseDouble(text)));
                        case CHOICE -> chosen(text);
                        case CHOICES ->
                            Arrays.stream(text.split(",", -1))
                                    .map(this::chosen)
                                    .distinct()
                                    .collect(Collectors.joining(","));
                        case TEXT -> text;
                    };
        } catch (IllegalArgumentException e) {
            throw new InputException("\"" + text + "\" is no value for " + name + ". Give " + expected() + ".", e);
        }
    }

    private double inRange(double value) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException("Out of range");
        }
        return value;
    }

    private String chosen(String text) {
        return choices.stream()
                .filter(text.strip()::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(IllegalArgumentException::new);
    }

    private String expected() {
        return switch (kind) {
            case FILE, FOLDER, PATH, TEXT -> "a valid path";
            case INTEGER -> "a whole number from " + spelled(least) + " to " + spelled(most);
            case NUMBER -> "a number from " + spelled(least) + " to " + spelled(most) + ", with a decimal point";
            case CHOICE -> "one of " + String.join(", ", choices);
            case CHOICES -> "one or more of " + String.join(", ", choices);
        };
    }

    private static String spelled(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}
