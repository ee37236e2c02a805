package burin.inference;

import burin.inference.training.Floats;
import burin.inference.training.Replicas;
import java.util.List;
import java.util.stream.IntStream;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;

/** Scores with the library that trained the network. */
final class Nd4jEngine implements Engine {
    private static final int MOST_THREADS = 4;

    private final Blueprint blueprint;
    private final Replicas<MultiLayerNetwork> replicas;

    Nd4jEngine(Model model) {
        blueprint = model.blueprint();
        replicas = Replicas.of(
                blueprint.configuration(0),
                Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()));
        replicas.setWeights(model.weights());
    }

    @Override
    public synchronized List<Answer> answer(List<View> views) {

        return ForwardPass.overAll(replicas, blueprint.architecture(), views, pass -> {
            var features = Floats.rows(pass.output(blueprint.layers().size() - 2));
            var maps = blueprint.architecture().explain(pass);
            return IntStream.range(0, pass.logits().size())
                    .mapToObj(row -> new Answer(pass.logits().get(row), features[row], maps.get(row)))
                    .toList();
        });
    }

    @Override
    public synchronized void close() {
        replicas.close();
    }
}
