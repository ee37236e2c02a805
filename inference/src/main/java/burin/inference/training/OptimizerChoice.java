package burin.inference.training;

import static java.util.stream.Collectors.joining;

import burin.domain.Codes;
import burin.domain.InputException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * An optimizer as people name it: {@code adam}, or with settings {@code nesterov:rate=0.02:momentum=0.8}.
 *
 * @param settings those that were given; the others have their defaults
 */
public record OptimizerChoice(OptimizerKind kind, Map<String, Double> settings) {
    public OptimizerChoice {
        settings = Collections.unmodifiableMap(new TreeMap<>(settings));
        if (!kind.defaults().keySet().containsAll(settings.keySet())
                || !settings.values().stream().allMatch(Double::isFinite)) {
            throw badSetting(kind);
        }
        var all = new TreeMap<>(kind.defaults());
        all.putAll(settings);
        kind.check(all);
    }

    public static List<String> names() {
        return Arrays.stream(OptimizerKind.values()).map(Codes::of).toList();
    }

    /**
     * Reads what {@link #toString} writes.
     *
     * @throws InputException if the name or a setting is unknown or unusable
     */
    public static OptimizerChoice parse(String text) {
        var parts = text.strip().split(":", -1);
        var kind = Codes.parse(OptimizerKind.class, parts[0].replace('_', '-'))
                .orElseThrow(() -> new InputException(
                        "There is no optimizer \"" + parts[0] + "\". Choose " + String.join(", ", names()) + "."));
        var settings = new TreeMap<String, Double>();
        for (var part : Arrays.asList(parts).subList(1, parts.length)) {
            int equals = part.indexOf('=');
            try {
                settings.put(
                        part.substring(0, Math.max(0, equals)).strip(), Double.valueOf(part.substring(equals + 1)));
            } catch (NumberFormatException e) {
                throw badSetting(kind);
            }
        }
        return new OptimizerChoice(kind, settings);
    }

    private static InputException badSetting(OptimizerKind kind) {
        var names = new TreeSet<>(kind.defaults().keySet());
        return new InputException(Codes.of(kind) + " takes the settings " + String.join(", ", names)
                + ". Write them as " + new OptimizerChoice(kind, kind.defaults()) + ".");
    }

    public double get(String setting) {
        return Objects.requireNonNull(
                settings.getOrDefault(setting, kind.defaults().get(setting)), setting);
    }

    /** With a network's own default for one optimizer's setting. What was given stays. */
    public OptimizerChoice preferring(OptimizerKind forKind, String setting, double value) {
        var merged = new TreeMap<>(settings);
        merged.putIfAbsent(setting, value);
        return kind == forKind ? new OptimizerChoice(kind, merged) : this;
    }

    @Override
    public String toString() {
        return Codes.of(kind)
                + settings.entrySet().stream().map(setting -> ":" + setting).collect(joining());
    }
}
