package burin.inference.training;

import java.util.List;
import java.util.function.DoubleSupplier;
import org.nd4j.linalg.api.ops.impl.scalar.Step;
import org.nd4j.linalg.factory.Nd4j;

/** RSVSF (Ismail et al., Neural Networks 108, 2018): the shortest step that corrects the batch's linearised loss. */
final class ReducedSliding implements Optimizer {
    /** Below this squared length a gradient gives no direction. */
    private static final double FLAT = 1e-30;

    private final OptimizerChoice choice;
    private final SlidingGain gain;
    private final List<List<Block>> filters;
    private double lossLeft;

    /** Each list of blocks has a filter of its own. */
    ReducedSliding(OptimizerChoice choice, List<List<Block>> filters) {
        this.choice = choice;
        this.filters = filters.stream()
                .map(own -> Block.regrouped(own, Integer.MAX_VALUE))
                .toList();
        gain = SlidingGain.of(choice);
    }

    @Override
    public void step(Step step) {
        var blas = Nd4j.getBlasWrapper();
        double correction =
                step.pace() * gain.correction(-step.loss(), lossLeft, SlidingGain.psi(choice, step.number()));
        double size = step.batchSize();
        for (var blocks : filters) {
            double squares = 0;
            for (var block : blocks) {
                var g = block.in(step.gradientSum());
                squares += blas.dot(g, g);
            }
            if (squares < FLAT * size * size) {
                continue;
            }
            for (var block : blocks) {
                blas.level1()
                        .axpy(
                                block.length(),
                                correction * size / squares,
                                block.in(step.gradientSum()),
                                block.in(step.weights()));
            }
        }
    }

    @Override
    public void review(DoubleSupplier lossAfterStep) {
        if (gain.gamma() > 0) {
            lossLeft = lossAfterStep.getAsDouble();
        }
    }

    @Override
    public float[] state() {
        return Floats.packed(lossLeft);
    }

    @Override
    public void restore(float[] state) {
        lossLeft = Floats.unpacked(state)[0];
    }
}
