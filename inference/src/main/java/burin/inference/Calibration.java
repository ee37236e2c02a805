package burin.inference;

/**
 * Platt scaling of "defect or not". Balanced epochs teach a network the wrong share of defects, and long training makes
 * it too sure.
 *
 * @param temperature divides the logits; it only ever softens, as a validation part without a mistake would otherwise
 *     turn every probability into 0 or 1
 * @param offset is added to each type's logit after that
 */
record Calibration(double temperature, double offset) {
    private static final int ROUNDS = 3;

    static Calibration fittedTo(Evaluation validation) {
        var best = new Calibration(1, 0);
        double least = best.cost(validation);
        for (int trial = 0; trial < ROUNDS * 2 * 81; trial++) {
            double twentieths = (trial % 81) / 20.0;
            var other = trial / 81 % 2 == 0
                    ? new Calibration(1 + twentieths, best.offset)
                    : new Calibration(best.temperature, twentieths - 2);
            double cost = other.cost(validation);
            if (cost < least) {
                best = other;
                least = cost;
            }
        }
        return best;
    }

    /** A standard normal prior keeps the offset small where the examples say little. */
    private double cost(Evaluation validation) {
        return validation.shiftedBy(this).meanLoss(temperature)
                        * validation.examples().size()
                + offset * offset / 2;
    }

    /** What the offset comes to before the division. */
    float shift() {
        return (float) (offset * temperature);
    }

    /** Builds the offset into the biases of the output layer. */
    void applyTo(float[] weights, Blueprint.Placed output) {
        for (int type = output.outputs() == 1 ? 0 : 1; type < output.outputs(); type++) {
            weights[output.biasStart() + type] += shift();
        }
    }
}
