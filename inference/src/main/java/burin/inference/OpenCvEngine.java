package burin.inference;

import static org.bytedeco.opencv.global.opencv_core.CV_32F;
import static org.bytedeco.opencv.global.opencv_core.setNumThreads;
import static org.bytedeco.opencv.global.opencv_dnn.readNetFromONNX;

import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_dnn.Net;

/** Scores the lean network with OpenCV, one view at a time on each thread, which keeps all maps in the cache. */
final class OpenCvEngine implements Engine {
    static {
        // The views already keep every core busy.
        setNumThreads(0);
    }

    private final Blueprint blueprint;
    private final byte[] convolutions;
    private final float[] outputWeights;
    private final float[] outputBiases;
    private final Deque<Worker> idle = new ConcurrentLinkedDeque<>();

    OpenCvEngine(Model model) {
        blueprint = model.blueprint();
        convolutions = OnnxGraph.convolutions(model);
        var weights = model.weights();
        outputWeights = blueprint.output().weights(weights);
        outputBiases = blueprint.output().biases(weights);
    }

    @Override
    public List<Answer> answer(List<View> views) {
        return views.parallelStream().map(this::answer).toList();
    }

    private Answer answer(View view) {
        var pooled = idle.poll();
        var worker = pooled == null ? new Worker() : pooled;
        try {
            return head(worker.maps(view));
        } finally {
            idle.push(worker);
        }
    }

    /** The heatmap needs the last maps here anyway, and what follows them is too little for a native call. */
    private Answer head(float[] maps) {
        var features = new float[blueprint.output().inputs()];
        var outputs = outputBiases.clone();
        int cells = maps.length / features.length;
        for (int filter = 0; filter < features.length; filter++) {
            float peak = 0;
            for (int cell = filter * cells; cell < (filter + 1) * cells; cell++) {
                peak = Math.max(peak, maps[cell]);
            }
            features[filter] = peak;
            for (int label = 0; label < outputs.length; label++) {
                outputs[label] += outputWeights[label * features.length + filter] * peak;
            }
        }
        var logits = new Logits(outputs);
        int type = logits.likeliestType();
        var activation = new float[cells];
        for (int filter = 0; filter < features.length; filter++) {
            float weight = outputWeights[type * features.length + filter] - outputWeights[filter];
            for (int cell = 0; cell < cells; cell++) {
                activation[cell] += weight * maps[filter * cells + cell];
            }
        }
        return new Answer(logits, features, LeanNetwork.map(activation));
    }

    private final class Worker {
        private final Architecture architecture = blueprint.architecture();
        private final float[] values = new float[architecture.inputSize()];
        private final float[] maps =
                new float[blueprint.layers().get(blueprint.layers().size() - 2).inputs()];
        private final Net net;
        private final Mat input;

        Worker() {
            try (var bytes = new BytePointer(convolutions)) {
                // Retained, or a scope that is open on this thread would free them.
                net = readNetFromONNX(bytes, convolutions.length).retainReference();
                input = new Mat(
                                new int[] {1, architecture.channels(), architecture.side(), architecture.side()},
                                CV_32F)
                        .retainReference();
            }
        }

        /** Valid until the next call. */
        @SuppressWarnings("try")
        float[] maps(View view) {
            architecture.encode(view, Augmentation.NONE, values, 0);
            try (var scope = new PointerScope()) {
                new FloatPointer(input.data()).put(values);
                net.setInput(input);
                new FloatPointer(net.forward().data()).get(maps);
            }
            return maps;
        }
    }

    @Override
    public void close() {
        for (var worker = idle.poll(); worker != null; worker = idle.poll()) {
            worker.net.releaseReference();
            worker.input.releaseReference();
        }
    }
}
