package burin.inspection.learning;

import burin.domain.InputException;
import burin.domain.ModelCard;
import burin.domain.Progress;
import burin.domain.WholeFile;
import burin.domain.learning.DataSet;
import burin.domain.learning.FindingKey;
import burin.domain.learning.KnownModel;
import burin.domain.learning.Opinion;
import burin.domain.learning.Origin;
import burin.domain.learning.Part;
import burin.inference.DefectTrainer;
import burin.inference.Network;
import burin.inference.runs.Run;
import burin.inference.runs.RunRecord;
import burin.storage.DataSetStore;
import burin.storage.Database;
import burin.storage.LabelStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plans and performs the runs that train a model on a data set, and those that check its labels. */
public final class Training {
    public static final String KIND = "training";
    public static final String CHECK_KIND = "label-check";

    private static final String MODEL_FILE = "model.txt";
    private static final double READING_SHARE = 0.03;

    private final DataSetStore store;
    private final LabelStore labels;
    private final DataSets dataSets;
    private final Models models;

    /** The examples that a trainer has been given, in the order of adding, each with its group. */
    private record Loaded(DefectTrainer trainer, List<DataSetStore.Member> members, List<String> groups) {}

    Training(Database database, DataSets dataSets, Models models) {
        store = new DataSetStore(database);
        labels = new LabelStore(database);
        this.dataSets = dataSets;
        this.models = models;
    }

    /** The model is added to the workspace, and also written to {@code out} if that is given. */
    public RunRecord plan(DataSet set, TrainingRequest request, @Nullable Path out) {
        var settings = settings(set, request);
        settings.put("out", out == null ? "" : out.toAbsolutePath().toString());
        return new RunRecord(KIND, "Train " + request.network() + " on " + set.id(), settings);
    }

    /** Fills the queue of suspect labels. */
    public RunRecord planCheck(DataSet set, int epochs) {
        var usual = TrainingRequest.USUAL;
        var request = new TrainingRequest(usual.network(), usual.optimizer(), epochs, usual.seed(), "");
        return new RunRecord(CHECK_KIND, "Check the labels of " + set.id(), settings(set, request));
    }

    private static Map<String, String> settings(DataSet set, TrainingRequest request) {
        return new HashMap<>(Map.of(
                "data-set", set.id(),
                "network", request.network(),
                "optimizer", request.optimizer(),
                "epochs", Integer.toString(request.epochs()),
                "seed", Long.toString(request.seed()),
                "start", request.start()));
    }

    public static TrainingRequest request(Run run) {
        var record = run.record();
        return new TrainingRequest(
                record.setting("network"),
                record.setting("optimizer"),
                Integer.parseInt(record.setting("epochs")),
                Long.parseLong(record.setting("seed")),
                record.setting("start"));
    }

    /** The name of the model that a run has made. */
    public static Optional<String> modelOf(Run run) {
        var file = run.folder().resolve(MODEL_FILE);
        try {
            return Files.exists(file) ? Optional.of(Files.readString(file).strip()) : Optional.empty();
        } catch (IOException e) {
            throw new InputException(file + " cannot be read. Check its permissions.", e);
        }
    }

    /** The listener hears each epoch's number and how it did on the validation part. */
    public KnownModel train(Run run, BiConsumer<Integer, ModelCard.Metrics> listener, Progress progress) {
        var request = request(run);
        var set = dataSets.get(run.record().setting("data-set"));
        var loaded = load(set, request, progress.part(0, READING_SHARE));
        var model = loaded.trainer()
                .train(
                        request.settings(models, run.folder()),
                        source(set, loaded),
                        epoch -> {
                            run.addPoint("loss", "training", epoch.number(), epoch.trainingLoss());
                            run.addPoint("loss", "validation", epoch.number(), epoch.validationLoss());
                            var metrics = epoch.validation();
                            run.addPoint("accuracy", "defect", epoch.number(), 100 * metrics.accuracy());
                            run.addPoint("accuracy", "type", epoch.number(), 100 * metrics.typeAccuracy());
                            listener.accept(epoch.number(), metrics);
                        },
                        progress.part(READING_SHARE, 1));
        var known = models.add(model, run.status().seconds());
        WholeFile.write(run.folder().resolve(MODEL_FILE), draft -> Files.writeString(draft, known.name()));
        var out = run.record().setting("out");
        if (!out.isEmpty()) {
            Models.requireNew(Path.of(out));
            model.save(Path.of(out));
        }
        return known;
    }

    private static DefectTrainer.Source source(DataSet set, Loaded loaded) {
        var parts = new HashMap<String, Part>();
        for (int index = 0; index < loaded.members().size(); index++) {
            parts.put(
                    loaded.groups().get(index),
                    loaded.members().get(index).entry().part());
        }
        var seen = loaded.members().stream()
                .map(DataSetStore.Member::entry)
                .filter(entry -> entry.part() != Part.TEST)
                .map(DataSet.Entry::origin)
                .distinct()
                .flatMap(origin -> origin.marks().stream())
                .toList();
        var data =
                loaded.members().size() + " of the " + set.examples() + " labelled crops of data set " + set.id() + ".";
        return new DefectTrainer.Source(data, false, parts, seen);
    }

    /** Returns how many labels were checked. */
    public int check(Run run, Progress progress) {
        var request = request(run);
        var loaded = load(dataSets.get(run.record().setting("data-set")), request, progress.part(0, READING_SHARE));
        var opinions = loaded.trainer()
                .crossValidate(request.settings(models, run.folder()), progress.part(READING_SHARE, 1))
                .iterator();
        var byFinding = new HashMap<FindingKey, Opinion>();
        for (var member : loaded.members()) {
            var opinion = opinions.next();
            if (member.finding() != null) {
                byFinding.put(member.finding(), opinion);
            }
        }
        labels.saveSecondOpinions(byFinding, run.created());
        return byFinding.size();
    }

    private Loaded load(DataSet set, TrainingRequest request, Progress progress) {
        var network = Network.named(request.network());
        var all = store.members(set);
        var groups = Origin.groups(
                all.stream().map(member -> member.entry().origin()).toList());
        var loaded = new Loaded(new DefectTrainer(network), new ArrayList<>(), new ArrayList<>());
        var positions = fitting(all, network.mostExamples(), request.seed());
        Chunks.forEach(positions, Progress.Stage.READING, progress, chunk -> {
            var crops = chunk.parallelStream()
                    .map(position -> store.crops(set, position))
                    .toList()
                    .iterator();
            for (int position : chunk) {
                loaded.trainer().add(crops.next(), all.get(position).entry().label(), groups.get(position));
                loaded.members().add(all.get(position));
                loaded.groups().add(groups.get(position));
            }
        });
        return loaded;
    }

    /** Of a set that is too large for the memory, a random sample in which each part keeps its share. */
    private static List<Integer> fitting(List<DataSetStore.Member> members, int most, long seed) {
        var positions =
                new ArrayList<>(IntStream.range(0, members.size()).boxed().toList());
        Collections.shuffle(positions, new Random(seed));
        return positions.stream().limit(most).sorted(Comparator.naturalOrder()).toList();
    }
}
