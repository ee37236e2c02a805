package burin.storage;

import burin.domain.records.FoundFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The hashes of files that lie elsewhere than their inspections say. */
public final class FoundFileStore {
    private final Database database;

    public FoundFileStore(Database database) {
        this.database = database;
    }

    public void add(FoundFile file, String sha256) {
        database.note(sql -> sql.update(
                "INSERT OR REPLACE INTO found_file (path, bytes, modified, sha256) VALUES (?, ?, ?, ?)",
                file.path().toString(),
                file.bytes(),
                file.modifiedMillis(),
                sha256));
    }

    /** Empty if the file is new or has changed. */
    public Optional<String> hashOf(FoundFile file) {
        return database.read(sql -> sql.first(
                "SELECT sha256 FROM found_file WHERE path = ? AND bytes = ? AND modified = ?",
                row -> row.text("sha256"),
                file.path().toString(),
                file.bytes(),
                file.modifiedMillis()));
    }

    public List<FoundFile> withHash(String sha256) {
        return database.read(sql -> sql.list(
                "SELECT * FROM found_file WHERE sha256 = ?",
                row -> new FoundFile(row.path("path"), row.id("bytes"), row.id("modified")),
                sha256));
    }

    public boolean inspected(String sha256) {
        return database.read(sql -> sql.number("SELECT 1 FROM input_file WHERE sha256 = ?", sha256) == 1);
    }

    /** What lay at this path when the cylinder was last inspected from it. */
    public Optional<String> lastHash(String cylinder, Path path) {
        return database.read(sql -> sql.first("""
                SELECT sha256 FROM inspection i JOIN input_file f ON f.inspection = i.id
                WHERE cylinder = ? AND path = ? AND sha256 NOT NULL ORDER BY id DESC LIMIT 1""", row -> row.text("sha256"), cylinder, path.toString()));
    }
}
