package burin.domain;

import java.nio.file.Path;
import java.util.List;

/**
 * A cylinder to inspect.
 *
 * @param files the engraving file, then the scans; empty only for a job that was not understood
 * @param recipe the name of a recipe, whose newest version applies
 * @param hints matching points that a person gave because automatic alignment failed
 */
public record Job(
        String cylinder, List<Path> files, Shape shape, JobDetails details, String recipe, List<MatchingPoint> hints) {

    /** Leaves room for an extension in a file name of 255 bytes, at three bytes a character. */
    private static final int LONGEST_ID = 80;

    public Job {
        // Results are written to a file of this name.
        if (cylinder.isBlank() || cylinder.length() > LONGEST_ID || !cylinder.matches("[^/\\\\\\p{Cntrl}]+")) {
            throw new InputException("\"" + cylinder.replaceAll("\\p{Cntrl}", "?") + "\" cannot be a cylinder's id. "
                    + "Use 1 to " + LONGEST_ID + " characters and no slash.");
        }
        files = files.stream().map(Path::toAbsolutePath).toList();
        hints = List.copyOf(hints);
    }

    public static Job of(String cylinder, List<Path> files, Shape shape) {
        return new Job(cylinder, files, shape, JobDetails.NONE, Recipe.DEFAULT_NAME, List.of());
    }

    public Job withFiles(List<Path> others) {
        return new Job(cylinder, others, shape, details, recipe, hints);
    }

    public Job withRecipe(String name) {
        return new Job(cylinder, files, shape, details, name, hints);
    }

    public Job withHints(List<MatchingPoint> points) {
        return new Job(cylinder, files, shape, details, recipe, points);
    }
}
