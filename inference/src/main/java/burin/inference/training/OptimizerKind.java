package burin.inference.training;

import burin.domain.InputException;
import java.util.List;
import java.util.Map;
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
    ADAMAX(Map.of("rate", 0.002));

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
        settings.forEach((name, value) -> {
            if (name.equals("rate") ? value <= 0 : value < 0 || value >= 1) {
                throw new InputException("The optimizer's " + name + " must be "
                        + (name.equals("rate") ? "above 0" : "from 0 to below 1") + ", not " + value + ".");
            }
        });
    }

    /** {@code blocks} cover the flat vector in order. */
    Optimizer start(OptimizerChoice choice, List<Block> blocks) {
        int parameters = blocks.stream().mapToInt(Block::length).sum();
        return switch (this) {
            case SGD -> new GradientDescent(new Sgd(choice.get("rate")), parameters);
            case MOMENTUM -> new Momentum(choice.get("rate"), choice.get("momentum"), parameters);
            case NESTEROV -> new GradientDescent(new Nesterovs(choice.get("rate"), choice.get("momentum")), parameters);
            case ADAGRAD -> new GradientDescent(new AdaGrad(choice.get("rate")), parameters);
            case ADADELTA -> new GradientDescent(new AdaDelta(choice.get("decay"), 1e-6), parameters);
            case RMSPROP -> new GradientDescent(new RmsProp(choice.get("rate"), choice.get("decay"), choice.get("delta")), parameters);
            case ADAM -> new GradientDescent(new Adam(choice.get("rate")), parameters);
            case ADAMAX -> new GradientDescent(new AdaMax(choice.get("rate")), parameters);
        };
    }
}
