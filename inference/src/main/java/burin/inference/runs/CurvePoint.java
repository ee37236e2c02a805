package burin.inference.runs;

/**
 * One point of a live curve.
 *
 * @param plot what is measured, such as {@code loss}
 * @param series the line within that plot, such as {@code validation}
 */
public record CurvePoint(String plot, String series, double x, double y) {}
