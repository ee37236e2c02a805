package burin.inspection.learning;

import burin.domain.InputException;
import burin.domain.Signature;
import burin.domain.Thresholds;
import burin.domain.learning.Activation;
import burin.domain.learning.Activation.Step;
import burin.domain.learning.KnownModel;
import burin.domain.learning.Trust;
import burin.inference.Model;
import burin.inspection.records.Lock;
import burin.storage.Database;
import burin.storage.ModelStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** A workspace's models, and the recorded steps that decide which one inspects and how far it is trusted. */
public final class Models {
    private static final Activation AT_FIRST =
            new Activation(Step.PROMOTE, KnownModel.BUNDLED, null, "", new Signature("Burin", Instant.EPOCH));

    private final ModelStore store;
    private final Lock lock;
    private final Path folder;

    Models(Database database, Path folder) {
        store = new ModelStore(database);
        lock = new Lock(database);
        this.folder = folder;
    }

    /** Newest first, and the bundled one last. One whose file is unusable is left out, and told to the listener. */
    public List<KnownModel> all(Consumer<String> unusable) {
        var models = new ArrayList<KnownModel>();
        for (var entry : store.all()) {
            try {
                models.add(known(entry));
            } catch (InputException e) {
                unusable.accept(String.valueOf(e.getMessage()));
            }
        }
        models.add(get(KnownModel.BUNDLED));
        return models;
    }

    /** By its id, or as {@code bundled} or {@code active}. */
    public KnownModel get(String name) {
        if (name.equals("active")) {
            return get(active().model());
        }
        if (name.equals(KnownModel.BUNDLED)) {
            return new KnownModel(name, Model.bundled().card(), null, Double.NaN);
        }
        return store.all().stream()
                .filter(entry -> entry.id().equals(name))
                .findFirst()
                .map(this::known)
                .orElseThrow(() -> new InputException(
                        "There is no model or file named " + name + ". \"burin models\" lists the models."));
    }

    private KnownModel known(ModelStore.Entry entry) {
        return new KnownModel(entry.id(), load(entry.id()).card(), entry.added(), entry.trainingSeconds());
    }

    public Model load(String name) {
        if (name.equals(KnownModel.BUNDLED)) {
            return Model.bundled();
        }
        var model = Model.load(file(name));
        if (!model.card().id().equals(name)) {
            throw new InputException(file(name) + " holds another model than its name says. Restore it, or roll back.");
        }
        return model;
    }

    private Path file(String id) {
        return folder.resolve(id + ".model");
    }

    /** Copies a model file into the workspace. */
    public KnownModel add(Path file) {
        return add(Model.load(file), Double.NaN);
    }

    KnownModel add(Model model, double trainingSeconds) {
        var id = model.card().id();
        model.save(file(id));
        store.add(new ModelStore.Entry(id, Instant.now(), trainingSeconds));
        return get(id);
    }

    /** As ONNX with its card beside it if the file's name ends in {@code .onnx}, else as a model file. */
    public List<Path> export(KnownModel known, Path file) {
        var model = load(known.name());
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(".onnx")) {
            return List.of(file, model.exportOnnx(file));
        }
        requireNew(file);
        model.save(file);
        return List.of(file);
    }

    /** Refuses at once what would otherwise fail after a training. */
    public static void requireNew(Path file) {
        if (Files.exists(file)) {
            throw new InputException(file + " exists, and a model file is never changed. Name a new file.");
        }
        var parent = file.toAbsolutePath().getParent();
        while (parent != null && !Files.exists(parent)) {
            parent = parent.getParent();
        }
        if (parent == null || !Files.isDirectory(parent) || !Files.isWritable(parent)) {
            throw new InputException(file + " cannot be written. Choose a folder that you may write to.");
        }
    }

    /** The step that stands. */
    public Activation active() {
        return newest(store.history());
    }

    /** Oldest first. */
    public List<Activation> history() {
        return store.history();
    }

    /** Thresholds were validated for one model, so every change of model switches them off. */
    public Activation promote(KnownModel model, String note, String by) {
        var signature = Signature.now(by);
        return append(history -> {
            if (newest(history).model().equals(model.name())) {
                throw new InputException("Model " + model.name() + " is active already.");
            }
            return new Activation(Step.PROMOTE, model.name(), null, note.strip(), signature);
        });
    }

    /** The model that a rollback would return to. */
    public Optional<String> previous() {
        return previous(store.history());
    }

    /** Takes back the last promotion that still stands. */
    public Activation rollBack(String by) {
        var signature = Signature.now(by);
        return append(history -> new Activation(
                Step.ROLLBACK,
                previous(history).orElseThrow(() -> new InputException("There is no promotion to take back.")),
                null,
                "",
                signature));
    }

    /** Lets the active model decide alone beyond the thresholds, if its trial allows that. */
    public Activation trust(Trust trust, Thresholds thresholds, String by) {
        var name = trust.trial().model().name();
        trust.obstacle().ifPresent(obstacle -> {
            throw new InputException(Trials.explain(trust, obstacle));
        });
        var signature = Signature.now(by);
        var hidden = trust.outcome(thresholds).hiddenDefects();
        var note = hidden.count() + " of " + hidden.cases() + " unseen defects would have been hidden.";
        return append(history -> {
            if (!newest(history).model().equals(name)) {
                throw new InputException("Model " + name + " is not the active one. Promote it first.");
            }
            return new Activation(Step.TRUST, name, thresholds, note, signature);
        });
    }

    /** From the next inspection on, every finding goes to a person again. */
    public Activation distrust(String by) {
        var signature = Signature.now(by);
        return append(history -> new Activation(Step.DISTRUST, newest(history).model(), null, "", signature));
    }

    private Activation append(Function<List<Activation>, Activation> step) {
        lock.require();
        return store.append(step);
    }

    private static Activation newest(List<Activation> history) {
        return history.isEmpty() ? AT_FIRST : history.get(history.size() - 1);
    }

    private static Optional<String> previous(List<Activation> history) {
        Deque<String> standing = new ArrayDeque<>(List.of(KnownModel.BUNDLED));
        for (var activation : history) {
            if (activation.step() == Step.PROMOTE) {
                standing.push(activation.model());
            } else if (activation.step() == Step.ROLLBACK) {
                standing.pop();
            }
        }
        return standing.stream().skip(1).findFirst();
    }
}
