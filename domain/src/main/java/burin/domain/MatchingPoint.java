package burin.domain;

/** One spot that a person marked in both the engraving file and a scan, each in that file's own pixels. */
public record MatchingPoint(int scan, double engravingX, double engravingY, double scanX, double scanY) {}
