package burin.inspection.learning;

import burin.domain.InputException;
import burin.domain.Progress;
import burin.domain.learning.Duel;
import burin.domain.learning.KnownModel;
import burin.domain.learning.ListedFinding;
import burin.domain.learning.Origin;
import burin.domain.learning.Rate;
import burin.domain.learning.Trial;
import burin.domain.learning.Trust;
import burin.inference.DefectClassifier;
import burin.storage.Database;
import burin.storage.LabelStore;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;

/** Tries models on the plant's judged findings that they have never seen. */
public final class Trials {
    private final LabelStore labels;
    private final Models models;

    Trials(Database database, Models models) {
        labels = new LabelStore(database);
        this.models = models;
    }

    /** Against the active model, on what neither has seen. */
    public Duel compare(KnownModel challenger, Progress progress) {
        var active = models.get("active");
        var unseen = unseenBy(List.of(challenger, active));
        if (unseen.isEmpty()) {
            throw new InputException("No judged cylinder is of a design that is new to both model " + challenger.name()
                    + " and the active one. Judge cylinders of other designs.");
        }
        return new Duel(trial(challenger, unseen, progress.part(0, 0.5)), trial(active, unseen, progress.part(0.5, 1)));
    }

    /** How far the active model could be trusted. One that may not be is not scored. */
    public Trust trust(Progress progress) {
        var active = models.get("active");
        return new Trust(trial(active, active.card().simulated() ? List.of() : unseenBy(List.of(active)), progress));
    }

    /** The defects that people found among the findings drawn for an audit of this model. */
    public Rate audited(KnownModel model) {
        return labels.audited(model.card().id());
    }

    public static String explain(Trust trust, Trust.Obstacle obstacle) {
        var trial = trust.trial();
        return "Model " + trial.model().name()
                + switch (obstacle) {
                    case SIMULATED ->
                        " has seen only simulated cylinders. Train one on your own judgements, and promote it.";
                    case TOO_FEW_JUDGEMENTS ->
                        " can be validated on " + trial.missedDefects().cases() + " defects and "
                                + trial.falseAlarms().cases() + " harmless findings of designs that it has not seen, "
                                + "and thresholds need " + Trust.FEWEST_OF_A_CLASS + " of each. Judge more cylinders.";
                };
    }

    /** A defect that a person marked was never a candidate, so no model had a say in it. */
    private List<ListedFinding> unseenBy(List<KnownModel> entrants) {
        var seen = new HashSet<String>();
        entrants.forEach(model -> seen.addAll(model.card().training().seen()));
        var unseen = new HashMap<Origin, Boolean>();
        return labels.judged().stream()
                .filter(listed -> !listed.finding().marked())
                .filter(listed ->
                        unseen.computeIfAbsent(listed.origin(), origin -> Collections.disjoint(seen, origin.marks())))
                .toList();
    }

    private Trial trial(KnownModel model, List<ListedFinding> findings, Progress progress) {
        var cases = new ArrayList<Trial.Case>();
        try (var classifier = new DefectClassifier(models.load(model.name()))) {
            Chunks.forEach(findings, Progress.Stage.SCORING, progress, chunk -> {
                var keys = chunk.stream().map(ListedFinding::key).toList();
                var opinions = classifier.opinions(labels.candidates(keys)).iterator();
                chunk.forEach(listed -> cases.add(new Trial.Case(listed, opinions.next())));
            });
        }
        return new Trial(model, cases);
    }
}
