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
    /** A piece of the vectors fits the processor's cache, and keeps the temporary small. */
    private static final int PIECE = 1 << 17;

    private final double processNoise;
    private final double measurementNoise;
    private final List<List<Piece>> filters;
    private final INDArray variances;

    /** A stretch with its views of the variances and of the one temporary. */
    private record Piece(Block place, INDArray variances, INDArray temporary) {}

    /** Each list of blocks has a filter of its own. The variances take the length and precision of the weights. */
    ReducedKalman(OptimizerChoice choice, List<List<Block>> blocks, INDArray weights) {
        processNoise = choice.get("q");
        measurementNoise = choice.get("r");
        variances = Nd4j.valueArrayOf(new long[] {weights.length()}, choice.get("p"), weights.dataType());
        var temporary = Nd4j.zeros(weights.dataType(), Math.min(PIECE, weights.length()));
        filters = blocks.stream()
                .map(own -> Block.regrouped(own, PIECE).stream()
                        .map(place ->
                                new Piece(place, place.in(variances), new Block("", 0, place.length()).in(temporary)))
                        .toList())
                .toList();
    }

    @Override
    public void step(Step step) {
        var blas = Nd4j.getBlasWrapper();
        // The gradient is a sum over the batch, so the innovation's variance is scaled to match.
        double size = step.batchSize();
        for (var pieces : filters) {
            double innovation = measurementNoise * size * size;
            for (var piece : pieces) {
                var g = piece.place().in(step.gradientSum());
                innovation += blas.dot(piece.variances().addi(processNoise).muli(g, piece.temporary()), g);
            }
            double gain = -step.pace() * step.loss() * size / innovation;
            for (var piece : pieces) {
                var g = piece.place().in(step.gradientSum());
                var pg = piece.variances().muli(g, piece.temporary());
                blas.level1().axpy(pg.length(), gain, pg, piece.place().in(step.weights()));
                // As P (1 - h / S): any other order can round a dominant gradient's variance below zero.
                piece.variances().muli(pg.muli(g).divi(innovation).rsubi(1));
            }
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
