package burin.inspection.learning;

import burin.domain.InputException;
import burin.inference.DefectTrainer;
import burin.inference.Model;
import burin.inference.Network;
import burin.inference.training.OptimizerChoice;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to train, as people ask for it.
 *
 * @param optimizer a name, with settings if need be
 * @param epochs 0 for as many as suit the network and the data
 * @param start the name of the model to go on from; empty to start from scratch
 */
public record TrainingRequest(String network, String optimizer, int epochs, long seed, String start) {
    public static final List<String> NETWORKS = Network.ids();
    public static final List<String> OPTIMIZERS = OptimizerChoice.names();
    public static final TrainingRequest USUAL = new TrainingRequest("lean", "adam", 0, 1, "");

    public TrainingRequest {
        network = Network.named(network).id();
        optimizer = OptimizerChoice.parse(optimizer).toString();
        if (epochs < 0) {
            throw new InputException("Training needs at least one epoch, not " + epochs + ".");
        }
    }

    public DefectTrainer.Settings settings(Models models, @Nullable Path checkpoints) {
        Model from = start.isEmpty() ? null : models.load(start);
        return new DefectTrainer.Settings(epochs, seed, OptimizerChoice.parse(optimizer), from, checkpoints);
    }
}
