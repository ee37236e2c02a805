package burin.inspection;

import burin.domain.InputException;
import burin.domain.Job;
import burin.domain.JobDetails;
import burin.domain.KnownDefect;
import burin.domain.Recipe;
import burin.domain.Shape;
import burin.storage.tables.TruthTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;

/** A folder with one {@code engraving.*}, one or more {@code scan*.*} and perhaps a {@code job.properties}. */
public record JobFolder(Path path) {
    /** What scanners and viewers put beside an image, under the image's name. */
    private static final String NO_IMAGE = ".*\\.(txt|log|xml|xmp|json|csv|ini|properties|md5|sha256)";

    public JobFolder {
        path = path.toAbsolutePath().normalize();
    }

    public String cylinder() {
        var name = path.getFileName();
        return name == null ? "" : name.toString();
    }

    /** The shape and recipe apply unless {@code job.properties} names its own. */
    public Job read(Shape shape, String recipe) {
        var engravings = images("engraving\\..+");
        var scans = images("scan.*\\..+");
        if (engravings.size() > 1) {
            throw new InputException(path + " holds " + engravings.size() + " files named engraving.*. Keep one.");
        }
        if (engravings.isEmpty() || scans.isEmpty()) {
            var missing = engravings.isEmpty() ? "engraving.*" : "scan*.*";
            throw new InputException(path + " holds no file named " + missing + ". Add it, or rename the file.");
        }
        var files = new ArrayList<>(engravings);
        files.addAll(scans);
        var values = properties();
        var details = new JobDetails(
                values.getOrDefault("order", ""),
                values.getOrDefault("customer", ""),
                values.getOrDefault("colour", values.getOrDefault("color", "")),
                values.getOrDefault("engraver", ""));
        var stated = Boolean.parseBoolean(values.get("flat")) ? Shape.FLAT : shape;
        return new Job(cylinder(), files, stated, details, values.getOrDefault("recipe", recipe), List.of());
    }

    public Job read() {
        return read(Shape.CYLINDER, Recipe.DEFAULT_NAME);
    }

    public void writeTruth(List<KnownDefect> defects) {
        TruthTable.write(path.resolve("truth.csv"), defects);
    }

    /** The files that make up the job, whether or not they are complete; empty while one kind is missing. */
    List<Path> parts() {
        boolean both =
                !images("engraving\\..+").isEmpty() && !images("scan.*\\..+").isEmpty();
        return both ? files("engraving\\..+|scan.*\\..+|job\\.properties") : List.of();
    }

    private List<Path> images(String pattern) {
        return files(pattern).stream()
                .filter(file -> !name(file).matches(NO_IMAGE))
                .toList();
    }

    /** Shorter names come first, so that scan.tif precedes scan-2.tif. */
    private List<Path> files(String pattern) {
        try (var entries = Files.list(path)) {
            return entries.filter(file -> name(file).matches(pattern) && !Files.isDirectory(file))
                    .sorted(Comparator.<Path>comparingInt(file -> name(file).length())
                            .thenComparing(JobFolder::name))
                    .toList();
        } catch (IOException e) {
            throw new InputException(path + " is no readable folder. Name a folder with engraving.* and scan*.*.", e);
        }
    }

    private Map<String, String> properties() {
        var values = new HashMap<String, String>();
        for (var file : files("job\\.properties")) {
            var properties = new Properties();
            try (var reader = Files.newBufferedReader(file)) {
                properties.load(reader);
            } catch (IOException | IllegalArgumentException e) {
                throw new InputException(file + " cannot be read. Save it as UTF-8, with one name=value a line.", e);
            }
            // Keeping only the letters of a name also drops a byte-order mark.
            properties.forEach((name, value) -> values.put(
                    name.toString().toLowerCase(Locale.ROOT).replaceAll("[^a-z]", ""),
                    value.toString().strip()));
        }
        values.values().removeIf(String::isEmpty);
        return values;
    }

    private static String name(Path file) {
        return file.getFileName().toString().toLowerCase(Locale.ROOT);
    }
}
