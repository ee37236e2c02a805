package burin.inference.signals;

import org.deeplearning4j.nn.conf.ComputationGraphConfiguration;
import org.deeplearning4j.nn.conf.layers.DropoutLayer;
import org.deeplearning4j.nn.conf.layers.PoolingType;
import org.deeplearning4j.nn.conf.layers.SubsamplingLayer;

/** The designs to choose from. All but the first two take a 64×64 picture in three colours. */
public enum SignalNetwork {
    /** One hidden layer, on a vector. */
    DENSE,
    /** Two convolutions, on one spectrogram for each channel. It averages over time and keeps frequencies apart. */
    CONVOLUTIONAL,
    /** ShuffleNet V2 as Liu, Yao, Yang and Li (Sensors 2019) changed it. */
    SHUFFLENET,
    /** ShuffleNet V2 with its own stem, and without the two normalisations that the paper adds. */
    PLAIN_SHUFFLENET,
    MOBILENET,
    RESNET,
    VGG16,
    ICN;

    /** With some inputs dropped at random, no single frequency can decide. */
    private static final double KEPT_INPUTS = 0.7;

    ComputationGraphConfiguration configuration(long[] shape, int labels, double width, long seed) {
        var graph = new Layers(shape, width, seed);
        return switch (this) {
            case DENSE ->
                graph.classify(
                        graph.dense(graph.add(new DropoutLayer.Builder(KEPT_INPUTS).build(), Layers.INPUT), 128),
                        labels);
            case CONVOLUTIONAL -> graph.classify(convolutional(graph, shape), labels);
            case SHUFFLENET -> graph.classify(ShuffleNet.ofThePaper(graph), labels);
            case PLAIN_SHUFFLENET -> graph.classify(ShuffleNet.plain(graph), labels);
            case MOBILENET -> graph.classify(Comparisons.mobileNet(graph), labels);
            case RESNET -> graph.classify(Comparisons.resNet(graph), labels);
            case VGG16 -> graph.classify(Comparisons.vgg16(graph), labels);
            case ICN -> graph.softmax(Comparisons.capsules(graph, labels));
        };
    }

    private static String convolutional(Layers graph, long[] shape) {
        var signal = graph.relu(graph.convolution(Layers.INPUT, graph.scaled(16), 4, 2, 1));
        signal = graph.relu(graph.convolution(signal, graph.scaled(16), 4, 2, 1));
        int frames = (int) shape[2] / 4;
        signal = graph.add(
                new SubsamplingLayer.Builder(PoolingType.AVG)
                        .kernelSize(1, frames)
                        .stride(1, frames)
                        .build(),
                signal);
        return graph.dense(signal, 64);
    }
}
