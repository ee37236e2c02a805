package burin.domain;

/**
 * A candidate as a model scored it.
 *
 * @param probability that of a real defect
 * @param heatmap covers the same area as the crops, at their size; 0 is cold and 255 hot on one scale for all findings
 */
public record Finding(Candidate candidate, double probability, String type, Patch heatmap) {
    public Finding {
        if (!(probability >= 0 && probability <= 1)) {
            throw new IllegalArgumentException("Not a probability: " + probability);
        }
    }

    public Region region() {
        return candidate.region();
    }
}
