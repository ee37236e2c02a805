package burin.lab.recordings;

import burin.domain.InputException;
import burin.storage.tables.Csv;
import burin.storage.tables.CsvFile;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** A folder's {@code recordings.csv}. */
public final class RecordingList {
    public static final String NAME = "recordings.csv";
    public static final double LOWEST_HZ = 100;
    public static final double HIGHEST_HZ = 10_000_000;

    private static final int DEEPEST_FOLDER = 3;

    private RecordingList() {}

    /**
     * The folder's list, followed by an entry without a label for each file that it leaves out. Without a list, every
     * file has what its name tells.
     */
    public static List<Listing> read(Path folder) {
        var files = files(folder);
        var list = files.stream().filter(NAME::equalsIgnoreCase).findFirst();
        var recordings = files.stream()
                .filter(file -> SignalFile.resembles(folder.resolve(file)))
                .toList();
        if (list.isEmpty()) {
            return recordings.stream().map(KnownFiles::guess).toList();
        }
        var listings = new ArrayList<>(
                CsvFile.open(folder.resolve(list.get()), "file", "label").map(row -> listing(row, recordings)));
        var listed = listings.stream().map(Listing::file).collect(Collectors.toSet());
        recordings.stream()
                .filter(file -> !listed.contains(file))
                .forEach(file -> listings.add(Listing.of(file, "", "", "", 0)));
        return listings;
    }

    /**
     * Reads one file with what the list beside it, or else its name, says about it.
     *
     * @param rateHz overrules the list unless it is zero
     * @param variable overrules the list unless it is empty
     */
    public static Signal readAlone(Path file, double rateHz, String variable) {
        var known = find(file);
        return new Listing(
                        known.file(),
                        known.label(),
                        known.condition(),
                        known.specimen(),
                        rateHz > 0 ? rateHz : known.rateHz(),
                        variable.isEmpty() ? known.variable() : variable,
                        known.rpm())
                .read(Objects.requireNonNullElse(file.getParent(), Path.of("")));
    }

    private static Listing find(Path file) {
        var name = String.valueOf(file.getFileName());
        var list = file.toAbsolutePath().resolveSibling(NAME);
        var listed = Files.exists(list)
                ? CsvFile.open(list, "file").map(row -> listing(row, List.of(name)))
                : List.<Listing>of();
        return listed.stream()
                .filter(listing -> listing.file().equals(name))
                .findFirst()
                .orElseGet(() -> KnownFiles.guess(name));
    }

    private static Listing listing(CsvFile.Row row, List<String> present) {
        // A list made on Windows has backslashes, and may differ from the files in letter case.
        var written = row.text("file").replace('\\', '/').replaceFirst("^\\./", "");
        var file = present.contains(written)
                ? written
                : present.stream()
                        .filter(name -> written.equalsIgnoreCase(Normalizer.normalize(name, Normalizer.Form.NFC)))
                        .findFirst()
                        .orElse(written);
        double rate = row.text("rate_hz").isEmpty() ? KnownFiles.guess(file).rateHz() : row.number("rate_hz");
        if (!row.text("rate_hz").isEmpty() && (rate < LOWEST_HZ || rate > HIGHEST_HZ)) {
            throw row.problem("has the rate " + row.text("rate_hz")
                    + ". Give it in hertz and without separators, such as 12000.");
        }
        return new Listing(
                file,
                row.text("label"),
                row.text("condition"),
                row.text("specimen"),
                rate,
                row.text("variable"),
                row.text("rpm").isEmpty() ? 0 : row.number("rpm"));
    }

    public static void write(Path folder, List<Listing> listings) {
        var name = Files.isDirectory(folder)
                ? files(folder).stream()
                        .filter(NAME::equalsIgnoreCase)
                        .findFirst()
                        .orElse(NAME)
                : NAME;
        Csv.write(
                folder.resolve(name),
                List.of("file", "label", "condition", "specimen", "rate_hz", "variable", "rpm"),
                listings.stream()
                        .map(row -> List.of(
                                row.file(),
                                row.label(),
                                row.condition(),
                                row.specimen(),
                                known(row.rateHz()),
                                row.variable(),
                                known(row.rpm())))
                        .toList());
    }

    private static double known(double value) {
        return value > 0 ? value : Double.NaN;
    }

    private static List<String> files(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new InputException(folder + " is not a folder. Name the folder that holds the recordings.");
        }
        try (var paths = Files.walk(folder, DEEPEST_FOLDER, FileVisitOption.FOLLOW_LINKS)) {
            return paths.filter(Files::isRegularFile)
                    .map(path -> folder.relativize(path).toString().replace(File.separatorChar, '/'))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(folder + " cannot be read. Check its permissions.", e);
        }
    }
}
