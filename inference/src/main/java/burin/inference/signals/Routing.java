package burin.inference.signals;

import java.nio.FloatBuffer;
import java.util.Arrays;

/**
 * Dynamic routing by agreement (Sabour, Frosst and Hinton 2017). Its input holds, for each kind of primary capsule at
 * each position, a vote for each label; its output is the length of each label's capsule.
 */
final class Routing extends PlainStep {
    static final int DIMENSIONS = 16;

    private static final long serialVersionUID = 1L;
    private static final int ROUNDS = 3;

    private final int labels;

    Routing(int labels) {
        this.labels = labels;
    }

    @Override
    long[] outputShape(long channels, long height, long width) {
        return new long[] {labels};
    }

    @Override
    void forward(FloatBuffer input, int plane, FloatBuffer output) {
        var sums = new Pass(input, plane).sums[ROUNDS - 1];
        for (int label = 0; label < labels; label++) {
            double square = Squash.dot(sums[label], sums[label]);
            output.put(label, (float) (square / (1 + square)));
        }
    }

    @Override
    void backward(FloatBuffer input, int plane, FloatBuffer outputGradient, FloatBuffer inputGradient) {
        var pass = new Pass(input, plane);
        var votes = pass.voteGradients(outputGradient);
        for (int voter = 0; voter < votes.length; voter++) {
            for (int label = 0; label < labels; label++) {
                Squash.write(votes[voter][label], inputGradient, place(voter, label, plane), plane);
            }
        }
    }

    private int place(int voter, int label, int plane) {
        return (voter / plane * labels + label) * DIMENSIONS * plane + voter % plane;
    }

    /** One example's rounds, kept for the way back. */
    private final class Pass {
        private final int voters;
        private final double[][][] votes;
        private final double[][][] couplings;
        private final double[][][] sums = new double[ROUNDS][labels][DIMENSIONS];

        Pass(FloatBuffer input, int plane) {
            voters = input.limit() / labels / DIMENSIONS;
            votes = new double[voters][labels][];
            couplings = new double[ROUNDS][voters][];
            var logits = new double[voters][labels];
            for (int voter = 0; voter < voters; voter++) {
                for (int label = 0; label < labels; label++) {
                    votes[voter][label] = Squash.read(input, place(voter, label, plane), plane, DIMENSIONS);
                }
            }
            for (int round = 0; round < ROUNDS; round++) {
                for (int voter = 0; voter < voters; voter++) {
                    double total = Arrays.stream(logits[voter]).map(Math::exp).sum();
                    couplings[round][voter] = Arrays.stream(logits[voter])
                            .map(logit -> Math.exp(logit) / total)
                            .toArray();
                }
                for (int label = 0; label < labels; label++) {
                    for (int voter = 0; voter < voters; voter++) {
                        Squash.add(sums[round][label], couplings[round][voter][label], votes[voter][label]);
                    }
                    var capsule = Squash.of(sums[round][label]);
                    for (int voter = 0; voter < voters; voter++) {
                        logits[voter][label] += Squash.dot(votes[voter][label], capsule);
                    }
                }
            }
        }

        double[][][] voteGradients(FloatBuffer lengthGradients) {
            var gradients = new double[voters][labels][DIMENSIONS];
            var logitGradients = new double[voters][labels];
            for (int round = ROUNDS - 1; round >= 0; round--) {
                var couplingGradients = new double[voters][labels];
                for (int label = 0; label < labels; label++) {
                    var sum = sums[round][label];
                    var capsule = Squash.of(sum);
                    var capsuleGradient = new double[DIMENSIONS];
                    if (round == ROUNDS - 1) {
                        Squash.add(
                                capsuleGradient,
                                lengthGradients.get(label) / Math.sqrt(Squash.dot(sum, sum) + 1e-24),
                                sum);
                    }
                    for (int voter = 0; voter < voters; voter++) {
                        Squash.add(capsuleGradient, logitGradients[voter][label], votes[voter][label]);
                        Squash.add(gradients[voter][label], logitGradients[voter][label], capsule);
                    }
                    var sumGradient = Squash.gradient(sum, capsuleGradient);
                    for (int voter = 0; voter < voters; voter++) {
                        Squash.add(gradients[voter][label], couplings[round][voter][label], sumGradient);
                        couplingGradients[voter][label] = Squash.dot(votes[voter][label], sumGradient);
                    }
                }
                for (int voter = 0; voter < voters; voter++) {
                    double mean = Squash.dot(couplings[round][voter], couplingGradients[voter]);
                    for (int label = 0; label < labels; label++) {
                        logitGradients[voter][label] +=
                                couplings[round][voter][label] * (couplingGradients[voter][label] - mean);
                    }
                }
            }
            return gradients;
        }
    }

    @Override
    public Routing clone() {
        return new Routing(labels);
    }
}
