package burin.storage.tables;

import burin.domain.InputException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Where the table lies in a file, judged by the file's first rows.
 *
 * @param firstLine the number of the first line that can hold data
 * @param body those of the first rows that hold data
 */
record Layout(char separator, List<String> header, int width, long firstLine, List<Line> body) {
    /** The comma comes last because it also occurs in numbers and titles. */
    static final String SEPARATORS = "\t;|,";

    private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]");

    static String key(String name) {
        return PUNCTUATION.matcher(name).replaceAll("").toLowerCase(Locale.ROOT);
    }

    static Layout byNames(Path file, Map<Character, List<Line>> heads, List<String> names) {
        var fewestMissing = names;
        for (var head : heads.entrySet()) {
            var lines = head.getValue();
            for (int index = 0; index < lines.size(); index++) {
                var keys = lines.get(index).cells().stream().map(Layout::key).toList();
                var missing =
                        names.stream().filter(name -> !keys.contains(key(name))).toList();
                if (missing.isEmpty()) {
                    return under(head.getKey(), lines, index);
                }
                fewestMissing = missing.size() < fewestMissing.size() ? missing : fewestMissing;
            }
        }
        throw new InputException(file + " has no column named " + String.join(" or ", fewestMissing)
                + ". Save it as CSV with the header " + String.join(",", names) + ".");
    }

    static Layout byShape(Path file, Map<Character, List<Line>> heads) {
        char separator = heads.entrySet().stream()
                .filter(head -> usualWidth(head.getValue()) > 1)
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseGet(() -> Collections.max(
                                heads.entrySet(),
                                Comparator.comparingLong(head -> head.getValue().stream()
                                        .filter(Line::hasNumber)
                                        .count()))
                        .getKey());
        var layout = byShape(separator, Objects.requireNonNull(heads.get(separator)));
        if (separator != ','
                || !layout.header().isEmpty()
                || !layout.allMatch("[-+]?\\d+,\\d+([eE][-+]?\\d+)?|[-+]?\\d+")) {
            return layout;
        }
        var single = byShape(';', Objects.requireNonNull(heads.get(';')));
        if (single.header().isEmpty() && layout.allMatch("(?!-0,|.*,0\\d|.*[eE]).*,.*")) {
            throw new InputException(
                    file + " could hold two columns of whole numbers or one with decimal commas. Add a header row.");
        }
        return single;
    }

    private static Layout byShape(char separator, List<Line> lines) {
        int width = usualWidth(lines);
        int firstNumbers = IntStream.range(0, lines.size())
                .filter(index -> lines.get(index).cells().size() >= width
                        && lines.get(index).hasNumber())
                .findFirst()
                .orElse(0);
        for (int index = firstNumbers; index >= 0; index--) {
            if (lines.get(index).cells().size() >= width && !lines.get(index).hasNumber()) {
                // A row of units is no header. As data it is refused by name.
                boolean units = index > 0
                        && lines.get(index - 1).cells().size() == width
                        && (width > 2 || lines.get(index).cell(0).matches("[(\\[]?m?s(ec)?[)\\]]?"));
                return under(separator, lines, units ? index - 1 : index);
            }
        }
        return new Layout(
                separator,
                List.of(),
                width,
                lines.get(firstNumbers).number(),
                lines.subList(firstNumbers, lines.size()));
    }

    private static Layout under(char separator, List<Line> lines, int index) {
        var header = lines.get(index);
        return new Layout(
                separator,
                header.cells(),
                header.cells().size(),
                header.number() + 1,
                lines.subList(index + 1, lines.size()));
    }

    /** The most frequent number of cells, and of equally frequent ones the largest. */
    private static int usualWidth(List<Line> lines) {
        var counts = lines.stream()
                .collect(Collectors.groupingBy(line -> line.cells().size(), Collectors.counting()));
        return Collections.max(
                        counts.entrySet(),
                        Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .getKey();
    }

    private boolean allMatch(String pattern) {
        return body.stream().allMatch(line -> String.join(",", line.cells()).matches(pattern));
    }
}
