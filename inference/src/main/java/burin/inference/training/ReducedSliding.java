package burin.inference.training;

import java.util.List;
import java.util.function.DoubleSupplier;
import org.nd4j.linalg.api.ops.impl.scalar.Step;

/** RSVSF (Ismail et al., Neural Networks 108, 2018): the shortest step that corrects the batch's linearised loss. */
final class ReducedSliding implements Optimizer {
    /** Below this squared length a gradient gives no direction. */
    private static final double FLAT = 1e-30;

    private final OptimizerChoice choice;
    private final SlidingGain gain;
    private final List<List<Block>> filters;
    private final double[] lossLeft = {0};

    /** Each list of blocks has a filter of its own. */
    ReducedSliding(OptimizerChoice choice, List<List<Block>> filters) {
        this.choice = choice;
        this.filters = filters;
        gain = SlidingGain.of(choice);
    }

    @Override
    public void step(Step step) {
        var weights = Numbers.of(step.weights());
        var sums = Numbers.of(step.gradientSum());
        double correction =
                step.pace() * gain.correction(-step.loss(), lossLeft[0], SlidingGain.psi(choice, step.number()));
        double size = step.batchSize();
        for (var blocks : filters) {
            double squares = 0;
            for (var block : blocks) {
                squares += squares(block, sums);
            }
            if (squares < FLAT * size * size) {
                continue;
            }
            for (var block : blocks) {
                move(block, weights, sums, correction * size / squares);
            }
        }
    }

    private static double squares(Block block, Numbers sums) {
        double total = 0;
        for (int index = block.from(); index < block.to(); index++) {
            double g = sums.get(index);
            total += g * g;
        }
        return total;
    }

    private static void move(Block block, Numbers weights, Numbers sums, double factor) {
        for (int index = block.from(); index < block.to(); index++) {
            weights.set(index, weights.get(index) + factor * sums.get(index));
        }
    }

    @Override
    public void review(DoubleSupplier lossAfterStep) {
        if (gain.gamma() > 0) {
            lossLeft[0] = lossAfterStep.getAsDouble();
        }
    }

    @Override
    public float[] state() {
        return Numbers.packed(lossLeft);
    }

    @Override
    public void restore(float[] state) {
        Numbers.unpack(state, lossLeft);
    }
}
