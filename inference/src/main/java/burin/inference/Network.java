package burin.inference;

import java.util.Locale;
import java.util.SplittableRandom;
import org.deeplearning4j.nn.conf.MultiLayerConfiguration;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.inputs.InputType;
import org.deeplearning4j.nn.conf.layers.Layer;
import org.deeplearning4j.nn.weights.WeightInit;
import org.nd4j.linalg.learning.config.IUpdater;

/** The defect networks to choose from. */
public enum Network {
    /** Sees engraving, scan and difference, and names the defect's type. */
    LEAN,
    /** That of Villalba-Diez et al. (Sensors 2019), which sees the difference alone. */
    PAPER;

    /** The name on the card and the command line. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    Architecture architecture() {
        return this == LEAN ? new LeanNetwork() : new PaperNetwork();
    }

    MultiLayerConfiguration configuration(int labels, IUpdater updater, long seed) {
        var architecture = architecture();
        return new NeuralNetConfiguration.Builder()
                // ND4J takes a seed of zero from the clock.
                .seed(new SplittableRandom(seed).nextLong(1, Integer.MAX_VALUE))
                .weightInit(WeightInit.RELU)
                .updater(updater)
                .list(architecture.layers(labels).toArray(Layer[]::new))
                .setInputType(
                        InputType.convolutional(architecture.side(), architecture.side(), architecture.channels()))
                .build();
    }
}
