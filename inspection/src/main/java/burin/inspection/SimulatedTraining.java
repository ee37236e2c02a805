package burin.inspection;

import burin.domain.Codes;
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
    private final Path modelFile;
    private final AtomicInteger jobsUsed = new AtomicInteger();

    /** Refuses at once what would otherwise fail after the training. */
    public SimulatedTraining(Workspace workspace, String network, Path modelFile) {
        if (Files.exists(modelFile)) {
            throw new InputException(modelFile + " exists, and a model file is never changed. Name a new file.");
        }
        trainer = new DefectTrainer(Codes.parse(Network.class, network)
                .orElseThrow(() -> new InputException("There is no network " + network + ". Choose lean or paper.")));
        scratchFolder = workspace.scratchFolder();
        this.modelFile = modelFile;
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
    public ModelCard train(int epochs, long seed, BiConsumer<Integer, ModelCard.Metrics> listener) {
        var data = "Candidates from " + jobsUsed + " simulated jobs. The model has seen no real cylinder.";
        var model = trainer.train(
                new DefectTrainer.Settings(epochs, seed, true, data),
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
            for (var candidate :
                    aligned.differences(tolerances, Progress.SILENT).candidates()) {
                TruthLabels.of(candidate, defects, rowsPerTurn)
                        .ifPresent(label -> trainer.add(candidate.crops(), label, "job " + number));
            }
            jobsUsed.incrementAndGet();
        } catch (MismatchException expected) {
            // A job may be so crowded with defects that it is refused; the card counts only those used.
        }
    }
}
