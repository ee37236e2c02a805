package burin.inference;

import burin.domain.Crops;
import burin.inference.training.Floats;
import java.util.ArrayList;
import java.util.List;
import org.deeplearning4j.nn.conf.distribution.NormalDistribution;
import org.deeplearning4j.nn.conf.layers.ConvolutionLayer;
import org.deeplearning4j.nn.conf.layers.GlobalPoolingLayer;
import org.deeplearning4j.nn.conf.layers.Layer;
import org.deeplearning4j.nn.conf.layers.OutputLayer;
import org.deeplearning4j.nn.conf.layers.PoolingType;
import org.nd4j.linalg.activations.Activation;
import org.nd4j.linalg.lossfunctions.LossFunctions.LossFunction;

/**
 * Five convolutions and global max pooling, which does not dilute a tiny spot, over a 12x12 map. Its channels are engraving, scan, their amplified difference,
 * and a mark on the candidate that sets it apart from its neighbours and tells how far the view is reduced.
 */
final class LeanNetwork implements Architecture {
    private static final int SIDE = 48;
    private static final int STRIDE = 4;
    private static final double FILLED_SHARE = 0.75;
    private static final int MOST_REDUCTION = 4;
    /** Blank and solid lie this far from mid-grey. */
    private static final float HALF_RANGE = 85;
    /** The difference, in grey levels, at which its channel is half saturated. */
    private static final float HALF_SATURATION = 32;

    private static final List<Convolution> CONVOLUTIONS = List.of(
            new Convolution(24, 4, 2),
            new Convolution(48, 4, 2),
            new Convolution(48, 3, 1),
            new Convolution(48, 3, 1),
            new Convolution(48, 3, 1));

    private record Convolution(int filters, int kernel, int stride) {}

    @Override
    public String preprocessing() {
        return "lean-48-v1";
    }

    @Override
    public int side() {
        return SIDE;
    }

    @Override
    public int channels() {
        return 4;
    }

    @Override
    public boolean namesTypes() {
        return true;
    }

    @Override
    public List<View> views(Crops crops) {
        int wanted = 2 * (int) Math.round(crops.extent() / FILLED_SHARE / 2);
        int span = Math.max(SIDE, Math.min(wanted, Math.min(crops.side(), MOST_REDUCTION * SIDE)));
        int corner = (crops.side() - span) / 2;
        return List.of(View.cut(crops, corner, corner, span, SIDE));
    }

    @Override
    public void encode(View view, Augmentation augmentation, float[] input, int offset) {
        int plane = SIDE * SIDE;
        float reach = (float) view.extent() / 2 + 2;
        float markHeight = 1 + (float) Math.log(view.reduction());
        float centre = (SIDE - 1) / 2f;
        for (int y = 0, at = offset; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++, at++) {
                int source = augmentation.source(x, y, SIDE);
                float engraving = augmentation.engraving(view, source);
                float scan = augmentation.scan(view, source);
                float difference = scan - engraving;
                int row = source / SIDE;
                float distance = Math.max(Math.abs(source % SIDE - centre), Math.abs(row - centre));
                input[at] = engraving / HALF_RANGE;
                input[at + plane] = scan / HALF_RANGE;
                input[at + 2 * plane] = 3 * difference / (Math.abs(difference) + HALF_SATURATION);
                input[at + 3 * plane] = distance < reach ? markHeight : 0;
            }
        }
    }

    @Override
    public List<Layer> layers(int labels) {
        var layers = new ArrayList<Layer>();
        for (var convolution : CONVOLUTIONS) {
            layers.add(new ConvolutionLayer.Builder(convolution.kernel(), convolution.kernel())
                    .stride(convolution.stride(), convolution.stride())
                    .padding(1, 1)
                    .nOut(convolution.filters())
                    .activation(Activation.RELU)
                    .build());
        }
        layers.add(new GlobalPoolingLayer.Builder(PoolingType.MAX).build());
        layers.add(new OutputLayer.Builder(LossFunction.MCXENT)
                .nOut(labels)
                .activation(Activation.SOFTMAX)
                .weightInit(new NormalDistribution(0, 0.03))
                .build());
        return layers;
    }

    @Override
    public int parameterCount(int labels) {
        int count = 0;
        int inputs = channels();
        for (var convolution : CONVOLUTIONS) {
            count += (inputs * convolution.kernel() * convolution.kernel() + 1) * convolution.filters();
            inputs = convolution.filters();
        }
        return count + (inputs + 1) * labels;
    }

    @Override
    public double peakLearningRate() {
        return 3e-3;
    }

    /** The class-activation map (Zhou et al. 2016) of the likeliest type against ok. */
    @Override
    public List<ActivationMap> explain(ForwardPass pass) {
        var features = Floats.of(pass.output(CONVOLUTIONS.size() - 1));
        var weights = pass.outputWeights().toFloatMatrix();
        int side = SIDE / STRIDE;
        int plane = side * side;
        var maps = new ArrayList<ActivationMap>();
        for (var logits : pass.logits()) {
            int type = logits.likeliestType();
            var cells = new float[plane];
            for (int filter = 0; filter < weights.length; filter++) {
                float weight = weights[filter][type] - weights[filter][0];
                int start = (maps.size() * weights.length + filter) * plane;
                for (int cell = 0; cell < plane; cell++) {
                    cells[cell] += weight * features[start + cell];
                }
            }
            maps.add(new ActivationMap(cells, side, STRIDE / 2.0, STRIDE));
        }
        return maps;
    }
}
