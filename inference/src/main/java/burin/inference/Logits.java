package burin.inference;

import burin.domain.learning.Opinion;
import java.util.List;

/** A network's raw outputs for one view, ok first. */
final class Logits {
    private final float[] values;

    /** A single sigmoid output is the same as a softmax over zero and that output. */
    Logits(float... outputs) {
        values = outputs.length == 1 ? new float[] {0, outputs[0]} : outputs;
    }

    /** The index of the likeliest label other than ok. */
    int likeliestType() {
        int best = 1;
        for (int label = 2; label < values.length; label++) {
            best = values[label] > values[best] ? label : best;
        }
        return best;
    }

    double defectProbability(double temperature) {
        double types = 0;
        for (int label = 1; label < values.length; label++) {
            types += Math.exp((values[label] - values[0]) / temperature);
        }
        return 1 / (1 + 1 / types);
    }

    Opinion opinion(List<String> labels, double temperature) {
        int type = likeliestType();
        double odds = 0;
        for (int label = 1; label < values.length; label++) {
            odds += Math.exp((values[label] - values[type]) / temperature);
        }
        return new Opinion(defectProbability(temperature), labels.get(type), 1 / odds);
    }

    Logits withTypesRaisedBy(float shift) {
        var shifted = values.clone();
        shifted[0] -= shift;
        return new Logits(shifted);
    }

    /** The negative log-likelihood of the right answer to "defect or not". */
    double loss(boolean defect, double temperature) {
        double probability = defectProbability(temperature);
        return -Math.log(Math.max(1e-12, defect ? probability : 1 - probability));
    }
}
