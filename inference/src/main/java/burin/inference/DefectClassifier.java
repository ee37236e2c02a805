package burin.inference;

import burin.domain.Candidate;
import burin.domain.Finding;
import burin.domain.InputException;
import burin.domain.ModelCard;
import burin.domain.Progress;
import java.nio.file.Path;
import java.util.List;

/** Turns candidates into findings. It cannot load a model yet. */
@SuppressWarnings("DoNotCallSuggester")
public final class DefectClassifier implements AutoCloseable {
    private DefectClassifier() {}

    public static DefectClassifier bundled() {
        throw new InputException("This build holds no model.");
    }

    public static DefectClassifier load(Path file) {
        throw new InputException("This build cannot read " + file + ".");
    }

    public ModelCard card() {
        throw new UnsupportedOperationException();
    }

    public List<Finding> classify(List<Candidate> candidates, Progress progress) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void close() {}
}
