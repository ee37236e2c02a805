package burin.sample;

/** A position in pixels. Pixel i covers i to i + 1, so its centre is i + 0.5. */
public record Point(double x, double y) {}
