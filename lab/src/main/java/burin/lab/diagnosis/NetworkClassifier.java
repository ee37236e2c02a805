package burin.lab.diagnosis;

import burin.inference.signals.SignalClassifier;
import burin.inference.signals.SignalNetwork;
import java.util.List;

/** A network, with the inputs that it was made for. */
record NetworkClassifier(SignalClassifier network, Inputs inputs) implements Classifier {
    static NetworkClassifier untrained(SignalNetwork design, Inputs inputs, int labels, double width, long seed) {
        return new NetworkClassifier(new SignalClassifier(design, inputs.shape(), labels, width, seed), inputs);
    }

    @Override
    public List<float[]> probabilities(List<Window> windows) {
        return network.probabilities(windows, inputs::of);
    }

    @Override
    public List<float[]> features(List<Window> windows) {
        return network.features(windows, inputs::of);
    }

    @Override
    public float[] weights() {
        return network.replicas().weights();
    }

    @Override
    public void close() {
        network.close();
    }
}
