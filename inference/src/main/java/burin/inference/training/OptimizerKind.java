package burin.inference.training;

import burin.domain.Codes;
import burin.domain.InputException;
import java.util.List;
import java.util.Map;
import org.deeplearning4j.nn.api.Model;
import org.nd4j.linalg.learning.config.AdaDelta;
import org.nd4j.linalg.learning.config.AdaGrad;
import org.nd4j.linalg.learning.config.AdaMax;
import org.nd4j.linalg.learning.config.Adam;
import org.nd4j.linalg.learning.config.Nesterovs;
import org.nd4j.linalg.learning.config.RmsProp;
import org.nd4j.linalg.learning.config.Sgd;

/** The optimizers, each with its settings and their defaults. */
public enum OptimizerKind {
    SGD(Map.of("rate", 0.05)),
    MOMENTUM(Map.of("rate", 0.01, "momentum", 0.9)),
    NESTEROV(Map.of("rate", 0.01, "momentum", 0.9)),
    ADAGRAD(Map.of("rate", 0.01)),
    ADADELTA(Map.of("decay", 0.95)),
    RMSPROP(Map.of("rate", 0.001, "decay", 0.9, "delta", 1e-8)),
    ADAM(Map.of("rate", 0.001)),
    ADAMAX(Map.of("rate", 0.002)),
    REKF(Map.of("q", 8e-4, "p", 5e-3, "r", 8e-3)),
    RSVSF(Map.of("gamma", 0.0, "psi", 0.1, "eta", 1.0, "decay", 0.0)),
    /** With one filter for each layer's weights and one for its biases, as has {@link #RSVSF_MF}. */
    REKF_MF(Map.of("q", 1e-4, "p", 0.01, "r", 0.1)),
    RSVSF_MF(Map.of("gamma", 0.0, "psi", 50.0, "eta", 1.2, "decay", 0.0)),
    EKF(Map.of("q", 0.01, "p", 1.0, "r", 10.0)),
    SVSF(Map.of("gamma", 0.0, "psi", 1e-8, "eta", 1.0, "decay", 0.0, "rho", 3.0));

    @SuppressWarnings("ImmutableEnumChecker") // Map.of is immutable.
    private final Map<String, Double> defaults;

    OptimizerKind(Map<String, Double> defaults) {
        this.defaults = defaults;
    }

    public Map<String, Double> defaults() {
        return defaults;
    }

    /** Refuses settings that cannot work, before any training starts. */
    void check(Map<String, Double> settings) {
        boolean sliding = settings.containsKey("eta");
        settings.forEach((name, value) -> {
            switch (name) {
                case "rate", "p", "r", "psi", "rho" -> require(value > 0, name + " > 0", value);
                case "eta" -> require(value >= 1 && value < 2, "1 <= eta < 2", value);
                case "q" -> require(value >= 0, "q >= 0", value);
                default -> {
                    boolean unbounded = sliding && name.equals("decay");
                    require(value >= 0 && (unbounded || value < 1), "0 <= " + name + (unbounded ? "" : " < 1"), value);
                }
            }
        });
        if (sliding) {
            new SlidingGain(settings.getOrDefault("gamma", 0.0), settings.getOrDefault("eta", 1.0)).requireStable();
        }
    }

    private void require(boolean holds, String condition, double value) {
        if (!holds) {
            throw new InputException(
                    Codes.of(this) + " needs " + condition + ", not " + value + ". Change that setting.");
        }
    }

    /** {@code blocks} cover the flat vector in order. */
    Optimizer start(OptimizerChoice choice, Model network, List<Block> blocks, int batchSize) {
        int parameters = (int) network.numParams();
        var learned = blocks.stream().filter(block -> !block.statistic()).toList();
        var apart = learned.stream().map(List::of).toList();
        return switch (this) {
            case SGD -> new GradientDescent(new Sgd(choice.get("rate")), parameters);
            case MOMENTUM -> new Momentum(choice.get("rate"), choice.get("momentum"), parameters);
            case NESTEROV -> new GradientDescent(new Nesterovs(choice.get("rate"), choice.get("momentum")), parameters);
            case ADAGRAD -> new GradientDescent(new AdaGrad(choice.get("rate")), parameters);
            case ADADELTA -> new GradientDescent(new AdaDelta(choice.get("decay"), 1e-6), parameters);
            case RMSPROP ->
                new GradientDescent(
                        new RmsProp(choice.get("rate"), choice.get("decay"), choice.get("delta")), parameters);
            case ADAM -> new GradientDescent(new Adam(choice.get("rate")), parameters);
            case ADAMAX -> new GradientDescent(new AdaMax(choice.get("rate")), parameters);
            case REKF -> new ReducedKalman(choice, List.of(learned), network.params());
            case REKF_MF -> new ReducedKalman(choice, apart, network.params());
            case RSVSF -> new ReducedSliding(choice, List.of(learned));
            case RSVSF_MF -> new ReducedSliding(choice, apart);
            case EKF -> new FullKalman(choice, network);
            case SVSF -> new FullSliding(choice, network, batchSize);
        };
    }
}
