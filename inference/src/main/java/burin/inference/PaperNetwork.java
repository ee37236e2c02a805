package burin.inference;

import burin.domain.Crops;
import java.util.ArrayList;
import java.util.List;

/**
 * The network of Villalba-Diez et al. (Sensors 2019) on the 100x100 signed difference. Departures: its output is 1 for a
 * defect; the parts of a large candidate overlap, because the network is blind at their edges; and the heatmap comes
 * from the third convolution, because the cells of the fourth are wider than most defects.
 */
final class PaperNetwork implements Architecture {
    private static final int SIDE = 100;
    private static final int BLIND_MARGIN = 6;
    private static final int SEEN = SIDE - 2 * BLIND_MARGIN;
    private static final int LONGEST_STEP = 76;

    private static final int DENSE_UNITS = 64;
    private static final int THIRD_CONVOLUTION = 4;

    private final List<Integer> filtersByBlock;
    private final boolean dropout;

    /** The paper names its variants but not their layers, so those are our choice. */
    PaperNetwork(List<Integer> filtersByBlock, boolean dropout) {
        this.filtersByBlock = filtersByBlock;
        this.dropout = dropout;
    }

    @Override
    public String preprocessing() {
        return "paper-100-v1";
    }

    @Override
    public int side() {
        return SIDE;
    }

    @Override
    public int channels() {
        return 1;
    }

    @Override
    public boolean namesTypes() {
        return false;
    }

    @Override
    public List<View> views(Crops crops) {
        int travel = Math.max(0, Math.min(crops.extent() - SEEN, crops.side() - SIDE));
        int steps = (int) Math.ceil((double) travel / LONGEST_STEP);
        int first = (crops.side() - SIDE - travel) / 2;
        var views = new ArrayList<View>();
        for (int row = 0; row <= steps; row++) {
            for (int column = 0; column <= steps; column++) {
                int left = first + column * travel / Math.max(1, steps);
                int top = first + row * travel / Math.max(1, steps);
                views.add(View.cut(crops, left, top, SIDE, SIDE));
            }
        }
        return views;
    }

    @Override
    public void encode(View view, Augmentation augmentation, float[] input, int offset) {
        for (int y = 0, at = offset; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++, at++) {
                int source = augmentation.source(x, y, SIDE);
                input[at] = (augmentation.scan(view, source) - augmentation.engraving(view, source)) / 255;
            }
        }
    }

    @Override
    public List<Operation> operations() {
        var operations = new ArrayList<Operation>();
        for (int filters : filtersByBlock) {
            operations.add(new Operation.Convolution(filters, 3, 1, 0));
            operations.add(new Operation.Pooling());
        }
        if (dropout) {
            operations.add(new Operation.Dropout(0.5));
        }
        operations.add(new Operation.Dense(DENSE_UNITS));
        return operations;
    }

    @Override
    public int epochsFor(int examples) {
        return Math.max(1, Math.min(10, 24_000 / examples));
    }

    @Override
    public double peakLearningRate() {
        return 2e-3;
    }

    /**
     * Grad-CAM with each cell weighted by its own gradient (Draelos and Carin 2020). Gradients averaged over the map
     * would say little here, since dense layers treat each place differently.
     */
    @Override
    public List<ActivationMap> explain(ForwardPass pass) {
        // Each cell sees 18 pixels, and two poolings put the cells 4 apart.
        return pass.weightedMaps(THIRD_CONVOLUTION, pass.logitGradient(THIRD_CONVOLUTION)).stream()
                .map(cells -> new ActivationMap(cells, 9, 4))
                .toList();
    }
}
