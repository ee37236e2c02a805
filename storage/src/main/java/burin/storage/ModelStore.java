package burin.storage;

import burin.domain.learning.Activation;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;

/** The models that a workspace knows, and the record of which one inspects. */
public final class ModelStore {
    private final Database database;

    /** {@code trainingSeconds} is NaN where it is not known. */
    public record Entry(String id, Instant added, double trainingSeconds) {}

    public ModelStore(Database database) {
        this.database = database;
    }

    /** Keeps the first entry of a model that is added twice. */
    public void add(Entry entry) {
        database.write(sql -> sql.update(
                "INSERT INTO model (id, training_seconds, at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                entry.id(),
                Double.isNaN(entry.trainingSeconds()) ? null : entry.trainingSeconds(),
                entry.added().toEpochMilli()));
    }

    /** Newest first. */
    public List<Entry> all() {
        return database.read(sql -> sql.list(
                "SELECT * FROM model ORDER BY rowid DESC",
                row -> new Entry(
                        row.text("id"),
                        row.at(),
                        row.has("training_seconds") ? row.real("training_seconds") : Double.NaN)));
    }

    /** Oldest first. */
    public List<Activation> history() {
        return database.read(ModelStore::history);
    }

    /** Stores what the step makes of the history, at a moment when nobody else can write. */
    public Activation append(Function<List<Activation>, Activation> step) {
        return database.write(sql -> {
            var next = step.apply(history(sql));
            sql.insert(
                    "activation (step, model, hide_below, confirm_above, audit_share, note, person, at)",
                    next.step(),
                    next.model(),
                    Sql.thresholds(next.thresholds()),
                    next.note(),
                    next.signature());
            return next;
        });
    }

    private static List<Activation> history(Sql sql) throws SQLException {
        return sql.list(
                "SELECT * FROM activation ORDER BY id",
                row -> new Activation(
                        row.code("step", Activation.Step.class),
                        row.text("model"),
                        row.thresholds(),
                        row.text("note"),
                        row.signature()));
    }
}
