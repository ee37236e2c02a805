package burin.app.cli;

import burin.domain.ModelCard;
import burin.domain.Progress;
import burin.inference.runs.Run;
import burin.inspection.SimulatedTraining;
import burin.inspection.learning.Models;
import burin.inspection.learning.TrainingRequest;
import burin.sample.TrainingMix;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

@Command(name = "train", description = "Train a model on the workspace's labels. It inspects only once it is promoted.")
@SuppressWarnings("NullAway.Init")
final class TrainCommand implements Runnable {
    /** Their crops still fit the launcher's heap. */
    private static final int MOST_JOBS = 2000;

    @ParentCommand
    BurinCommand burin;

    @Spec
    CommandSpec spec;

    @Option(names = "--out", paramLabel = "FILE", description = "Also write the model to this file; it must be new.")
    @Nullable
    Path out;

    @Option(
            names = "--network",
            paramLabel = "NAME",
            description = "lean (the default), paper, paper-dropout, paper-deep or paper-shallow.")
    @Nullable
    String network;

    @Option(names = "--optimizer", paramLabel = "NAME", description = "Such as sgd or adam:rate=0.001. Default: adam.")
    String optimizer = TrainingRequest.USUAL.optimizer();

    @Option(names = "--epochs", paramLabel = "N", description = "Default: to suit the network and the labels.")
    @Nullable
    Integer epochs;

    @Option(names = "--seed", paramLabel = "N", description = "Of the first weights and the order. Default: 1.")
    long seed = TrainingRequest.USUAL.seed();

    @Option(names = "--from", paramLabel = "MODEL", description = "Go on from this model, such as active.")
    @Nullable
    String from;

    @Option(names = "--data-set", paramLabel = "ID", description = "Default: the labels as they stand, frozen now.")
    @Nullable
    String dataSet;

    @Option(names = "--simulated", paramLabel = "JOBS", description = "Learn from this many simulated jobs instead.")
    @Nullable
    Integer jobs;

    @Mixin
    Person person;

    @Override
    public void run() {
        if (epochs != null && epochs < 1) {
            throw new ParameterException(spec.commandLine(), "--epochs is at least 1.");
        }
        if (jobs != null && (jobs < 1 || jobs > MOST_JOBS || out == null || dataSet != null)) {
            throw new ParameterException(
                    spec.commandLine(), "--simulated is 1 to " + MOST_JOBS + "; it needs --out and no --data-set.");
        }
        var request = request();
        if (out != null) {
            Models.requireNew(out);
        }
        if (jobs != null && out != null) {
            simulate(jobs, request, out);
            return;
        }
        var learning = burin.workspace().learning();
        var set = dataSet == null
                ? DataSetsCommand.freeze(burin, person.name)
                : learning.dataSets().get(dataSet);
        RunsCommand.perform(
                burin, burin.workspace().runs().create(learning.training().plan(set, request, out)));
    }

    private TrainingRequest request() {
        var start = from == null ? null : ModelsCommand.named(burin, from);
        var usual =
                start == null ? TrainingRequest.USUAL.network() : start.card().network();
        return new TrainingRequest(
                network == null ? usual : network,
                optimizer,
                epochs == null ? 0 : epochs,
                seed,
                start == null ? "" : start.name());
    }

    /** The work of a training run. */
    static void work(BurinCommand burin, Run run, Progress progress) {
        var model = burin.workspace()
                .learning()
                .training()
                .train(run, (epoch, metrics) -> print(burin, "Epoch " + epoch + ", validation", metrics), progress);
        print(burin, "Model " + model.name() + ", test", model.card().test());
        burin.out().println(model.name());
    }

    private void simulate(int count, TrainingRequest request, Path file) {
        var training = new SimulatedTraining(burin.workspace(), request);
        var done = new AtomicInteger();
        try (var progress = new ProgressLine(burin.err(), "jobs")) {
            IntStream.range(0, count).parallel().forEach(index -> {
                progress.report(Progress.Stage.SIMULATING, (double) done.getAndIncrement() / count);
                var job = TrainingMix.job(index);
                training.add(index, folder -> job.writeImages(folder, Progress.SILENT), job.shape(), job.defects());
            });
        }
        var card = training.train(file, (epoch, metrics) -> print(burin, "Epoch " + epoch + ", validation", metrics));
        print(burin, "Model " + card.id() + ", test", card.test());
    }

    private static void print(BurinCommand burin, String subject, ModelCard.Metrics metrics) {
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
