package burin.inference.signals;

import burin.inference.training.Rectifier;
import burin.inference.training.Replicas;
import org.deeplearning4j.nn.conf.ComputationGraphConfiguration;
import org.deeplearning4j.nn.conf.graph.GraphVertex;
import org.deeplearning4j.nn.conf.graph.PreprocessorVertex;
import org.deeplearning4j.nn.conf.inputs.InputType;
import org.deeplearning4j.nn.conf.layers.ActivationLayer;
import org.deeplearning4j.nn.conf.layers.BatchNormalization;
import org.deeplearning4j.nn.conf.layers.ConvolutionLayer;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.conf.layers.DepthwiseConvolution2D;
import org.deeplearning4j.nn.conf.layers.GlobalPoolingLayer;
import org.deeplearning4j.nn.conf.layers.Layer;
import org.deeplearning4j.nn.conf.layers.LossLayer;
import org.deeplearning4j.nn.conf.layers.OutputLayer;
import org.deeplearning4j.nn.conf.layers.PoolingType;
import org.deeplearning4j.nn.conf.layers.SubsamplingLayer;
import org.deeplearning4j.nn.weights.WeightInit;
import org.nd4j.linalg.activations.Activation;
import org.nd4j.linalg.lossfunctions.LossFunctions.LossFunction;

/** A graph under construction. Each method appends to the named layer and returns the name of what it added. */
final class Layers {
    static final String INPUT = "input";
    static final String OUTPUT = "output";

    private final ComputationGraphConfiguration.GraphBuilder graph;
    private final double width;
    private int count;

    Layers(long[] shape, double width, long seed) {
        this.width = width;
        graph = Replicas.configuring(seed)
                .weightInit(WeightInit.RELU)
                .activation(Activation.IDENTITY)
                .graphBuilder()
                .addInputs(INPUT)
                .setInputTypes(inputType(shape));
    }

    static InputType inputType(long[] shape) {
        return shape.length == 1
                ? InputType.feedForward(shape[0])
                : InputType.convolutional(shape[1], shape[2], shape[0]);
    }

    /** A number of channels at this network's width, kept even so that it can be split. */
    int scaled(int channels) {
        return 2 * (int) Math.max(2, Math.round(channels * width / 2));
    }

    String add(Layer layer, String from) {
        var name = "layer" + count++;
        graph.addLayer(name, layer, from);
        return name;
    }

    String add(GraphVertex vertex, String... from) {
        var name = "vertex" + count++;
        graph.addVertex(name, vertex, from);
        return name;
    }

    String dense(String from, int units) {
        return add(
                new DenseLayer.Builder()
                        .nOut(scaled(units))
                        .activation(new Rectifier())
                        .weightInit(WeightInit.XAVIER)
                        .build(),
                from);
    }

    String convolution(String from, int channels, int kernel, int stride, int padding) {
        return add(convolving(channels, kernel, stride, padding).build(), from);
    }

    /** A convolution that keeps the size apart from its stride, then batch normalisation. */
    String normalised(String from, int channels, int kernel, int stride) {
        return normalise(add(
                convolving(channels, kernel, stride, kernel / 2).hasBias(false).build(), from));
    }

    private static ConvolutionLayer.Builder convolving(int channels, int kernel, int stride, int padding) {
        return new ConvolutionLayer.Builder(kernel, kernel)
                .stride(stride, stride)
                .padding(padding, padding)
                .nOut(channels);
    }

    /** A 3×3 convolution of each channel alone, then batch normalisation. */
    String depthwise(String from, int stride) {
        return normalise(add(
                new DepthwiseConvolution2D.Builder(3, 3)
                        .stride(stride, stride)
                        .padding(1, 1)
                        .depthMultiplier(1)
                        .hasBias(false)
                        .build(),
                from));
    }

    String normalise(String from) {
        return add(new BatchNormalization.Builder().build(), from);
    }

    String relu(String from) {
        return add(new ActivationLayer(new Rectifier()), from);
    }

    String maxPool(String from, int kernel, int padding) {
        return add(
                new SubsamplingLayer.Builder(PoolingType.MAX)
                        .kernelSize(kernel, kernel)
                        .stride(2, 2)
                        .padding(padding, padding)
                        .build(),
                from);
    }

    String average(String from) {
        return add(new GlobalPoolingLayer.Builder(PoolingType.AVG).build(), from);
    }

    String step(PlainStep step, String from) {
        return add(new PreprocessorVertex(step), from);
    }

    ComputationGraphConfiguration classify(String from, int labels) {
        return finish(
                new OutputLayer.Builder(LossFunction.MCXENT)
                        .nOut(labels)
                        .activation(Activation.SOFTMAX)
                        .weightInit(WeightInit.XAVIER)
                        .build(),
                from);
    }

    ComputationGraphConfiguration softmax(String from) {
        return finish(
                new LossLayer.Builder(LossFunction.MCXENT)
                        .activation(Activation.SOFTMAX)
                        .build(),
                from);
    }

    private ComputationGraphConfiguration finish(Layer last, String from) {
        return graph.addLayer(OUTPUT, last, from).setOutputs(OUTPUT).build();
    }
}
