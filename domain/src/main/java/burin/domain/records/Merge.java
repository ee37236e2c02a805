package burin.domain.records;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a bundle added.
 *
 * @param disputed the cylinders with a finding that each side had judged differently without knowing of the other
 */
public record Merge(int inspections, int judgements, int signOffs, List<String> disputed) {
    public static final Merge NOTHING = new Merge(0, 0, 0, List.of());

    public Merge plus(Merge other) {
        return new Merge(
                inspections + other.inspections,
                judgements + other.judgements,
                signOffs + other.signOffs,
                other.disputed.isEmpty()
                        ? disputed
                        : Stream.concat(disputed.stream(), other.disputed.stream())
                                .distinct()
                                .toList());
    }
}
