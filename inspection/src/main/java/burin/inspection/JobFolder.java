package burin.inspection;

import burin.domain.InputException;
import burin.domain.Job;
import burin.domain.KnownDefect;
import burin.domain.Recipe;
import burin.domain.Review;
import burin.domain.Sha256;
import burin.domain.Shape;
import burin.storage.tables.TruthTable;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** A folder with one {@code engraving.*}, one or more {@code scan*.*} and perhaps a {@code job.properties}. */
public record JobFolder(Path path) {
    /** What scanners, viewers and editors put beside an image, under the image's name. Anything else must be readable. */
    private static final String NO_IMAGE =
            ".*(~|\\.(txt|log|xml|xmp|json|ya?ml|csv|ini|cfg|conf|config|properties|md5|sha\\d*|ic[cm]|tfw|db"
                    + "|bak|old|lnk|url|identifier|pdf|html?|docx?|xlsx?|zip))";

    /** Notepad adds the second extension unasked. */
    private static final String PROPERTIES = "job\\.properties(\\.txt)?";

    public JobFolder {
        path = path.toAbsolutePath().normalize();
    }

    public String cylinder() {
        var name = path.getFileName();
        return name == null ? "" : name.toString();
    }

    /** The size of its files together; 0 if there is no such folder. */
    public long bytes() {
        var files = path.toFile().listFiles();
        return files == null ? 0 : Arrays.stream(files).mapToLong(File::length).sum();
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
            throw new InputException(path + " holds no image named " + missing
                    + ". Add it as TIFF, PNG, JPEG or BMP, or rename the file.");
        }
        var files = new ArrayList<>(engravings);
        files.addAll(scans);
        var stated = JobProperties.read(files(PROPERTIES));
        return new Job(
                cylinder(),
                files,
                stated.shape().orElse(shape),
                stated.details(),
                stated.recipe().orElse(recipe),
                List.of());
    }

    public Job read() {
        return read(Shape.CYLINDER, Recipe.DEFAULT_NAME);
    }

    /** The cylinder's newest inspection, if it compared this very job. Copying a job again must not reset its review. */
    public Optional<Review> alreadyInspected(Reviews reviews, String recipe) {
        try {
            var job = read(Shape.CYLINDER, recipe);
            var newest = reviews.newest(cylinder());
            var inspection = newest.inspection();
            boolean same = inspection.comparison() != null
                    && inspection.recipe().name().equalsIgnoreCase(job.recipe())
                    && inspection
                            .job()
                            .withHints(List.of())
                            .withRecipe(job.recipe())
                            .equals(job)
                    && IntStream.range(0, job.files().size())
                            .allMatch(i -> sha256(job.files().get(i))
                                    .equals(inspection.hashes().get(i)));
            return same ? Optional.of(newest) : Optional.empty();
        } catch (InputException | UncheckedIOException e) {
            return Optional.empty(); // The cylinder is new, or inspecting it will name the trouble.
        }
    }

    private static String sha256(Path file) {
        try {
            return Sha256.of(file, () -> {});
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    List<KnownDefect> readTruth() {
        var tables = files("truth\\.csv");
        if (tables.size() != 1) {
            throw new InputException(path + " needs one truth.csv to be imported. Add it, or inspect the job instead.");
        }
        return TruthTable.read(tables.get(0));
    }

    public void writeTruth(List<KnownDefect> defects) {
        TruthTable.write(path.resolve("truth.csv"), defects);
    }

    /** The files that make up the job, whether or not they are complete; empty while one kind is missing. */
    List<Path> parts() {
        boolean both =
                !images("engraving\\..+").isEmpty() && !images("scan.*\\..+").isEmpty();
        return both ? files("engraving\\..+|scan.*\\..+|" + PROPERTIES) : List.of();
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

    private static String name(Path file) {
        return file.getFileName().toString().toLowerCase(Locale.ROOT);
    }
}
