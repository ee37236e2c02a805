package burin.inspection;

import burin.domain.ModelStamp;
import burin.domain.Thresholds;
import burin.inference.DefectClassifier;
import burin.inference.Model;
import burin.inspection.learning.Models;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps the model that scores inspections loaded: a file, or else whichever is active when a job comes. */
final class Scorer implements AutoCloseable {
    private final Models models;
    private final @Nullable Path file;
    private String loadedName = "";
    private @Nullable Background<DefectClassifier> loaded;

    /** A model that may still be loading, and how far it is trusted. */
    record Choice(
            Background<DefectClassifier> classifier,
            @Nullable Thresholds thresholds) {
        ModelStamp stamp(boolean mayHide) {
            var card = classifier.get().card();
            return new ModelStamp(
                    card.id(),
                    card.simulated(),
                    card.labels().subList(1, card.labels().size()),
                    thresholds == null || mayHide ? thresholds : thresholds.hidingNothing());
        }
    }

    Scorer(Models models, @Nullable Path file) {
        this.models = models;
        this.file = file;
    }

    /** Thresholds belong to the active model, so a file has none. */
    synchronized Choice choose() {
        var named = file;
        if (named != null) {
            return new Choice(load(named.toString(), () -> Model.load(named)), null);
        }
        var active = models.active();
        return new Choice(load(active.model(), () -> models.load(active.model())), active.thresholds());
    }

    private Background<DefectClassifier> load(String name, Supplier<Model> model) {
        if (loaded == null || !name.equals(loadedName) || !loaded.succeeded()) {
            close();
            loadedName = name;
            loaded = new Background<>("load model", () -> {
                var classifier = new DefectClassifier(model.get());
                classifier.warmUp();
                return classifier;
            });
        }
        return loaded;
    }

    @Override
    public synchronized void close() {
        if (loaded != null && loaded.succeeded()) {
            loaded.get().close();
        }
    }
}
