package burin.lab;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A checked value for each parameter of a study. An empty one leaves the choice to the study. */
public record Arguments(Map<String, String> values) {
    private static final Parameter SEEDS =
            Parameter.integer("seeds", 1, 100, "How many seeds to run.").orElse(3);
    private static final Parameter SEED =
            Parameter.integer("seed", 0, 1_000_000_000, "The first seed.").orElse(1);

    public Arguments {
        values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
    }

    /** The study's parameters and then those for seeds, unless it has its own of the same name. */
    public static List<Parameter> parametersOf(Study study) {
        var all = new LinkedHashMap<String, Parameter>();
        Stream.concat(study.parameters().stream(), Stream.of(SEEDS, SEED))
                .forEach(parameter -> all.putIfAbsent(parameter.name(), parameter));
        return List.copyOf(all.values());
    }

    /**
     * Checks what is given and adds the defaults.
     *
     * @throws InputException for a value that its parameter does not allow
     */
    public static Arguments of(Study study, Map<String, String> given) {
        var values = new LinkedHashMap<String, String>();
        parametersOf(study)
                .forEach(parameter ->
                        values.put(parameter.name(), parameter.settle(given.getOrDefault(parameter.name(), ""))));
        return new Arguments(values);
    }

    public boolean has(String name) {
        return !text(name).isEmpty();
    }

    public String text(String name) {
        return Objects.requireNonNull(values.get(name), name);
    }

    public Path path(String name) {
        return Path.of(text(name));
    }

    public int integer(String name) {
        return Integer.parseInt(text(name));
    }

    public int integer(String name, int otherwise) {
        return has(name) ? integer(name) : otherwise;
    }

    public double number(String name) {
        return Double.parseDouble(text(name));
    }

    /** The parts between commas. */
    public List<String> list(String name) {
        return Arrays.stream(text(name).split(",", -1))
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .toList();
    }

    public List<Integer> seeds() {
        int first = integer(SEED.name());
        return IntStream.range(first, first + integer(SEEDS.name())).boxed().toList();
    }

    /** Whether the study gets no real data. */
    public boolean simulated() {
        return values.getOrDefault(Parameter.DATA, "").isEmpty()
                && values.getOrDefault(Parameter.DATA_SET, "").isEmpty();
    }

    Arguments with(String name, String value) {
        var changed = new LinkedHashMap<>(values);
        changed.put(name, value);
        return new Arguments(changed);
    }
}
