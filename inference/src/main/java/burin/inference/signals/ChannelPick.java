package burin.inference.signals;

import java.nio.FloatBuffer;

/** Takes distinct channels in a given order, which makes both ShuffleNet's split and its shuffle. */
final class ChannelPick extends PlainStep {
    private static final long serialVersionUID = 1L;

    private final int[] sources;

    ChannelPick(int[] sources) {
        this.sources = sources.clone();
    }

    @Override
    long[] outputShape(long channels, long height, long width) {
        return new long[] {sources.length, height, width};
    }

    @Override
    void forward(FloatBuffer input, int plane, FloatBuffer output) {
        for (int channel = 0; channel < sources.length; channel++) {
            output.put(channel * plane, input, sources[channel] * plane, plane);
        }
    }

    @Override
    void backward(FloatBuffer input, int plane, FloatBuffer outputGradient, FloatBuffer inputGradient) {
        for (int channel = 0; channel < sources.length; channel++) {
            inputGradient.put(sources[channel] * plane, outputGradient, channel * plane, plane);
        }
    }

    @Override
    public ChannelPick clone() {
        return new ChannelPick(sources);
    }
}
