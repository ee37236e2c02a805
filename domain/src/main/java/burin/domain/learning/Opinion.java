package burin.domain.learning;

/**
 * What a model says of a candidate.
 *
 * @param probability that of a real defect
 * @param type the likeliest, if it is a defect
 * @param typeProbability that of this type, if it is a defect
 */
public record Opinion(double probability, String type, double typeProbability) {}
