package burin.storage;

import burin.domain.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Objects;

/** The numbered scripts that build the schema. A released script never changes; a change is the next script. */
final class Migrations {
    static final int NEWEST = 4;

    private Migrations() {}

    /** Backs an older database up, runs the scripts that it has not had yet, and returns how many those were. */
    static int apply(Sql sql, Path file) throws SQLException {
        int version = (int) sql.number("PRAGMA user_version");
        if (version > NEWEST) {
            throw new InputException(file + " was written by a newer Burin (schema " + version + "; this one knows "
                    + NEWEST + "). Update Burin, or choose another workspace.");
        }
        if (version < 0 || (version == 0 && sql.number("SELECT count(*) FROM sqlite_schema") > 0)) {
            throw new InputException(file + " is another program's database. Choose another workspace.");
        }
        if (version > 0 && version < NEWEST) {
            sql.copyTo(file.resolveSibling(file.getFileName() + ".schema-" + version + ".backup"));
        }
        sql.script("PRAGMA journal_mode = WAL");
        for (int next = version + 1; next <= NEWEST; next++) {
            sql.script("BEGIN IMMEDIATE;\n" + script(next) + "PRAGMA user_version = " + next + "; COMMIT;");
        }
        return NEWEST - version;
    }

    private static String script(int number) {
        try (var in = Migrations.class.getResourceAsStream("migrations/" + number + ".sql")) {
            return new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
