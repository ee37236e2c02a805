package burin.inference.signals;

import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.ops.transforms.Transforms;

/** Makes a capsule of the channels at each position: their vector keeps its direction and gets a length below 1. */
final class Squash extends PlainStep {
    private static final long serialVersionUID = 1L;
    private static final int CHANNELS = 1;

    @Override
    long[] outputShape(long channels, long height, long width) {
        return new long[] {channels, height, width};
    }

    @Override
    INDArray forward(INDArray input) {
        return of(input, CHANNELS);
    }

    @Override
    INDArray backward(INDArray input, INDArray outputGradient) {
        return gradient(input, outputGradient, CHANNELS);
    }

    /** The vectors lie along the axis. */
    static INDArray of(INDArray vectors, int axis) {
        var square = dot(vectors, vectors, axis);
        return vectors.mul(length(square).divi(square.add(1)));
    }

    /** With respect to the vectors, given that with respect to their squashed form. */
    static INDArray gradient(INDArray vectors, INDArray above, int axis) {
        var square = dot(vectors, vectors, axis);
        var length = length(square);
        var divisor = square.add(1);
        var along = dot(vectors, above, axis)
                .muli(square.rsub(1))
                .divi(divisor.mul(divisor).muli(length));
        return vectors.mul(along).addi(above.mul(length.div(divisor)));
    }

    /** Never quite zero, so that it can divide. */
    static INDArray length(INDArray square) {
        return Transforms.sqrt(square.add(1e-24), false);
    }

    /** The axis stays, with a length of 1. The other array may be shorter along others. */
    static INDArray dot(INDArray one, INDArray other, int axis) {
        return one.mul(other).sum(true, axis);
    }

    @Override
    public Squash clone() {
        return new Squash();
    }
}
