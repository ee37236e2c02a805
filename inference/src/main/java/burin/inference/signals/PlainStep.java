package burin.inference.signals;

import burin.inference.training.Floats;
import java.nio.FloatBuffer;
import java.util.stream.LongStream;
import org.deeplearning4j.nn.api.MaskState;
import org.deeplearning4j.nn.conf.InputPreProcessor;
import org.deeplearning4j.nn.conf.inputs.InputType;
import org.deeplearning4j.nn.workspace.ArrayType;
import org.deeplearning4j.nn.workspace.LayerWorkspaceMgr;
import org.nd4j.common.primitives.Pair;
import org.nd4j.linalg.api.ndarray.INDArray;

/**
 * A step without weights, computed in Java one example at a time. Deeplearning4j's own means for such steps give wrong
 * gradients: its lambda layers double them, and its capsule layers are built on the same machinery.
 */
abstract class PlainStep implements InputPreProcessor {
    private static final long serialVersionUID = 1L;

    private float[] lastInput = new float[0];
    private long[] inputShape = new long[0];

    /** Of one example, given the channels, height and width of its input. */
    abstract long[] outputShape(long channels, long height, long width);

    /** Reads channel after channel, each of {@code plane} values. */
    abstract void forward(FloatBuffer input, int plane, FloatBuffer output);

    /** The input's gradient starts at zero. */
    abstract void backward(FloatBuffer input, int plane, FloatBuffer outputGradient, FloatBuffer inputGradient);

    @Override
    public abstract PlainStep clone();

    @Override
    public INDArray preProcess(INDArray input, int batchSize, LayerWorkspaceMgr memory) {
        lastInput = Floats.of(input);
        inputShape = input.shape();
        var shape = LongStream.concat(
                        LongStream.of(inputShape[0]),
                        LongStream.of(outputShape(inputShape[1], inputShape[2], inputShape[3])))
                .toArray();
        var output = new float[(int) LongStream.of(shape).reduce(1, Math::multiplyExact)];
        for (int example = 0; example < inputShape[0]; example++) {
            forward(part(lastInput, example), plane(), part(output, example));
        }
        return array(output, shape, ArrayType.ACTIVATIONS, memory);
    }

    @Override
    public INDArray backprop(INDArray gradient, int batchSize, LayerWorkspaceMgr memory) {
        var above = Floats.of(gradient);
        var below = new float[lastInput.length];
        for (int example = 0; example < inputShape[0]; example++) {
            backward(part(lastInput, example), plane(), part(above, example), part(below, example));
        }
        return array(below, inputShape, ArrayType.ACTIVATION_GRAD, memory);
    }

    private int plane() {
        return (int) (inputShape[2] * inputShape[3]);
    }

    private FloatBuffer part(float[] batch, int example) {
        int length = batch.length / (int) inputShape[0];
        return FloatBuffer.wrap(batch).slice(example * length, length);
    }

    private static INDArray array(float[] values, long[] shape, ArrayType use, LayerWorkspaceMgr memory) {
        var workspace = memory.notifyScopeBorrowed(use);
        try (workspace) {
            return Floats.toArray(values, shape);
        }
    }

    @Override
    public InputType getOutputType(InputType input) {
        var picture = (InputType.InputTypeConvolutional) input;
        return Layers.inputType(outputShape(picture.getChannels(), picture.getHeight(), picture.getWidth()));
    }

    @Override
    public Pair<INDArray, MaskState> feedForwardMaskArray(INDArray mask, MaskState state, int batchSize) {
        return new Pair<>(mask, state);
    }
}
