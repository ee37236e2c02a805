package burin.inspection.learning;

import burin.domain.Decision;
import burin.domain.Finding;
import burin.domain.Judgement;
import burin.domain.Progress;
import burin.domain.Signature;
import burin.domain.learning.FindingFilter;
import burin.domain.learning.FindingKey;
import burin.domain.learning.ListedFinding;
import burin.inference.DefectClassifier;
import burin.storage.CacheStore;
import burin.storage.Database;
import burin.storage.FeatureStore;
import burin.storage.InspectionStore;
import burin.storage.LabelStore;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Searches and corrects the labels of all stored findings. A correction is a judgement like any other. */
public final class Labels {
    private static final int MOST_SIMILAR = 200;

    private final LabelStore store;
    private final FeatureStore features;
    private final CacheStore cache;
    private final InspectionStore inspections;
    private final Models models;

    /**
     * A change that has been made.
     *
     * @param released the cylinders among them that had been released, whose verdicts may have changed
     */
    public record Edit(List<ListedFinding> before, List<String> released) {}

    Labels(Database database, Models models) {
        store = new LabelStore(database);
        features = new FeatureStore(database);
        cache = new CacheStore(database);
        inspections = new InspectionStore(database);
        this.models = models;
    }

    public List<FindingKey> search(FindingFilter filter, FindingFilter.Queue queue) {
        return store.search(filter, queue);
    }

    public List<ListedFinding> describe(List<FindingKey> keys) {
        return store.describe(keys);
    }

    public Finding pictures(FindingKey key) {
        return inspections.pictures(key.inspection(), key.number());
    }

    /** Oldest first. */
    public List<Judgement> history(FindingKey key) {
        return store.history(key);
    }

    public List<String> people() {
        return store.people();
    }

    public List<String> types() {
        return store.types();
    }

    /** When the labels were taken that the queue of suspects ranks. */
    public Optional<Instant> lastCheck() {
        return store.lastCheck();
    }

    /** Judges all or none. Without a type, each keeps the one it has. */
    public Edit relabel(List<FindingKey> keys, Decision decision, @Nullable String type, String by) {
        var named = type == null ? null : Judgement.typeNamed(type, types());
        var signature = Signature.now(by);
        return edit(
                describe(keys),
                listed -> new Judgement(
                        listed.finding().number(),
                        decision,
                        named == null ? listed.finding().judgedType() : named,
                        signature));
    }

    /** Judges the findings as they were judged before. */
    public Edit undo(Edit edit, String by) {
        var signature = Signature.now(by);
        return edit(edit.before(), listed -> {
            var was = listed.finding();
            return new Judgement(was.number(), was.decision(), was.judgedType(), signature);
        });
    }

    private Edit edit(List<ListedFinding> findings, Function<ListedFinding, Judgement> judge) {
        return new Edit(
                findings,
                store.judge(findings.stream()
                        .map(listed -> new LabelStore.Change(listed.inspection(), judge.apply(listed)))
                        .toList()));
    }

    /** The finding, then those that look most like it to the active model. The first search scores every finding. */
    public List<FindingKey> similar(FindingKey key, Progress progress) {
        try (var classifier = new DefectClassifier(models.load(models.active().model()))) {
            var model = classifier.card().id();
            Chunks.forEach(
                    features.lacking(model),
                    Progress.Stage.SCORING,
                    progress,
                    keys -> features.save(model, keys, classifier.features(store.candidates(keys))));
            return features.nearest(model, key, MOST_SIMILAR);
        } finally {
            cache.trim();
        }
    }
}
