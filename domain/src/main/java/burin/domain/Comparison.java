package burin.domain;

import java.util.List;

/**
 * How the scans lay on the engraving file, for an inspection that got as far as findings.
 *
 * @param flooded whether there were more candidates than could be kept
 * @param rejectedScans why each unused scan file could not be used
 */
public record Comparison(
        Surface surface,
        List<Alignment> alignments,
        Coverage coverage,
        boolean flooded,
        List<String> rejectedScans,
        ModelStamp model) {

    public Comparison {
        alignments = List.copyOf(alignments);
        rejectedScans = List.copyOf(rejectedScans);
    }

    /** Each distinct way in which the recordings show the cylinder; normally one. */
    public List<Presentation> presentations() {
        return alignments.stream().map(Alignment::presentation).distinct().toList();
    }
}
