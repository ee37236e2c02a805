package burin.inference;

import burin.inference.training.Rectifier;
import burin.inference.training.Replicas;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.deeplearning4j.nn.conf.CacheMode;
import org.deeplearning4j.nn.conf.MultiLayerConfiguration;
import org.deeplearning4j.nn.conf.distribution.NormalDistribution;
import org.deeplearning4j.nn.conf.inputs.InputType;
import org.deeplearning4j.nn.conf.layers.ConvolutionLayer;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.conf.layers.DropoutLayer;
import org.deeplearning4j.nn.conf.layers.GlobalPoolingLayer;
import org.deeplearning4j.nn.conf.layers.Layer;
import org.deeplearning4j.nn.conf.layers.OutputLayer;
import org.deeplearning4j.nn.conf.layers.PoolingType;
import org.deeplearning4j.nn.conf.layers.SubsamplingLayer;
import org.deeplearning4j.nn.weights.WeightInit;
import org.nd4j.linalg.activations.Activation;
import org.nd4j.linalg.lossfunctions.LossFunctions.LossFunction;

/** A network's layers with their shapes and their places among the weights, known without the native libraries. */
final class Blueprint {
    private final Architecture architecture;
    private final List<Placed> layers = new ArrayList<>();

    /**
     * A layer in its place. Its weights are ordered by output, then by input.
     *
     * @param inputs the channels of a convolution's input, else all values of the input
     * @param side of the output's maps; 1 if it has none
     * @param start of its parameters in the flat vector
     */
    record Placed(Operation operation, int inputs, int outputs, int side, int start) {
        int weightCount() {
            if (operation instanceof Operation.Convolution convolution) {
                return outputs * inputs * convolution.kernel() * convolution.kernel();
            }
            return operation instanceof Operation.Dense || operation instanceof Operation.Output ? outputs * inputs : 0;
        }

        int end() {
            return start + (weightCount() == 0 ? 0 : weightCount() + outputs);
        }

        /** Deeplearning4j puts a convolution's biases before its weights, and a dense layer's after them. */
        int weightStart() {
            return operation instanceof Operation.Convolution ? start + outputs : start;
        }

        int biasStart() {
            return operation instanceof Operation.Convolution ? start : start + weightCount();
        }

        float[] weights(float[] all) {
            return Arrays.copyOfRange(all, weightStart(), weightStart() + weightCount());
        }

        float[] biases(float[] all) {
            return Arrays.copyOfRange(all, biasStart(), biasStart() + outputs);
        }
    }

    Blueprint(Architecture architecture, int labels) {
        this.architecture = architecture;
        var operations = new ArrayList<>(architecture.operations());
        operations.add(new Operation.Output(architecture.namesTypes() ? labels : 1));
        var last = new Placed(new Operation.Dropout(0), 0, architecture.channels(), architecture.side(), 0);
        for (var operation : operations) {
            last = after(last, operation);
            layers.add(last);
        }
    }

    private static Placed after(Placed last, Operation operation) {
        int channels = last.outputs();
        int values = channels * last.side() * last.side();
        if (operation instanceof Operation.Convolution convolution) {
            int side = (last.side() + 2 * convolution.padding() - convolution.kernel()) / convolution.stride() + 1;
            return new Placed(operation, channels, convolution.filters(), side, last.end());
        } else if (operation instanceof Operation.Dense dense) {
            return new Placed(operation, values, dense.units(), 1, last.end());
        } else if (operation instanceof Operation.Output output) {
            return new Placed(operation, values, output.units(), 1, last.end());
        } else if (operation instanceof Operation.GlobalPooling) {
            return new Placed(operation, values, channels, 1, last.end());
        }
        int side = operation instanceof Operation.Pooling ? last.side() / 2 : last.side();
        return new Placed(operation, values, channels, side, last.end());
    }

    Architecture architecture() {
        return architecture;
    }

    List<Placed> layers() {
        return layers;
    }

    Placed output() {
        return layers.get(layers.size() - 1);
    }

    /** Their places among the layers. */
    List<Integer> convolutions() {
        return IntStream.range(0, layers.size())
                .filter(index -> layers.get(index).operation() instanceof Operation.Convolution)
                .boxed()
                .toList();
    }

    int parameterCount() {
        return output().end();
    }

    MultiLayerConfiguration configuration(long seed) {
        return Deeplearning.configuration(this, seed);
    }

    /** A class of its own, so that scoring without Deeplearning4j never loads it. */
    private static final class Deeplearning {
        private Deeplearning() {}

        static MultiLayerConfiguration configuration(Blueprint blueprint, long seed) {
            var architecture = blueprint.architecture;
            return Replicas.configuring(seed)
                    .weightInit(WeightInit.RELU)
                    // Or each convolution is computed a second time on the way back.
                    .cacheMode(CacheMode.DEVICE)
                    .list(blueprint.layers.stream().map(Deeplearning::layer).toArray(Layer[]::new))
                    .setInputType(
                            InputType.convolutional(architecture.side(), architecture.side(), architecture.channels()))
                    .build();
        }

        private static Layer layer(Placed placed) {
            var operation = placed.operation();
            if (operation instanceof Operation.Convolution convolution) {
                return new ConvolutionLayer.Builder(convolution.kernel(), convolution.kernel())
                        .stride(convolution.stride(), convolution.stride())
                        .padding(convolution.padding(), convolution.padding())
                        .nOut(placed.outputs())
                        .activation(new Rectifier())
                        .build();
            } else if (operation instanceof Operation.Pooling) {
                return new SubsamplingLayer.Builder(PoolingType.MAX)
                        .kernelSize(2, 2)
                        .stride(2, 2)
                        .build();
            } else if (operation instanceof Operation.GlobalPooling) {
                return new GlobalPoolingLayer.Builder(PoolingType.MAX).build();
            } else if (operation instanceof Operation.Dropout dropout) {
                // Deeplearning4j takes the share that is kept.
                return new DropoutLayer.Builder(1 - dropout.droppedShare()).build();
            } else if (operation instanceof Operation.Dense) {
                return new DenseLayer.Builder()
                        .nOut(placed.outputs())
                        .activation(new Rectifier())
                        .build();
            }
            var output = placed.outputs() == 1
                    ? new OutputLayer.Builder(LossFunction.XENT).activation(Activation.SIGMOID)
                    : new OutputLayer.Builder(LossFunction.MCXENT)
                            .activation(Activation.SOFTMAX)
                            .weightInit(new NormalDistribution(0, 0.03));
            return output.nOut(placed.outputs()).build();
        }
    }
}
