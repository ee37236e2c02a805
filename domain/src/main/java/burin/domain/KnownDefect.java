package burin.domain;

/** A defect whose place and type are known beforehand: a row of {@code truth.csv}. */
public record KnownDefect(Region region, String type) {}
