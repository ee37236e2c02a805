package burin.lab.corpora;

import burin.domain.Folders;
import burin.domain.InputException;
import burin.domain.Sha256;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Labelled examples in three parts, which are the same for every seed.
 *
 * @param shape of one input: its length, or channels, height and width
 * @param notes what a reader must know
 */
public record Corpus(
        Kind kind,
        List<Integer> shape,
        List<Item> training,
        List<Item> validation,
        List<Item> test,
        List<String> notes) {
    private static final int MOST_LABELS = 1000;
    private static final double TEST_SHARE = 0.3;
    private static final double VALIDATION_SHARE = 1 / 6.0;

    /** Where the examples come from. */
    public enum Kind {
        IDX,
        CIFAR,
        TABLE,
        CROPS
    }

    /**
     * Reads a CSV table, or IDX or CIFAR files: those in a folder, or those that belong to the named one.
     *
     * @param label the column of a table's labels, or empty to find it
     * @throws InputException if the data cannot be used
     */
    public static Corpus read(Path path, String label) {
        if (!Files.exists(path)) {
            throw new InputException(path + " is missing. Check its name.");
        }
        var files = Files.isDirectory(path) ? Folders.entries(path) : List.of(path);
        if (files.stream().anyMatch(IdxFiles::resembles)) {
            return IdxFiles.read(path, files);
        }
        if (files.stream().anyMatch(CifarFiles::resembles)) {
            return CifarFiles.read(path, files);
        }
        var tables = files.stream()
                .filter(file -> name(file).matches("[^.].*\\.(csv|tsv|txt|data)"))
                .toList();
        if (tables.size() != 1) {
            throw new InputException(
                    path + " holds no IDX or CIFAR files and no single table. Name such a folder, or one CSV file.");
        }
        return LabelledTable.read(tables.get(0), label);
    }

    static String name(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }

    static void requireRoom(Object source, double bytes) {
        long most = Runtime.getRuntime().maxMemory() / 2;
        if (bytes > most) {
            throw new InputException(source + " holds more than " + (most >> 20)
                    + " MB of examples. Give Burin more memory, for example with BURIN_JAVA_OPTIONS=-Xmx4g.");
        }
    }

    /** Holds out the same share of each label for validation, and for the test if the data bring none. */
    static Corpus divided(Path source, Kind kind, List<Integer> shape, List<Item> items, List<Item> test) {
        var training = new ArrayList<>(items);
        var tested = test.isEmpty() ? take(training, TEST_SHARE) : test;
        var validation = take(training, VALIDATION_SHARE);
        return new Corpus(kind, shape, training, validation, tested, List.of()).checked(source);
    }

    private static List<Item> take(List<Item> items, double share) {
        Collections.shuffle(items, new Random(1));
        var byLabel = items.stream().collect(Collectors.groupingBy(Item::label, TreeMap::new, Collectors.toList()));
        var taken = new ArrayList<Item>();
        items.clear();
        for (var members : byLabel.values()) {
            int count = (int) Math.round(share * members.size());
            taken.addAll(members.subList(0, count));
            items.addAll(members.subList(count, members.size()));
        }
        return taken;
    }

    Corpus checked(Object source) {
        int labels = labels().size();
        if (labels < 2
                || labels > MOST_LABELS
                || training.size() < 2 * labels
                || validation.isEmpty()
                || test.isEmpty()) {
            throw new InputException(source + " has " + all().count() + " examples of " + labels + " labels. Give 2 to "
                    + MOST_LABELS + " labels, with enough examples to train, validate and test.");
        }
        return this;
    }

    private Stream<Item> all() {
        return Stream.of(training, validation, test).flatMap(List::stream);
    }

    public List<String> labels() {
        return all().map(Item::label).distinct().sorted().toList();
    }

    public String hash() {
        var digest = Sha256.start();
        digest.update(
                List.of(shape, training.size(), validation.size()).toString().getBytes(StandardCharsets.UTF_8));
        all().forEach(item -> {
            digest.update((item.label() + "\n").getBytes(StandardCharsets.UTF_8));
            item.addTo(digest);
        });
        return HexFormat.of().formatHex(digest.digest());
    }
}
