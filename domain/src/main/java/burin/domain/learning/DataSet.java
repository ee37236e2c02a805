package burin.domain.learning;

import burin.domain.ModelCard;
import burin.domain.Signature;
import java.util.List;
import java.util.function.Predicate;

/**
 * A frozen set of labelled crops.
 *
 * @param hash the SHA-256 of all pictures, labels, origins and parts
 * @param source the folder that it was imported from; empty for a workspace's own labels
 */
public record DataSet(String hash, String source, Signature signature, List<Count> counts) {
    private static final int ID_DIGITS = 12;

    /** How many examples of one part have one label. */
    public record Count(Part part, String label, int examples) {}

    /** An example without its pictures. */
    public record Entry(String label, Part part, Origin origin) {}

    public DataSet {
        counts = List.copyOf(counts);
    }

    public String id() {
        return hash.substring(0, ID_DIGITS);
    }

    public int examples() {
        return counts.stream().mapToInt(Count::examples).sum();
    }

    public int defects() {
        return examples() - examples(count -> count.label().equals(ModelCard.OK));
    }

    public int examples(Part part) {
        return examples(count -> count.part() == part);
    }

    public int examples(Predicate<Count> which) {
        return counts.stream().filter(which).mapToInt(Count::examples).sum();
    }
}
