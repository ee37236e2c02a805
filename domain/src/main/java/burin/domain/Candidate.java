package burin.domain;

/**
 * A place where scan and engraving file differ.
 *
 * @param strength the peak difference as a multiple of the tolerance there
 * @param dust whether another recording is verified and clean at this spot
 */
public record Candidate(Region region, Crops crops, double strength, boolean dust) {}
