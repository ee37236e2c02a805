package burin.inference.feedforward;

import burin.domain.InputException;
import burin.inference.training.Rectifier;
import burin.inference.training.Replicas;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.deeplearning4j.nn.conf.MultiLayerConfiguration;
import org.deeplearning4j.nn.conf.inputs.InputType;
import org.deeplearning4j.nn.conf.layers.ConvolutionLayer;
import org.deeplearning4j.nn.conf.layers.DropoutLayer;
import org.deeplearning4j.nn.conf.layers.Layer;
import org.deeplearning4j.nn.conf.layers.LossLayer;
import org.deeplearning4j.nn.conf.layers.PoolingType;
import org.deeplearning4j.nn.conf.layers.SubsamplingLayer;
import org.deeplearning4j.nn.weights.WeightInit;
import org.nd4j.linalg.activations.Activation;
import org.nd4j.linalg.activations.impl.ActivationIdentity;
import org.nd4j.linalg.activations.impl.ActivationTanH;
import org.nd4j.linalg.lossfunctions.LossFunctions.LossFunction;

/**
 * A chain of layers.
 *
 * @param shape of one input: its length, or channels, height and width
 * @param hidden as in {@code c32-p-512}: {@code c} and a number is a 3×3 convolution that keeps the size, {@code p} is
 *     2×2 max pooling, and a number alone is a dense layer
 * @param smooth whether hidden layers use tanh instead of ReLU
 * @param dropout the share that is dropped after each pooling and each hidden dense layer
 * @param outputs one value to regress by its squared error, or else the classes of a softmax
 */
public record Design(List<Integer> shape, String hidden, boolean smooth, double dropout, int outputs) {
    /** Stands for no hidden layer at all. */
    public static final String LINEAR = "linear";

    private static final String UNITS = "[1-9]\\d{0,4}";
    private static final int MOST_LAYERS = 40;
    /** A checkpoint of Adam then still fits the launcher's heap. */
    private static final int MOST_PARAMETERS = 16_000_000;

    /** Throws an {@link InputException} for layers that cannot be built. */
    public Design {
        shape = List.copyOf(shape);
        if (hidden.split("-", -1).length > MOST_LAYERS
                || !(hidden + "-").matches(LINEAR + "-|((c" + UNITS + "-)+(p-)?)*(" + UNITS + "-)*")) {
            throw new InputException("\"" + hidden + "\" is no network. Write up to " + MOST_LAYERS
                    + " layers such as 512-512 or c32-c32-p-128, with the dense ones last.");
        }
        long parameters = parameters(shape, hidden, outputs);
        if (parameters > MOST_PARAMETERS) {
            throw new InputException(String.format(
                    Locale.ROOT,
                    "The network %s would have %,d parameters. Choose one with at most %,d.",
                    hidden,
                    parameters,
                    MOST_PARAMETERS));
        }
    }

    public int inputs() {
        return shape.stream().reduce(1, Math::multiplyExact);
    }

    public long parameters() {
        return parameters(shape, hidden, outputs);
    }

    private static long parameters(List<Integer> shape, String hidden, int outputs) {
        boolean picture = shape.size() > 1;
        long channels = shape.get(0);
        long height = picture ? shape.get(1) : 1;
        long width = picture ? shape.get(2) : 1;
        long count = 0;
        for (var layer : Stream.concat(layers(hidden).stream(), Stream.of(Integer.toString(outputs)))
                .toList()) {
            boolean dense = layer.matches(UNITS);
            if (!dense && Math.min(height, width) < 2) {
                throw new InputException("The network " + hidden + " needs pictures, and larger ones for each"
                        + " pooling. Choose dense layers such as 64-64, or pool less.");
            } else if (layer.equals("p")) {
                height /= 2;
                width /= 2;
            } else {
                count += (channels * (dense ? height * width : 9) + 1) * units(layer);
                channels = units(layer);
                height = dense ? 1 : height;
                width = dense ? 1 : width;
            }
        }
        return count;
    }

    private static List<String> layers(String hidden) {
        return hidden.equals(LINEAR) ? List.of() : List.of(hidden.split("-", -1));
    }

    private static int units(String layer) {
        return Integer.parseInt(layer.replace("c", ""));
    }

    /** What a batch holds of one example: dense layers take a picture as a vector. */
    long[] batchShape() {
        return hidden.startsWith("c") ? shape.stream().mapToLong(side -> side).toArray() : new long[] {inputs()};
    }

    MultiLayerConfiguration configuration(long seed) {
        var activation = smooth ? new ActivationTanH() : new Rectifier();
        var layers = new ArrayList<Layer>();
        for (var layer : layers(hidden)) {
            if (layer.startsWith("c")) {
                layers.add(new ConvolutionLayer.Builder(3, 3)
                        .padding(1, 1)
                        .nOut(units(layer))
                        .activation(activation)
                        .build());
                continue;
            }
            layers.add(
                    layer.equals("p")
                            ? new SubsamplingLayer.Builder(PoolingType.MAX)
                                    .kernelSize(2, 2)
                                    .stride(2, 2)
                                    .build()
                            : new Dense(units(layer), activation));
            if (dropout > 0) {
                // Deeplearning4j takes the share that is kept.
                layers.add(new DropoutLayer.Builder(1 - dropout).build());
            }
        }
        layers.add(new Dense(outputs, new ActivationIdentity()));
        layers.add(
                outputs == 1
                        ? new LossLayer.Builder(LossFunction.MSE)
                                .activation(Activation.IDENTITY)
                                .build()
                        : new LossLayer.Builder(new CrossEntropy())
                                .activation(Activation.SOFTMAX)
                                .build());
        var sides = batchShape();
        return Replicas.configuring(seed)
                .weightInit(WeightInit.XAVIER_UNIFORM)
                .list(layers.toArray(Layer[]::new))
                .setInputType(
                        sides.length == 1
                                ? InputType.feedForward(sides[0])
                                : InputType.convolutional(sides[1], sides[2], sides[0]))
                .build();
    }
}
