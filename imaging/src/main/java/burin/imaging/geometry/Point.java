package burin.imaging.geometry;

/** A position in pixels, where pixel i covers i to i + 1. */
public record Point(double x, double y) {}
