package burin.inference;

import burin.domain.InputException;
import burin.domain.Progress;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.deeplearning4j.nn.workspace.LayerWorkspaceMgr;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.dataset.DataSet;

/**
 * Trains any network with the updater of its configuration. Each batch is dealt out among the replicas and their
 * gradients are added in a fixed order, so the result depends on the number of replicas but not on the machine's cores.
 *
 * @param <T> what names one example
 */
public final class TrainingLoop<T> {
    private final Replicas replicas;
    private final int batchSize;
    private final Function<List<T>, DataSet> loader;
    private int step;

    /** Hears of each finished epoch, counted from 1. */
    @FunctionalInterface
    public interface Listener {
        void epochDone(int epoch, double meanLoss);
    }

    private record Share(INDArray gradientSum, double lossSum) {}

    /** The loader is called from several threads, and the loop frees the arrays that it returns. */
    public TrainingLoop(Replicas replicas, int batchSize, Function<List<T>, DataSet> loader) {
        this.replicas = replicas;
        this.batchSize = batchSize;
        this.loader = loader;
    }

    /**
     * Runs through the examples that {@code order} gives for each epoch.
     *
     * @throws InputException if the loss diverges
     */
    public void run(int epochs, IntFunction<List<T>> order, Listener listener, Progress progress) {
        for (int epoch = 0; epoch < epochs; epoch++) {
            var examples = order.apply(epoch);
            double lossSum = 0;
            for (int from = 0; from < examples.size(); from += batchSize) {
                int to = Math.min(examples.size(), from + batchSize);
                lossSum += learn(examples.subList(from, to), epoch);
                requireFinite(lossSum, epoch);
                progress.report(Progress.Stage.TRAINING, (epoch + (double) to / examples.size()) / epochs);
            }
            // The loss is clipped, so it can stay finite while the weights do not.
            requireFinite(
                    replicas.onFirst(network -> network.params().sumNumber().doubleValue()), epoch);
            listener.epochDone(epoch + 1, lossSum / examples.size());
        }
    }

    private double learn(List<T> batch, int epoch) {
        int size = batch.size();
        int parts = Math.min(replicas.count(), size);
        var shares = replicas.map(
                parts,
                (network, part) -> gradient(network, batch.subList(part * size / parts, (part + 1) * size / parts)));
        replicas.onFirst(network -> {
            var update = shares.get(0).gradientSum();
            shares.stream().skip(1).forEach(share -> update.addi(share.gradientSum()));
            network.getUpdater()
                    .update(network, network.gradient(), step, epoch, size, LayerWorkspaceMgr.noWorkspaces());
            return network.params().subi(update.reshape(network.params().shape()));
        });
        step++;
        return shares.stream().mapToDouble(Share::lossSum).sum();
    }

    private Share gradient(MultiLayerNetwork network, List<T> examples) {
        var data = loader.apply(examples);
        try (var features = data.getFeatures();
                var labels = data.getLabels()) {
            network.setInput(features);
            network.setLabels(labels);
            network.computeGradientAndScore();
            // The gradient is the sum over the examples, but the score is their mean.
            return new Share(network.getGradientsViewArray(), network.score() * examples.size());
        }
    }

    private static void requireFinite(double value, int epoch) {
        if (!Double.isFinite(value)) {
            throw new InputException("Training diverged in epoch " + (epoch + 1)
                    + ". Try another seed, another optimizer or a lower learning rate.");
        }
    }
}
