package burin.inspection;

import burin.domain.InputException;
import burin.domain.JobDetails;
import burin.domain.Shape;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a job's {@code job.properties} states, whether a program wrote it or a person typed it. */
final class JobProperties {
    private static final int MOST_BYTES = 1 << 20;
    private static final String REMEDY = " Save it as UTF-8, with one name=value a line.";
    private static final Map<String, String> NAMES = Map.of(
            "order", "order|auftrag",
            "customer", "customer|kunde",
            "colour", "colou?r|farbe",
            "engraver", "engraver|graveur",
            "recipe", "recipe|rezept",
            "flat", "flat|flach");
    private static final String YES = "(?i)true|yes|y|on|1|ja|j|wahr";
    private static final String NO = "(?i)false|no|n|off|0|nein|falsch";

    /** A backslash, with what follows if that makes it one of the escapes that Java writes into a line of text. */
    private static final Pattern BACKSLASH = Pattern.compile("\\\\([\\\\:=#! ]|u\\p{XDigit}{4})?");

    private final Map<String, String> values = new HashMap<>();

    private JobProperties() {}

    static JobProperties read(List<Path> files) {
        var stated = new JobProperties();
        for (var file : files) {
            // Line by line, because Properties would let the last of two values win in silence.
            text(file)
                    .lines()
                    .forEach(line ->
                            parsed(line).forEach((name, value) -> stated.add(file, name.toString(), value.toString())));
        }
        return stated;
    }

    JobDetails details() {
        return new JobDetails(
                values.getOrDefault("order", ""),
                values.getOrDefault("customer", ""),
                values.getOrDefault("colour", ""),
                values.getOrDefault("engraver", ""));
    }

    Optional<String> recipe() {
        return Optional.ofNullable(values.get("recipe"));
    }

    Optional<Shape> shape() {
        return Optional.ofNullable(values.get("flat")).map(flat -> flat.matches(YES) ? Shape.FLAT : Shape.CYLINDER);
    }

    private void add(Path file, String typedName, String typedValue) {
        // Keeping only the letters of a name also drops a byte-order mark.
        var letters = typedName.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "");
        var value = typedValue.strip().replaceAll("^\"([^\"]*)\"$", "$1");
        NAMES.forEach((name, spellings) -> {
            if (letters.matches(spellings) && !value.isEmpty()) {
                put(file, name, value);
            }
        });
    }

    private void put(Path file, String name, String value) {
        if (name.equals("flat") && !value.matches(YES) && !value.matches(NO)) {
            throw new InputException(file + " gives flat as \"" + value + "\". Write yes or no.");
        }
        var earlier = values.put(name, value);
        if (earlier != null && !earlier.equals(value)) {
            throw new InputException(
                    file + " gives " + name + " as \"" + earlier + "\" and \"" + value + "\". Keep one.");
        }
    }

    private static String text(Path file) {
        try {
            if (Files.size(file) > MOST_BYTES) {
                throw new InputException(file + " is larger than 1 MB." + REMEDY);
            }
            var text = Files.readString(file);
            if (text.indexOf(0) >= 0) {
                throw new InputException(file + " is no plain text." + REMEDY);
            }
            return Normalizer.normalize(text, Normalizer.Form.NFC).replaceAll("\\h", " ");
        } catch (IOException e) {
            throw new InputException(file + " cannot be read." + REMEDY, e);
        }
    }

    private static Properties parsed(String line) {
        var properties = new Properties();
        var escaped = BACKSLASH
                .matcher(line)
                .replaceAll(found -> Matcher.quoteReplacement(found.group(1) == null ? "\\\\" : found.group()));
        try {
            properties.load(new StringReader(escaped));
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
        return properties;
    }
}
