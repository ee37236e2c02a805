package burin.storage;

import burin.domain.Signature;
import burin.domain.records.Upkeep;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The password's hash, and the record of what was done to the workspace as a whole. */
public final class UpkeepStore {
    private final Database database;

    public UpkeepStore(Database database) {
        this.database = database;
    }

    public Optional<String> passwordHash() {
        return database.read(sql -> sql.first("SELECT hash FROM password", row -> row.text("hash")));
    }

    /** Null removes the password. */
    public void setPasswordHash(@Nullable String hash, Signature signature) {
        database.write(sql -> {
            sql.update("DELETE FROM password");
            if (hash != null) {
                sql.insert("password (hash)", hash);
            }
            return insert(sql, new Upkeep(hash == null ? Upkeep.Kind.UNLOCK : Upkeep.Kind.LOCK, "", signature));
        });
    }

    public void add(Upkeep upkeep) {
        database.write(sql -> insert(sql, upkeep));
    }

    /** Oldest first. */
    public List<Upkeep> history() {
        return database.read(sql -> sql.list(
                "SELECT * FROM upkeep ORDER BY id",
                row -> new Upkeep(row.code("kind", Upkeep.Kind.class), row.text("detail"), row.signature())));
    }

    private static int insert(Sql sql, Upkeep upkeep) throws SQLException {
        return sql.insert("upkeep (kind, detail, person, at)", upkeep.kind(), upkeep.detail(), upkeep.signature());
    }
}
