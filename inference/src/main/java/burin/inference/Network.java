package burin.inference;

import burin.inference.training.Replicas;
import java.util.Locale;
import org.deeplearning4j.nn.conf.MultiLayerConfiguration;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.inputs.InputType;
import org.deeplearning4j.nn.conf.layers.Layer;
import org.deeplearning4j.nn.weights.WeightInit;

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

    MultiLayerConfiguration configuration(int labels, long seed) {
        var architecture = architecture();
        return new NeuralNetConfiguration.Builder()
                .seed(Replicas.nativeSeed(seed))
                .weightInit(WeightInit.RELU)
                .list(architecture.layers(labels).toArray(Layer[]::new))
                .setInputType(
                        InputType.convolutional(architecture.side(), architecture.side(), architecture.channels()))
                .build();
    }
}
