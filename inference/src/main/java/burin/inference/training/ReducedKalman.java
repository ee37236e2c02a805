package burin.inference.training;

import java.util.List;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.impl.scalar.Step;
import org.nd4j.linalg.factory.Nd4j;

/**
 * REKF (Ismail et al., Neural Networks 108, 2018): a Kalman filter with one variance for each weight, whose only
 * measurement is that the batch's loss should be zero.
 */
final class ReducedKalman implements Optimizer {
    private final double processNoise;
    private final double measurementNoise;
    private final List<List<Block>> filters;
    private final INDArray variances;

    /** Each list of blocks has a filter of its own. The variances take the shape and precision of the weights. */
    ReducedKalman(OptimizerChoice choice, List<List<Block>> filters, INDArray weights) {
        processNoise = choice.get("q");
        measurementNoise = choice.get("r");
        this.filters = filters;
        variances = Nd4j.valueArrayOf(new long[] {weights.length()}, choice.get("p"), weights.dataType());
    }

    @Override
    public void step(Step step) {
        var weights = Numbers.of(step.weights());
        var sums = Numbers.of(step.gradientSum());
        var p = Numbers.of(variances);
        // The gradient is a sum over the batch, so the innovation's variance is scaled to match.
        double size = step.batchSize();
        for (var blocks : filters) {
            double innovation = measurementNoise * size * size;
            for (var block : blocks) {
                innovation += explained(block, p, sums);
            }
            for (var block : blocks) {
                correct(block, p, sums, weights, -step.pace() * step.loss() * size / innovation, innovation);
            }
        }
    }

    private double explained(Block block, Numbers p, Numbers sums) {
        double total = 0;
        for (int index = block.from(); index < block.to(); index++) {
            double g = sums.get(index);
            total += (p.get(index) + processNoise) * g * g;
        }
        return total;
    }

    private void correct(Block block, Numbers p, Numbers sums, Numbers weights, double gain, double innovation) {
        // Rounded down, so that one dominant gradient cannot make its variance negative.
        double inverse = Math.nextDown(1 / innovation);
        for (int index = block.from(); index < block.to(); index++) {
            double g = sums.get(index);
            double variance = p.get(index) + processNoise;
            weights.set(index, weights.get(index) + variance * g * gain);
            p.set(index, variance * (1 - variance * g * g * inverse));
        }
    }

    INDArray variances() {
        return variances;
    }

    @Override
    public float[] state() {
        return Floats.of(variances);
    }

    @Override
    public void restore(float[] state) {
        Floats.assign(variances, state);
    }
}
