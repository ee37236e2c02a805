package burin.inference.signals;

import static burin.inference.signals.Squash.dot;

import java.util.ArrayList;
import java.util.List;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.ops.transforms.Transforms;

/**
 * Dynamic routing by agreement (Sabour, Frosst and Hinton 2017). Its input holds, for each kind of primary capsule at
 * each position, a vote for each label; its output is the length of each label's capsule. Inside, arrays go by example,
 * label, voter and dimension.
 */
final class Routing extends PlainStep {
    static final int DIMENSIONS = 16;

    private static final long serialVersionUID = 1L;
    private static final int ROUNDS = 3;
    private static final int LABEL = 1;
    private static final int VOTER = 2;
    private static final int DIMENSION = 3;

    private final int labels;

    /** How each voter shares itself among the labels, the weighted sum of the votes, and that sum squashed. */
    private record Round(INDArray couplings, INDArray sums, INDArray capsules) {
        INDArray square() {
            return dot(sums, sums, DIMENSION);
        }
    }

    Routing(int labels) {
        this.labels = labels;
    }

    @Override
    long[] outputShape(long channels, long height, long width) {
        return new long[] {labels};
    }

    @Override
    INDArray forward(INDArray input) {
        var square = rounds(votes(input)).get(ROUNDS - 1).square();
        return square.div(square.add(1)).reshape('c', input.size(0), labels);
    }

    @Override
    INDArray backward(INDArray input, INDArray outputGradient) {
        var votes = votes(input);
        var rounds = rounds(votes);
        var last = rounds.get(ROUNDS - 1);
        var lengthGradients = outputGradient.reshape('c', input.size(0), labels, 1, 1);
        var capsuleGradients = last.sums().mul(lengthGradients.div(Squash.length(last.square())));
        var voteGradients = votes.like();
        var logitGradients = last.couplings().like();
        for (int index = ROUNDS - 1; index >= 0; index--) {
            var round = rounds.get(index);
            var sumGradients = Squash.gradient(round.sums(), capsuleGradients, DIMENSION);
            voteGradients.addi(round.couplings().mul(sumGradients));
            if (index > 0) {
                var couplingGradients = dot(votes, sumGradients, DIMENSION);
                var mean = dot(round.couplings(), couplingGradients, LABEL);
                logitGradients.addi(couplingGradients.sub(mean).muli(round.couplings()));
                voteGradients.addi(logitGradients.mul(rounds.get(index - 1).capsules()));
                capsuleGradients = dot(votes, logitGradients, VOTER);
            }
        }
        return voteGradients
                .reshape('c', input.size(0), labels, -1, positions(input), DIMENSIONS)
                .permute(0, 2, 1, 4, 3)
                .dup('c')
                .reshape('c', input.shape());
    }

    private INDArray votes(INDArray input) {
        return input.reshape('c', input.size(0), -1, labels, DIMENSIONS, positions(input))
                .permute(0, 2, 1, 4, 3)
                .dup('c')
                .reshape('c', input.size(0), labels, -1, DIMENSIONS);
    }

    private static long positions(INDArray input) {
        return input.size(2) * input.size(3);
    }

    private List<Round> rounds(INDArray votes) {
        var rounds = new ArrayList<Round>();
        var logits = Nd4j.zeros(votes.dataType(), votes.size(0), labels, votes.size(VOTER), 1);
        for (int index = 0; index < ROUNDS; index++) {
            if (index > 0) {
                logits.addi(dot(votes, rounds.get(index - 1).capsules(), DIMENSION));
            }
            var shares = Transforms.exp(logits.sub(logits.max(true, LABEL)), false);
            var couplings = shares.div(shares.sum(true, LABEL));
            var sums = dot(votes, couplings, VOTER);
            rounds.add(new Round(couplings, sums, Squash.of(sums, DIMENSION)));
        }
        return rounds;
    }

    @Override
    public Routing clone() {
        return new Routing(labels);
    }
}
