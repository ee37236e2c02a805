package burin.inference;

import java.util.List;
import java.util.function.Function;

/** Scores any number of views on all replicas. */
final class Batches {
    private Batches() {}

    /** {@code reader} gives one result for each view of a pass. */
    static <T> List<T> score(
            Replicas replicas, Architecture architecture, List<View> views, Function<ForwardPass, List<T>> reader) {
        int size = ForwardPass.BATCH;
        return replicas
                .map(
                        (views.size() + size - 1) / size,
                        (network, batch) -> ForwardPass.run(
                                network,
                                architecture,
                                views.subList(batch * size, Math.min(views.size(), (batch + 1) * size)),
                                reader))
                .stream()
                .flatMap(List::stream)
                .toList();
    }
}
