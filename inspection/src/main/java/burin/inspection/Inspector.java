package burin.inspection;

import burin.domain.Comparison;
import burin.domain.Doubt;
import burin.domain.Finding;
import burin.domain.InputException;
import burin.domain.Inspection;
import burin.domain.Job;
import burin.domain.Progress;
import burin.domain.Recipe;
import burin.domain.Review;
import burin.domain.Shape;
import burin.imaging.AlignedJob;
import burin.imaging.numeric.Mats;
import burin.storage.InspectionStore;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Runs jobs from files to a stored inspection. A job that fails is stored too, as not inspected, so that an older
 * result cannot pass for its outcome. Only a cancelled job leaves nothing.
 */
public final class Inspector implements AutoCloseable {
    private final Workspace workspace;
    private final InspectionStore store;
    private final Scorer scorer;

    /**
     * A stored inspection.
     *
     * @param ourFault whether it failed for another reason than its input
     */
    public record Result(Review review, boolean ourFault) {}

    /** Starts to load the model, the active one unless a file is given, which goes on while the first job is read. */
    public Inspector(Workspace workspace, @Nullable Path model) {
        this.workspace = workspace;
        store = new InspectionStore(workspace.database());
        scorer = new Scorer(workspace.learning().models(), model);
        scorer.choose();
    }

    /** Starts to load the native libraries, which takes as long as opening a workspace and a small job. */
    public static void loadLibraries() {
        new Background<>("load libraries", () -> Mats.scoped(() -> 0));
    }

    /** The shape and recipe apply unless the folder names its own. */
    public Result inspect(JobFolder folder, Shape shape, String recipe, Progress progress) {
        Job job;
        try {
            job = folder.read(shape, recipe);
        } catch (InputException e) {
            return refused(folder.cylinder(), shape, e);
        }
        return inspect(job, progress);
    }

    public Result inspect(Job job, Progress progress) {
        List<String> hashes = List.of();
        List<Integer> pages = List.of();
        Recipe recipe;
        try {
            recipe = workspace.recipes().newest(job.recipe(), "");
        } catch (InputException e) {
            return refused(job.cylinder(), job.shape(), e);
        }
        try {
            if (job.files().size() < 2) {
                throw new InputException(
                        "Cylinder " + job.cylinder() + " needs an engraving file and a scan. Add them.");
            }
            try (var images = JobImages.open(job.files(), workspace.scratchFolder(), progress.part(0, 0.3))) {
                hashes = images.hashes();
                pages = images.pages();
                recipe = workspace
                        .recipes()
                        .newest(job.recipe(), images.engraving().sha256());
                return new Result(compare(job, images, recipe, progress.part(0.3, 1)), false);
            }
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException | Error e) {
            return failed(job, hashes, pages, recipe, e);
        }
    }

    private Review compare(Job job, JobImages images, Recipe recipe, Progress progress) {
        var aligned =
                AlignedJob.align(images.engraving(), images.scans(), job.shape(), job.hints(), progress.part(0, 0.3));
        var differences = aligned.differences(recipe.tolerances(), progress.part(0.3, 0.85));
        var model = scorer.choose();
        // Whether a rework succeeded is for a person to say.
        boolean mayHide = workspace.reviews().history(job.cylinder()).stream()
                .allMatch(earlier -> earlier.tally().notOk() == 0);
        List<Finding> findings = model.classifier().get().classify(differences.candidates(), progress.part(0.85, 0.97));
        var comparison = new Comparison(
                aligned.surface(),
                aligned.alignments(),
                aligned.coverage(),
                differences.flooded(),
                aligned.rejectedScans(),
                model.stamp(mayHide));
        var doubts = Doubt.raisedBy(comparison, recipe, findings.size());
        progress.report(Progress.Stage.SAVING, 0.97);
        var inspection =
                new Inspection(job, Instant.now(), images.hashes(), images.pages(), recipe, comparison, null, doubts);
        return store.save(workspace.reviews().mindingEarlierDefects(inspection, findings), findings);
    }

    private Result failed(Job job, List<String> hashes, List<Integer> pages, Recipe recipe, Throwable cause) {
        var reason = workspace.faultLog().explain(cause);
        var inspection = new Inspection(job, Instant.now(), hashes, pages, recipe, null, reason, Set.of());
        return new Result(store.save(inspection, List.of()), !(cause instanceof InputException));
    }

    /** Keeps no files for a job that was not understood, so that nobody runs it again with other settings. */
    private Result refused(String cylinder, Shape shape, InputException cause) {
        var job = Job.of(cylinder, List.of(), shape);
        return failed(job, List.of(), List.of(), workspace.recipes().newest(job.recipe(), ""), cause);
    }

    @Override
    public void close() {
        scorer.close();
    }
}
