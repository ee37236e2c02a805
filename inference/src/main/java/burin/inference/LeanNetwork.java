package burin.inference;

import burin.domain.Crops;
import burin.inference.Operation.Convolution;
import burin.inference.training.Floats;
import java.util.List;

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

    private static final int FEATURES = 48;
    private static final List<Operation> OPERATIONS = List.of(
            new Convolution(24, 4, 2, 1),
            new Convolution(48, 4, 2, 1),
            new Convolution(48, 3, 1, 1),
            new Convolution(48, 3, 1, 1),
            new Convolution(FEATURES, 3, 1, 1),
            new Operation.GlobalPooling());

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
    public View distorted(View view, Distortion distortion) {
        if (distortion.equals(Distortion.NONE)) {
            return view;
        }
        double size = view.extent() * view.reduction() * distortion.zoom();
        double reduction = Math.max(1, Math.min(MOST_REDUCTION, size / (FILLED_SHARE * SIDE)));
        double factor = distortion.zoom() * view.reduction() / reduction;
        return new View(
                distortion.apply(view.engraving(), factor),
                distortion.apply(view.scan(), factor),
                0,
                0,
                reduction,
                size / reduction);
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
    public List<Operation> operations() {
        return OPERATIONS;
    }

    @Override
    public int epochsFor(int examples) {
        return Math.max(4, Math.min(60, 80_000 / examples));
    }

    @Override
    public double peakLearningRate() {
        return 3e-3;
    }

    /** The class-activation map (Zhou et al. 2016) of the likeliest type against ok. */
    @Override
    public List<ActivationMap> explain(ForwardPass pass) {
        int last = OPERATIONS.size() - 2;
        int rows = (int) pass.output(last).size(0);
        var contrasts = new float[rows * (int) pass.outputWeights().size(1)];
        for (int row = 0, at = 0; row < pass.logits().size(); row++, at += contrasts.length / rows) {
            contrasts[at] = -1;
            contrasts[at + pass.logits().get(row).likeliestType()] = 1;
        }
        var weights = Floats.toArray(contrasts, rows, contrasts.length / rows)
                .mmul(pass.outputWeights().transpose());
        return pass.weightedMaps(last, weights.reshape('c', rows, FEATURES, 1, 1)).stream()
                .map(LeanNetwork::map)
                .toList();
    }

    static ActivationMap map(float[] cells) {
        return new ActivationMap(cells, STRIDE / 2.0, STRIDE);
    }
}
