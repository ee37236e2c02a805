package burin.app.cli;

import burin.domain.ModelCard;
import burin.domain.Progress;
import burin.inspection.SimulatedTraining;
import burin.sample.TrainingMix;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(name = "train", description = "Train a model on simulated jobs, as the bundled one is.")
@SuppressWarnings("NullAway.Init")
final class TrainCommand implements Runnable {
    /** Their crops still fit the launcher's heap. */
    private static final int MOST_JOBS = 2000;

    @ParentCommand
    BurinCommand burin;

    @Spec
    CommandSpec spec;

    @Option(names = "--out", paramLabel = "FILE", required = true, description = "The model file; it must be new.")
    Path out;

    @Option(names = "--simulated", paramLabel = "JOBS", required = true, description = "How many jobs to simulate.")
    int jobs;

    @Option(names = "--network", paramLabel = "NAME", description = "lean (the default) or paper.")
    String network = "lean";

    @Option(names = "--epochs", paramLabel = "N", description = "Default: 20.")
    int epochs = 20;

    @Option(names = "--seed", paramLabel = "N", description = "Of the split and the first weights. Default: 1.")
    long seed = 1;

    @Override
    public void run() {
        if (jobs < 1 || jobs > MOST_JOBS || epochs < 1) {
            throw new ParameterException(
                    spec.commandLine(), "--simulated is 1 to " + MOST_JOBS + ", and --epochs at least 1.");
        }
        var training = new SimulatedTraining(burin.workspace(), network, out);
        var done = new AtomicInteger();
        try (var progress = new ProgressLine(burin.err(), "jobs")) {
            IntStream.range(0, jobs).parallel().forEach(index -> {
                progress.report(Progress.Stage.SIMULATING, (double) done.getAndIncrement() / jobs);
                var job = TrainingMix.job(index);
                training.add(index, folder -> job.writeImages(folder, Progress.SILENT), job.shape(), job.defects());
            });
        }
        var card = training.train(epochs, seed, (epoch, metrics) -> print("Epoch " + epoch + ", validation", metrics));
        print("Model " + card.id() + ", test", card.test());
    }

    private void print(String subject, ModelCard.Metrics metrics) {
        burin.err()
                .printf(
                        Locale.ROOT,
                        "%s: %d of %d defects missed, %d false alarms among %d harmless, %d types right%n",
                        subject,
                        metrics.missedDefects(),
                        metrics.defects(),
                        metrics.falseAlarms(),
                        metrics.examples() - metrics.defects(),
                        metrics.typesRight());
    }
}
