package burin.inference;

import burin.domain.Candidate;
import burin.domain.Finding;
import burin.domain.InputException;
import burin.domain.ModelCard;
import burin.domain.Patch;
import burin.domain.Progress;
import burin.domain.learning.Opinion;
import burin.inference.Engine.Answer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns candidates into findings with one model. Thread-safe. The native libraries load only when first needed. */
public final class DefectClassifier implements AutoCloseable {
    /** The type of a spot that another recording does not show. */
    public static final String DUST = "dust";

    private static final double DUST_DISCOUNT = 0.05;
    private static final int CANDIDATES_AT_ONCE = 128;

    private final Model model;
    private final Architecture architecture;
    private @Nullable Engine engine;

    /** A candidate's views, each with its answer. */
    private record Scored(Candidate candidate, List<View> views, List<Answer> answers) {
        Answer worst(double temperature) {
            return Collections.max(
                    answers,
                    Comparator.comparingDouble(answer -> answer.logits().defectProbability(temperature)));
        }
    }

    public DefectClassifier(Model model) {
        this.model = model;
        this.architecture = model.blueprint().architecture();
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
        engine().answer(List.of(new View(blank, blank, 0, 0, 1, 1)));
    }

    /** One finding for each candidate, in their order. A finding never depends on the other candidates. */
    public List<Finding> classify(List<Candidate> candidates, Progress progress) {
        var findings = new ArrayList<Finding>();
        for (int from = 0; from < candidates.size(); from += CANDIDATES_AT_ONCE) {
            var scored = score(candidates.subList(from, Math.min(candidates.size(), from + CANDIDATES_AT_ONCE)));
            findings.addAll(scored.parallelStream().map(this::finding).toList());
            progress.report(Progress.Stage.SCORING, (double) findings.size() / candidates.size());
        }
        return List.copyOf(findings);
    }

    /** What {@link #classify} says of each, without the heatmap. */
    public List<Opinion> opinions(List<Candidate> candidates) {
        return score(candidates).stream().map(this::opinion).toList();
    }

    /** For each, the values from which the network decides. Candidates that look alike to it have similar ones. */
    public List<float[]> features(List<Candidate> candidates) {
        return score(candidates).stream()
                .map(scored -> scored.worst(card().temperature()).features())
                .toList();
    }

    private List<Scored> score(List<Candidate> candidates) {
        var views = candidates.parallelStream()
                .map(candidate -> architecture.views(candidate.crops()))
                .toList();
        var answers =
                engine().answer(views.stream().flatMap(List::stream).toList()).iterator();
        return IntStream.range(0, candidates.size())
                .mapToObj(index -> new Scored(
                        candidates.get(index),
                        views.get(index),
                        views.get(index).stream().map(view -> answers.next()).toList()))
                .toList();
    }

    private Opinion opinion(Scored scored) {
        double temperature = card().temperature();
        var opinion = scored.worst(temperature).logits().opinion(card().labels(), temperature);
        return scored.candidate().dust() ? new Opinion(DUST_DISCOUNT * opinion.probability(), DUST, 1) : opinion;
    }

    private Finding finding(Scored scored) {
        var candidate = scored.candidate();
        int side = candidate.crops().side();
        var heat = new byte[side * side];
        for (int part = 0; part < scored.views().size(); part++) {
            var answer = scored.answers().get(part);
            double probability =
                    answer.logits().defectProbability(card().temperature()) * (candidate.dust() ? DUST_DISCOUNT : 1);
            answer.map().paint(scored.views().get(part), probability, heat, side);
        }
        var opinion = opinion(scored);
        return new Finding(candidate, opinion.probability(), opinion.type(), new Patch(side, side, heat));
    }

    private synchronized Engine engine() {
        if (engine == null) {
            engine = Engine.of(model);
        }
        return engine;
    }

    @Override
    public synchronized void close() {
        if (engine != null) {
            engine.close();
            engine = null;
        }
    }
}
