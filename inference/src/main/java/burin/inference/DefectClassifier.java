package burin.inference;

import burin.domain.Candidate;
import burin.domain.Finding;
import burin.domain.InputException;
import burin.domain.ModelCard;
import burin.domain.Patch;
import burin.domain.Progress;
import burin.inference.training.Replicas;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.jspecify.annotations.Nullable;

/** Turns candidates into findings with one model. Thread-safe. The native libraries load only when first needed. */
public final class DefectClassifier implements AutoCloseable {
    /** The type of a spot that another recording does not show. */
    public static final String DUST = "dust";

    private static final double DUST_DISCOUNT = 0.05;
    private static final int MOST_THREADS = 4;
    private static final int CANDIDATES_AT_ONCE = 128;

    private final Model model;
    private final Architecture architecture;
    private @Nullable Replicas<MultiLayerNetwork> replicas;

    private record Score(Logits logits, ActivationMap map) {}

    public DefectClassifier(Model model) {
        this.model = model;
        this.architecture = model.network().architecture();
    }

    public static DefectClassifier bundled() {
        return new DefectClassifier(Model.bundled());
    }

    /**
     * Reads a model file.
     *
     * @throws InputException if it is no sound model
     */
    public static DefectClassifier load(Path file) {
        return new DefectClassifier(Model.load(file));
    }

    public ModelCard card() {
        return model.card();
    }

    /** Loads the native libraries now, so that a caller can do it alongside other work. */
    public void warmUp() {
        var blank = new Patch(
                architecture.side(), architecture.side(), new byte[architecture.side() * architecture.side()]);
        score(List.of(new View(blank, blank, 0, 0, 1, 1)));
    }

    /** One finding for each candidate, in their order. A finding never depends on the other candidates. */
    public List<Finding> classify(List<Candidate> candidates, Progress progress) {
        var findings = new ArrayList<Finding>();
        for (int from = 0; from < candidates.size(); from += CANDIDATES_AT_ONCE) {
            findings.addAll(classify(candidates.subList(from, Math.min(candidates.size(), from + CANDIDATES_AT_ONCE))));
            progress.report(Progress.Stage.SCORING, (double) findings.size() / candidates.size());
        }
        return List.copyOf(findings);
    }

    private List<Finding> classify(List<Candidate> candidates) {
        var views = candidates.parallelStream()
                .map(candidate -> architecture.views(candidate.crops()))
                .toList();
        var scores = score(views.stream().flatMap(List::stream).toList());
        var starts = new int[candidates.size() + 1];
        for (int index = 0; index < candidates.size(); index++) {
            starts[index + 1] = starts[index] + views.get(index).size();
        }
        return IntStream.range(0, candidates.size())
                .parallel()
                .mapToObj(index -> finding(
                        candidates.get(index), views.get(index), scores.subList(starts[index], starts[index + 1])))
                .toList();
    }

    private Finding finding(Candidate candidate, List<View> views, List<Score> scores) {
        int side = candidate.crops().side();
        var heat = new byte[side * side];
        double worst = -1;
        int type = 1;
        for (int part = 0; part < views.size(); part++) {
            var score = scores.get(part);
            double probability =
                    score.logits().defectProbability(card().temperature()) * (candidate.dust() ? DUST_DISCOUNT : 1);
            score.map().paint(views.get(part), probability, heat, side);
            if (probability > worst) {
                worst = probability;
                type = score.logits().likeliestType();
            }
        }
        return new Finding(
                candidate, worst, candidate.dust() ? DUST : card().labels().get(type), new Patch(side, side, heat));
    }

    private synchronized List<Score> score(List<View> views) {
        if (replicas == null) {
            replicas = Replicas.of(
                    model.network().configuration(card().labels().size(), 0),
                    Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()));
            replicas.setWeights(model.weights());
        }
        return Batches.score(replicas, architecture, views, pass -> {
            var maps = architecture.explain(pass);
            return IntStream.range(0, pass.logits().size())
                    .mapToObj(index -> new Score(pass.logits().get(index), maps.get(index)))
                    .toList();
        });
    }

    @Override
    public synchronized void close() {
        if (replicas != null) {
            replicas.close();
            replicas = null;
        }
    }
}
