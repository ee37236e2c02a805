package burin.lab.diagnosis;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The probabilities that a network is taught to answer.
 *
 * @param smoothing the share that is spread over all labels, which keeps a network from staking all on one small cue
 */
record Targets(int labels, float smoothing) {
    static Targets of(Method method, int labels) {
        return new Targets(labels, method.network == null || method.regimen == Method.Regimen.PAPER ? 0 : 0.1f);
    }

    private float target(int truth, int label) {
        return smoothing / labels + (label == truth ? 1 - smoothing : 0);
    }

    float[] rows(List<Window> windows) {
        var rows = new float[windows.size() * labels];
        for (int cell = 0; cell < rows.length; cell++) {
            rows[cell] = target(windows.get(cell / labels).label(), cell % labels);
        }
        return rows;
    }

    /** The cross-entropy, less the least that it can be. */
    double loss(int truth, float[] probabilities) {
        return crossEntropy(truth, label -> probabilities[label]) - entropy();
    }

    double entropy() {
        return crossEntropy(0, label -> target(0, label));
    }

    private double crossEntropy(int truth, IntToDoubleFunction probability) {
        return IntStream.range(0, labels)
                .mapToDouble(
                        label -> -target(truth, label) * Math.log(Math.max(1e-10, probability.applyAsDouble(label))))
                .sum();
    }
}
