package burin.inference;

import burin.inference.training.Replicas;
import java.util.List;
import java.util.function.Function;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;

/** Scores any number of views on all replicas. */
final class Batches {
    private Batches() {}

    /** {@code reader} gives one result for each view of a pass. */
    static <T> List<T> score(
            Replicas<MultiLayerNetwork> replicas,
            Architecture architecture,
            List<View> views,
            Function<ForwardPass, List<T>> reader) {
        return replicas.inBatches(
                views, ForwardPass.BATCH, (network, batch) -> ForwardPass.run(network, architecture, batch, reader));
    }
}
