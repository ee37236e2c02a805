package burin.inspection;

import burin.domain.InputException;
import burin.domain.KnownDefect;
import burin.domain.ModelCard;
import burin.domain.Progress;
import burin.domain.Shape;
import burin.domain.Tolerances;
import burin.imaging.AlignedJob;
import burin.imaging.MismatchException;
import burin.inference.DefectTrainer;
import burin.inference.Network;
import burin.inspection.learning.TrainingRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Trains a model on the candidates that the product itself finds in simulated jobs. */
public final class SimulatedTraining {
    /** Tighter tolerances than usual bring up many more harmless differences to learn from. */
    private static final double[] SENSITIVITIES = {1, 1.35, 1.7};

    private final DefectTrainer trainer;
    private final Path scratchFolder;
    private final DefectTrainer.Settings settings;
    private final AtomicInteger jobsUsed = new AtomicInteger();

    public SimulatedTraining(Workspace workspace, TrainingRequest request) {
        trainer = new DefectTrainer(Network.named(request.network()));
        settings = request.settings(workspace.learning().models(), null);
        scratchFolder = workspace.scratchFolder();
    }

    /** Adds a job's candidates, from any thread. The writer puts its images into a folder. */
    public void add(int number, Consumer<Path> writer, Shape shape, List<KnownDefect> defects) {
        try {
            var folder = Files.createTempDirectory(scratchFolder, "training");
            writer.accept(folder);
            var files = new JobFolder(folder).read().files();
            try (var images = JobImages.open(files, scratchFolder, Progress.SILENT)) {
                addCandidates(number, images, shape, defects);
            } finally {
                for (var file : files) {
                    Files.delete(file);
                }
                Files.delete(folder);
            }
        } catch (IOException e) {
            throw new InputException(scratchFolder + " cannot be written. Check the free disk space.", e);
        }
    }

    /** Trains and saves the model. The listener hears each epoch's number and how it did on the validation jobs. */
    public ModelCard train(Path modelFile, BiConsumer<Integer, ModelCard.Metrics> listener) {
        var data = "Candidates from " + jobsUsed + " simulated jobs. The model has seen no real cylinder.";
        var model = trainer.train(
                settings,
                DefectTrainer.Source.simulated(data),
                epoch -> listener.accept(epoch.number(), epoch.validation()),
                Progress.SILENT);
        model.save(modelFile);
        return model.card();
    }

    private void addCandidates(int number, JobImages images, Shape shape, List<KnownDefect> defects) {
        var tolerances = new Tolerances(SENSITIVITIES[number % SENSITIVITIES.length], 0, List.of());
        int rowsPerTurn = shape == Shape.CYLINDER ? images.engraving().height() : 0;
        try {
            var aligned = AlignedJob.align(images.engraving(), images.scans(), shape, List.of(), Progress.SILENT);
            var candidates = aligned.differences(tolerances, Progress.SILENT).candidates();
            var labels = new TruthLabels(candidates, defects, rowsPerTurn);
            for (var candidate : candidates) {
                labels.of(candidate).ifPresent(label -> trainer.add(candidate.crops(), label, "job " + number));
            }
            jobsUsed.incrementAndGet();
        } catch (MismatchException expected) {
            // A job may be so crowded with defects that it is refused; the card counts only those used.
        }
    }
}
