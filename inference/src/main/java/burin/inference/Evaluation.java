package burin.inference;

import burin.domain.ModelCard;
import burin.inference.training.Replicas;
import java.util.List;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;

/** A network's answers for held-out examples. */
record Evaluation(List<Example> examples, List<Logits> answers, List<String> labels) {
    static final double THRESHOLD = 0.5;

    static Evaluation of(
            Replicas<MultiLayerNetwork> replicas,
            Architecture architecture,
            List<Example> examples,
            List<String> labels) {
        var views = examples.stream().map(Example::view).toList();
        return new Evaluation(examples, Batches.score(replicas, architecture, views, ForwardPass::logits), labels);
    }

    double meanLoss(double temperature) {
        double sum = 0;
        for (int index = 0; index < examples.size(); index++) {
            sum += answers.get(index).loss(examples.get(index).defect(), temperature);
        }
        return sum / examples.size();
    }

    /**
     * Temperature scaling (Guo et al. 2017). It only ever softens: a validation part without a mistake would otherwise
     * turn every probability into 0 or 1.
     */
    double bestTemperature() {
        double best = 1;
        for (int twentieths = 21; twentieths <= 100; twentieths++) {
            best = meanLoss(twentieths / 20.0) < meanLoss(best) ? twentieths / 20.0 : best;
        }
        return best;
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
