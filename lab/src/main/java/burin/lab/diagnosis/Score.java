package burin.lab.diagnosis;

import burin.domain.Progress;
import java.util.ArrayList;
import java.util.List;

/** How a classifier did on some windows, with the mean loss. */
record Score(Confusion confusion, double loss) {
    private static final int WINDOWS_AT_ONCE = 128;

    static Score of(Classifier classifier, List<Window> windows, Targets targets, Progress progress) {
        int labels = targets.labels();
        var counts = new double[labels * labels];
        double loss = 0;
        var answers = answers(classifier, windows, progress);
        for (int index = 0; index < windows.size(); index++) {
            int truth = windows.get(index).label();
            counts[truth * labels + Classifier.likeliest(answers.get(index))]++;
            loss += targets.loss(truth, answers.get(index)) / windows.size();
        }
        return new Score(new Confusion(counts), loss);
    }

    /** Each window's probabilities. */
    static List<float[]> answers(Classifier classifier, List<Window> windows, Progress progress) {
        var answers = new ArrayList<float[]>();
        for (int from = 0; from < windows.size(); from += WINDOWS_AT_ONCE) {
            progress.report(Progress.Stage.SCORING, (double) from / windows.size());
            answers.addAll(
                    classifier.probabilities(windows.subList(from, Math.min(windows.size(), from + WINDOWS_AT_ONCE))));
        }
        return answers;
    }
}
