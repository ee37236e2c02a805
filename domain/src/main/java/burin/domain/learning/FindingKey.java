package burin.domain.learning;

/** Names a finding among all that are stored. */
public record FindingKey(long inspection, int number) {}
