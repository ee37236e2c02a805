package burin.inference.signals;

import java.util.Objects;
import org.deeplearning4j.nn.api.MaskState;
import org.deeplearning4j.nn.conf.InputPreProcessor;
import org.deeplearning4j.nn.conf.inputs.InputType;
import org.deeplearning4j.nn.workspace.ArrayType;
import org.deeplearning4j.nn.workspace.LayerWorkspaceMgr;
import org.jspecify.annotations.Nullable;
import org.nd4j.common.primitives.Pair;
import org.nd4j.linalg.api.ndarray.INDArray;

/**
 * A step without weights, whose gradient is written out. Deeplearning4j's own means for such steps give wrong
 * gradients: its lambda layers double them, and its capsule layers are built on the same machinery.
 */
abstract class PlainStep implements InputPreProcessor {
    private static final long serialVersionUID = 1L;

    /** Like the layers' inputs, it lives until the backward pass has ended. */
    private transient @Nullable INDArray lastInput;

    /** Of one example, given the channels, height and width of its input. */
    abstract long[] outputShape(long channels, long height, long width);

    /** The input has examples, channels, height and width, and must stay as it is. */
    abstract INDArray forward(INDArray input);

    /** The gradient with respect to the input. */
    abstract INDArray backward(INDArray input, INDArray outputGradient);

    @Override
    public abstract PlainStep clone();

    @Override
    public INDArray preProcess(INDArray input, int batchSize, LayerWorkspaceMgr memory) {
        lastInput = input;
        return memory.dup(ArrayType.ACTIVATIONS, forward(input), 'c');
    }

    @Override
    public INDArray backprop(INDArray gradient, int batchSize, LayerWorkspaceMgr memory) {
        return memory.dup(ArrayType.ACTIVATION_GRAD, backward(Objects.requireNonNull(lastInput), gradient), 'c');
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
