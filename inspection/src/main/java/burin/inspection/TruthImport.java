package burin.inspection;

import burin.domain.Candidate;
import burin.domain.Decision;
import burin.domain.Finding;
import burin.domain.InputException;
import burin.domain.Judgement;
import burin.domain.KnownDefect;
import burin.domain.ModelCard;
import burin.domain.Progress;
import burin.domain.Region;
import burin.domain.Review;
import burin.domain.Shape;
import burin.domain.Signature;
import burin.domain.learning.FindingKey;
import burin.storage.LabelStore;
import java.util.ArrayList;
import java.util.List;

/** Judges a fresh inspection by the defects that its job is known to have. */
public final class TruthImport {
    private final Workspace workspace;
    private final List<KnownDefect> defects;
    private final JobFolder folder;

    /** Reads the job's {@code truth.csv}, so that a bad one is refused before anything is inspected. */
    public TruthImport(Workspace workspace, JobFolder folder) {
        this.workspace = workspace;
        this.folder = folder;
        defects = folder.readTruth().stream()
                .map(defect ->
                        defect.type().isEmpty() ? new KnownDefect(defect.region(), ReopenedJob.UNNAMED_TYPE) : defect)
                .distinct()
                .toList();
        if (defects.stream().anyMatch(defect -> defect.type().equals(ModelCard.OK))) {
            throw new InputException(
                    "The truth.csv of " + folder.path() + " has a row of type ok. List only the defects.");
        }
    }

    /** Judges every finding, and marks each known defect that was not flagged. */
    public Review label(Review review, String by, Progress progress) {
        var surface = review.inspection().compared().surface();
        var bounds = new Region(0, 0, surface.width(), surface.height());
        for (var defect : defects) {
            if (!bounds.intersects(defect.region())) {
                throw new InputException(
                        "The truth.csv of " + folder.path() + " has a box at "
                                + defect.region().x() + ", " + defect.region().y()
                                + ", outside the engraving file. Give boxes in that file's pixels, and import again. The inspection is stored without labels.");
            }
        }
        var candidates = new LabelStore(workspace.database())
                .candidates(review.findings().stream()
                        .map(finding -> new FindingKey(review.id(), finding.number()))
                        .toList());
        var labels = new TruthLabels(candidates, defects, surface.shape() == Shape.CYLINDER ? surface.height() : 0);
        // First, so that an import which breaks off never leaves a faulty cylinder looking clean.
        mark(review, labels.missed(), by, progress);
        var judgements = new ArrayList<Judgement>();
        var signature = Signature.now(by);
        for (int index = 0; index < candidates.size(); index++) {
            judgements.add(judgement(review.findings().get(index).number(), candidates.get(index), labels, signature));
        }
        workspace.reviews().judge(review, judgements);
        return workspace.reviews().load(review.id());
    }

    private static Judgement judgement(int number, Candidate candidate, TruthLabels labels, Signature signature) {
        return labels.of(candidate)
                .map(label -> label.equals(ModelCard.OK)
                        ? new Judgement(number, candidate.dust() ? Decision.DUST : Decision.OK, null, signature)
                        : new Judgement(number, Decision.NOT_OK, label, signature))
                .orElse(new Judgement(number, Decision.UNSURE, null, signature));
    }

    private void mark(Review review, List<KnownDefect> missed, String by, Progress progress) {
        if (!missed.isEmpty()) {
            try (var job = ReopenedJob.open(workspace, review.inspection(), progress)) {
                for (var defect : missed) {
                    var found = job.marked(defect.region(), 0);
                    workspace
                            .reviews()
                            .mark(review, new Finding(found.candidate(), 1, defect.type(), found.heatmap()), by);
                }
            }
        }
    }
}
