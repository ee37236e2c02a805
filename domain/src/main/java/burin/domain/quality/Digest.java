package burin.domain.quality;

import burin.domain.Decision;
import burin.domain.Region;
import burin.domain.Review;
import burin.domain.Shape;
import burin.domain.SignOff;
import burin.domain.Surface;
import burin.domain.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What the quality view counts of one inspection.
 *
 * @param squareMetres the verified area; 0 if no file states a resolution
 * @param reviewSeconds 0 if it is not known
 */
public record Digest(
        Result result,
        String design,
        double squareMetres,
        double reviewSeconds,
        Agreement agreement,
        List<Defect> defects) {
    /** The map of all cylinders has so many cells along the axis. */
    public static final int COLUMNS = 20;

    public static final int ROWS = 12;

    /** A longer time between two decisions is no work on this cylinder. */
    private static final Duration BREAK = Duration.ofMinutes(5);

    /** How the inspection ended. */
    public enum Result {
        OPEN,
        PASSED,
        FAILED;
    }

    /** {@code cell} counts row by row on the map, and is -1 on a flat part. */
    public record Defect(int cell, String type) {}

    /** {@code decided} holds the time of each decision up to the first sign-off, in order. */
    public static Digest of(Review review, List<Instant> decided) {
        var comparison = review.inspection().comparison();
        var design = review.inspection().design();
        if (comparison == null) {
            return new Digest(Result.OPEN, design, 0, 0, Agreement.NONE, List.of());
        }
        var surface = comparison.surface();
        var resolution = surface.resolution();
        double area = resolution == null
                ? 0
                : surface.width() / resolution.xPerMm() * surface.height() / resolution.yPerMm() / 1e6;
        long millis = IntStream.range(1, decided.size())
                .mapToLong(index -> Duration.between(decided.get(index - 1), decided.get(index))
                        .toMillis())
                .filter(gap -> gap <= BREAK.toMillis())
                .sum();
        return new Digest(
                result(review),
                design,
                area * comparison.coverage().share(),
                millis / 1000.0,
                review.findings().stream()
                        .map(finding -> Agreement.of(finding, comparison.model().thresholds()))
                        .reduce(Agreement.NONE, Agreement::plus),
                review.findings().stream()
                        .filter(finding -> finding.standing() == Decision.NOT_OK)
                        .map(finding -> new Defect(cell(finding.region(), surface), finding.type()))
                        .toList());
    }

    private static Result result(Review review) {
        var signOff = review.signOff();
        var verdict = review.verdict();
        if (verdict == Verdict.NOT_OK || (signOff != null && signOff.outcome() != SignOff.Outcome.RELEASE)) {
            return Result.FAILED;
        }
        return verdict == Verdict.OK ? Result.PASSED : Result.OPEN;
    }

    private static int cell(Region region, Surface surface) {
        int column = Math.max(0, Math.min(COLUMNS - 1, (int) (COLUMNS * region.centreX() / surface.width())));
        int row = Math.floorMod((int) Math.floor(ROWS * region.centreY() / surface.height()), ROWS);
        return surface.shape() == Shape.CYLINDER ? row * COLUMNS + column : -1;
    }
}
