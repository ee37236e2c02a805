package burin.inference;

import burin.domain.ModelCard;
import java.util.List;

/** A network's answers for held-out examples. */
record Evaluation(List<Example> examples, List<Logits> answers, List<String> labels) {
    static final double THRESHOLD = 0.5;

    Evaluation shiftedBy(Calibration calibration) {
        return new Evaluation(
                examples,
                answers.stream()
                        .map(logits -> logits.withTypesRaisedBy(calibration.shift()))
                        .toList(),
                labels);
    }

    double meanLoss(double temperature) {
        double sum = 0;
        for (int index = 0; index < examples.size(); index++) {
            sum += answers.get(index).loss(examples.get(index).defect(), temperature);
        }
        return sum / examples.size();
    }

    ModelCard.Metrics metrics(double temperature) {
        int defects = 0;
        int missed = 0;
        int falseAlarms = 0;
        int typesRight = 0;
        for (int index = 0; index < examples.size(); index++) {
            var example = examples.get(index);
            var answer = answers.get(index);
            boolean called = answer.defectProbability(temperature) >= THRESHOLD;
            if (example.defect()) {
                defects++;
                missed += called ? 0 : 1;
                typesRight += labels.get(answer.likeliestType()).equals(example.label()) ? 1 : 0;
            } else if (called) {
                falseAlarms++;
            }
        }
        return new ModelCard.Metrics(examples.size(), defects, missed, falseAlarms, typesRight);
    }
}
